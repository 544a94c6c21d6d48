"""Cards. Ranks run from 1 (Ace) to 13 (King) and then wrap round."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from .errors import NotationError, quoted
from .wording import Message, english, names, notation

RANKS = range(1, 14)
RANK_LETTERS = "A23456789TJQK"


class Suit(StrEnum):
    CLUBS = "C"
    SPADES = "S"
    HEARTS = "H"
    DIAMONDS = "D"


_FIRST_KEYS = {suit: 13 * index for index, suit in enumerate(Suit)}
RED_SUITS = frozenset({Suit.HEARTS, Suit.DIAMONDS})


def above(rank: int) -> int:
    return rank % 13 + 1


def below(rank: int) -> int:
    return (rank - 2) % 13 + 1


def rank_noun(rank: int) -> Message:
    return names.RANKS[rank - 1]


def a_rank(rank: int) -> Message:
    """Any card of the rank: "a King", "an 8"."""
    return names.ANY_OF_RANK[rank - 1]


def rank_name(rank: int) -> str:
    return english(rank_noun(rank))


class Card(NamedTuple):
    """A rank and a suit. A card is equal to its twin from the other deck."""

    rank: int
    suit: Suit

    @classmethod
    def parse(cls, text: str) -> "Card":
        """Read `7H`, `td` or `10D`."""
        name = "".join(text.split()).upper().replace("10", "T")
        if len(name) != 2 or name[0] not in RANK_LETTERS or name[1] not in tuple(Suit):
            raise NotationError(notation.NOT_A_CARD(text=quoted(text)))
        return cls(RANK_LETTERS.index(name[0]) + 1, Suit(name[1]))

    @property
    def red(self) -> bool:
        return self.suit in RED_SUITS

    @property
    def key(self) -> int:
        """From 0 to 103. It tells a card from its twin, and stays with it for the whole game."""
        return 52 * (type(self) is _Twin) + _FIRST_KEYS[self.suit] + self.rank - 1

    @property
    def noun(self) -> Message:
        return names.CARDS[self.rank - 1](suit=names.SUITS[self.suit])

    @property
    def name(self) -> str:
        """As a player says it: "Queen of hearts"."""
        return english(self.noun)

    def __str__(self) -> str:
        return RANK_LETTERS[self.rank - 1] + self.suit


class _Twin(Card):
    """A card of the second deck."""

    __slots__ = ()

    def __repr__(self) -> str:
        return repr(Card(*self))


Pile = tuple[Card, ...]


def keyed(piles: Iterable[Iterable[Card]]) -> tuple[Pile, ...]:
    """The same piles, with each pair of twins shared between the two decks."""
    seen: set[Card] = set()

    def distinct(card: Card) -> Card:
        deck = _Twin if card in seen else Card
        seen.add(card)
        return deck(*card)

    return tuple(tuple(map(distinct, pile)) for pile in piles)
