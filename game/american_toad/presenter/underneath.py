"""The cards of the stock, the waste and the reserve, laid out in the order that they come."""

from ..controller import State, narration
from ..piles import RESERVE, STOCK, WASTE
from .view import Page, node, shown


def view(state: State) -> Page:
    position, piles, marked = state.shown.position, state.open_piles, state.marked
    page: Page = {
        "table": {"data-rows": state.has_rows},
        "peek": {"aria-expanded": "true" if piles else "false", "inert": state.has_rows},
    }
    for name in (STOCK, WASTE, RESERVE):
        page[f"under-{name}"] = shown(name in piles)
        if name in piles:
            cards = [
                node("i", data_face=str(card), class_="marked" if (name, place) in marked else None)
                for place, card in enumerate(reversed(position.pile(name)), 1)
            ]
            page[f"under-{name}-cards"] = {"children": cards}
    return page


def labels(state: State) -> Page:
    return {
        f"under-{name}-cards": {"aria-label": narration.all_of(state.shown.position, name)}
        for name in state.open_piles
    }
