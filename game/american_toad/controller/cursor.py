"""The order of the piles on screen, and where an arrow key takes the keyboard's cursor."""

from typing import NamedTuple

from ..cards import Suit
from ..piles import FOUNDATIONS, RESERVE, STOCK, WASTE
from ..position import Position

SUIT_ORDER = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)


class Cursor(NamedTuple):
    pile: str = STOCK
    cards: int = 1


def foundations_on_screen(position: Position) -> list[str]:
    """Each suit has two places, the same in every game. Empty foundations fill the rest."""
    by_suit: dict[Suit | None, list[str]] = {suit: [] for suit in (*SUIT_ORDER, None)}
    for name, pile in zip(FOUNDATIONS, position.foundations, strict=True):
        by_suit[pile[0].suit if pile else None].append(name)
    empty = by_suit[None]
    return [(by_suit[suit] or empty).pop(0) for suit in SUIT_ORDER for _ in range(2)]


def hand_on_screen(*, left_handed: bool) -> list[str]:
    return [STOCK, WASTE, RESERVE] if left_handed else [RESERVE, WASTE, STOCK]
