"""The cards that lie under others, laid out in rows."""

from ..controller import State, narration
from ..piles import RESERVE, STOCK, WASTE
from ..position import Position
from ..wording import names
from ..wording.messages import SENTENCES
from .view import Node, Page, node, shown


def view(state: State) -> Page:
    position, piles = state.shown.position, state.open_piles
    expanded = {"aria-expanded": "true" if piles else "false"}
    rows = [node("div", *_row(position, name), class_="under") for name in piles]
    page = {
        "peek": shown(piles),
        "peek-s": {**expanded, "inert": not position.redealt},
        "peek-w": expanded,
        "peek-rows": {"children": rows},
        "board": {"data-puzzle": "yes" if state.shown_puzzle else ""},
    }
    for name in (STOCK, WASTE, RESERVE):
        is_shown = state.shown_puzzle and (name != RESERVE or len(position.reserve) > 1)
        page[f"under-{name}"] = {"children": _row(position, name) if is_shown else []}
    return page


def labels(state: State) -> Page:
    rows = (narration.all_of(state.shown.position, name) for name in state.open_piles)
    return {"peek-rows": {"aria-label": SENTENCES.join(rows)}}


def _row(position: Position, name: str) -> list[Node]:
    cards = position.pile(name)[::-1]
    heading = (names.IN_ORDER if cards else names.PILE_TITLES)[name]
    return [node("b", heading), *(node("i", data_face=str(card)) for card in cards)]
