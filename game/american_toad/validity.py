"""What a position laid out by hand must meet, for the rules and the solver to make sense of it."""

from collections.abc import Iterable, Sequence
from itertools import chain

from .cards import RANKS, Card, Pile, Suit, rank_name
from .piles import FOUNDATIONS, PILES
from .rules import Rules

_DECK = frozenset(Card(rank, suit) for rank in RANKS for suit in Suit)


def eight(name: str, piles: Sequence[Iterable[Card]]) -> list[Iterable[Card]]:
    """The piles, with empty ones to make up the number."""
    if len(piles) > 8:
        raise ValueError(f"There are 8 {name}, not {len(piles)}")
    return [*piles, *[()] * (8 - len(piles))]


def check_layout(rules: Rules, base: int, piles: Sequence[Pile]) -> None:
    """`piles` is in the order of `PILES`."""
    if not isinstance(rules, Rules):
        raise ValueError(f"The rules must be a Rules, not {rules!r}")
    if type(base) is not int or base not in RANKS:
        raise ValueError(f"The base rank is from 1 to 13, not {base!r}")
    for card in chain(*piles):
        if not isinstance(card, Card) or card not in _DECK:
            raise ValueError(f"{card!r} is not a card. Card.parse reads one from text")
    for name in FOUNDATIONS:
        pile = piles[PILES.index(name)]
        for height, card in enumerate(pile):
            if (card.rank - base) % 13 != height or card.suit != pile[0].suit:
                raise ValueError(
                    f"In {name}, the {card.name} is out of place: a foundation runs up one suit "
                    f"from the base rank, {rank_name(base)}"
                )
