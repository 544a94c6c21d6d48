"""Recent games: go back to one, replay it, or play its deal again."""

from datetime import datetime

from american_toad import Rules, Status
from american_toad.player.narration import counted, rules_title
from american_toad.player.saves import Save

from .. import dom
from ..app import App
from ..dealer import Dealer
from ..replay import Replay


class Recent:
    def __init__(self, app: App, dealer: Dealer, replay: Replay) -> None:
        self._app, self._dealer, self._replay = app, dealer, replay
        self._saves: dict[str, Save] = {}
        dom.commands(
            {
                "recent": self._open,
                "continue": lambda name: dealer.resume(self._saves[name]),
                "watch": self._watch,
                "again": self._again,
            }
        )

    def _open(self) -> None:
        self._app.save()
        self._saves = {save.id: save for save in self._app.player.shelf.saves() if save.touched}
        dom.by_id("no-games").hidden = bool(self._saves)
        dom.by_id("games").replaceChildren(*map(self._row, self._saves.values()))
        dom.open_dialog("recent")

    def _row(self, save: Save) -> dom.Element:
        current = save.id == self._app.player.sitting.save.id
        state = "Unfinished" if save.status == Status.PLAYING else save.status.capitalize()
        when = datetime.fromtimestamp(save.saved / 1000)
        facts = [rules_title(save.rules), save.label, counted(len(save.moves), "move")]
        about = dom.make(
            "p",
            dom.make("b", "On the table" if current else state),
            f" · Deal {save.deal}",
            dom.make("small", " · ".join([*filter(None, facts), f"{when.day} {when:%b, %H:%M}"])),
            id=f"about-{save.id}",
        )
        offers = {"watch": "Replay", "again": "Play again"}
        if save.status != Status.WON and not current:
            offers["continue"] = "Continue"
        buttons = (
            dom.make("button", label, data_do=do, data_arg=save.id, aria_describedby=about.id)
            for do, label in offers.items()
        )
        return dom.make("li", about, dom.make("div", *buttons, class_="buttons"))

    def _watch(self, name: str) -> None:
        if sitting := self._app.player.shelf.take(self._saves[name]):
            self._replay.watch(sitting.game)

    def _again(self, name: str) -> None:
        save = self._saves[name]
        self._dealer.open_deal(int(save.deal), Rules.parse(save.rules), save.label, afresh=True)
