"""The places of the piles: what is written on and beside them, and their spoken names."""

from functools import cache

from ..cards import RANK_LETTERS
from ..controller import narration
from ..controller.cursor import foundations_on_screen
from ..moves import DRAW
from ..piles import PILES, RESERVE, STOCK, TABLEAU, WASTE, pile_noun
from ..position import Position
from ..wording import Message, names, play
from .caching import for_last_position
from .view import Page, text


@for_last_position
def view(position: Position) -> Page:
    turn, base = position.stock_move, RANK_LETTERS[position.base - 1].replace("T", "10")
    page = {
        "base": text(base),
        "pass": {"text": narration.this_pass(position), "data-last": position.redealt},
        "stock": {"data-empty": not position.stock, "data-spent": not turn},
        "stock-icon": {"href": "#i-restart" if turn else "#i-close"},
        "stock-offer": text(None if turn == DRAW else narration.STOCK_OFFERS[turn]),
    }
    for name in (STOCK, WASTE, RESERVE):
        page[f"count-{name}"] = text(str(len(position.pile(name))))
    for place, name in enumerate(foundations_on_screen(position)):
        size = len(position.pile(name))
        page[f"slot-{name}"] = {"data-base": base, "data-place": place, "data-count": size}
    return page


@for_last_position
def labels(position: Position) -> Page:
    page = {f"slot-{name}": {"aria-label": narration.pile_label(position, name)} for name in PILES}
    for name, pile in zip(TABLEAU, position.tableau, strict=True):
        page[f"spread-{name}"] = {"aria-label": _spread_label(name, len(pile))}
    return page


@cache
def _spread_label(pile: str, size: int) -> Message:
    return play.SPREAD(size=names.CARD_COUNT(count=size), pile=pile_noun(pile))
