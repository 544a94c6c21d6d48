"""Cards. Ranks run from 1 (Ace) to 13 (King) and then wrap round."""

from enum import StrEnum
from typing import NamedTuple

from .errors import NotationError, quoted

RANKS = range(1, 14)
RANK_LETTERS = "A23456789TJQK"


class Suit(StrEnum):
    CLUBS = "C"
    SPADES = "S"
    HEARTS = "H"
    DIAMONDS = "D"


RED_SUITS = frozenset({Suit.HEARTS, Suit.DIAMONDS})


def above(rank: int) -> int:
    return rank % 13 + 1


def below(rank: int) -> int:
    return (rank - 2) % 13 + 1


def rank_name(rank: int) -> str:
    return {1: "Ace", 11: "Jack", 12: "Queen", 13: "King"}.get(rank, str(rank))


def a_rank(rank: int) -> str:
    """The rank with its article: "a King", "an 8"."""
    return f"{'an' if rank in (1, 8) else 'a'} {rank_name(rank)}"


class Card(NamedTuple):
    """A rank and a suit. A card is equal to its twin from the other deck."""

    rank: int
    suit: Suit

    @classmethod
    def parse(cls, text: str) -> "Card":
        """Read `7H`, `td` or `10D`."""
        name = "".join(text.split()).upper().replace("10", "T")
        if len(name) != 2 or name[0] not in RANK_LETTERS or name[1] not in tuple(Suit):
            raise NotationError(f"{quoted(text)} is not a card. Cards look like AS, TD or 7H")
        return cls(RANK_LETTERS.index(name[0]) + 1, Suit(name[1]))

    @property
    def red(self) -> bool:
        return self.suit in RED_SUITS

    @property
    def name(self) -> str:
        """As a player says it: "Queen of hearts"."""
        return f"{rank_name(self.rank)} of {self.suit.name.lower()}"

    def __str__(self) -> str:
        return RANK_LETTERS[self.rank - 1] + self.suit


Pile = tuple[Card, ...]
