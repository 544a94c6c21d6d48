"""Recent games: go back to one, replay it, or play its deal again."""

from datetime import datetime

from american_toad import Rules, Status
from american_toad.controller import State, narration
from american_toad.player.records.save import Save
from american_toad.wording import dialogs, names
from american_toad.wording.messages import FACTS

from ... import dom


class Recent:
    saves: dict[str, Save]  # those listed, by their id

    def draw(self, state: State) -> None:
        self.saves = {save.id: save for save in state.player.saved_games.recent()}
        dom.show("no-games", not self.saves)
        rows = (_row(save, save.id == state.active.save.id) for save in self.saves.values())
        dom.by_id("games").replaceChildren(*rows)


def _row(save: Save, current: bool) -> dom.Element:
    details = [
        Rules.parse(save.rules).noun,
        narration.label(save),
        names.MOVE_COUNT(count=len(save.moves)),
        dialogs.MOMENT(day=datetime.fromtimestamp(save.saved / 1000)),
    ]
    about = dom.make(
        "p",
        dom.make("b", dialogs.ON_THE_TABLE if current else dialogs.STATUSES[save.status]),
        FACTS,
        names.DEAL(deal=save.deal),
        dom.make("small", FACTS.join(details)),
        id=f"about-{save.id}",
    )
    offers = {"watch": dialogs.WATCH, "again": dialogs.PLAY_AGAIN}
    if save.status != Status.WON and not current:
        offers["continue"] = dialogs.CONTINUE
    buttons = (
        dom.make("button", label, data_do=do, data_arg=save.id, aria_describedby=about.id)
        for do, label in offers.items()
    )
    return dom.make("li", about, dom.make("div", *buttons, class_="buttons"))
