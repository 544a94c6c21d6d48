"""Numbered deals: the same cards as PySolFC's game numbers. They must never change."""

import random
import re

from .cards import RANKS, Card, Suit
from .errors import NotationError, quoted
from .position import Position
from .rules import CLASSIC, Rules
from .wording import notation

LAST_DEAL = 10**20
_FIRST_TWISTER_DEAL = 32000
_DIGITS = re.compile(r"\d{1,40}|\d{1,3}(?:[,\uff0c ]\d{3}){1,7}")


def typed_number(value: int | str) -> int:
    """A whole number, given as one or as typed: `11982`, `#11,982`, or full-width. Else 0."""
    if not isinstance(value, str):
        return value if type(value) is int else 0
    text = " ".join(value.split()).lstrip("#\uff03 ")
    return int(re.sub(r"\D", "", text)) if _DIGITS.fullmatch(text) else 0


def deal_number(value: int | str) -> int:
    """Check a deal number, given as a number or as typed."""
    number = typed_number(value)
    if not 1 <= number <= LAST_DEAL:
        raise NotationError(notation.NOT_A_DEAL(text=quoted(value)))
    return number


def deal(number: int, rules: Rules = CLASSIC) -> Position:
    """The opening position."""
    cards = _shuffled(deal_number(number))
    base = cards.pop()
    reserve = tuple(cards.pop() for _ in range(20))
    tableau = [(cards.pop(),) for _ in range(8)][::-1]
    return Position.of(
        rules, base.rank, stock=cards, reserve=reserve, foundations=[(base,)], tableau=tableau
    )


def _shuffled(number: int) -> list[Card]:
    cards = [Card(rank, suit) for _ in range(2) for suit in Suit for rank in RANKS]
    twister, state = random.Random(number), number
    for i in range(103, 0, -1):
        if number < _FIRST_TWISTER_DEAL:
            state = (214013 * state + 2531011) % 2**31
            j = (state >> 16) % (i + 1)
        else:
            j = int(twister.random() * (i + 1))
        cards[i], cards[j] = cards[j], cards[i]
    return cards
