"""Recent games: go back to one, replay it, or play its deal again."""

from datetime import date, datetime

from ...controller import State, narration
from ...game import Status
from ...player.records.save import Save
from ...rules import Rules
from ...wording import dialogs, names
from ...wording.messages import FACTS
from ..view import Node, Page, node, shown


def view(state: State) -> Page:
    saves = state.recent.values()
    rows = [_row(save, state.day, is_on_table=save.id == state.active.save.id) for save in saves]
    return {"no-games": shown(not rows), "games": {"children": rows}}


def _row(save: Save, today: date, *, is_on_table: bool) -> Node:
    details = [
        Rules.parse(save.rules).noun,
        narration.label(save, today),
        names.MOVE_COUNT(count=len(save.moves)),
        dialogs.MOMENT(day=datetime.fromtimestamp(save.saved / 1000)),
    ]
    about = node(
        "p",
        node("b", dialogs.ON_THE_TABLE if is_on_table else dialogs.STATUSES[save.status]),
        FACTS,
        names.DEAL(deal=save.deal),
        node("small", FACTS.join(details)),
        id=f"about-{save.id}",
    )
    offers = {"watch": dialogs.WATCH, "again": dialogs.PLAY_AGAIN}
    if save.status != Status.WON and not is_on_table:
        offers["continue"] = dialogs.CONTINUE
    buttons = (
        node("button", label, data_do=action, data_arg=save.id, aria_describedby=about["id"])
        for action, label in offers.items()
    )
    return node("li", about, node("div", *buttons, class_="buttons"))
