"""Why a move lost: what it shut in, and what a win does in its place."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import reduce
from typing import Any

from ..cards import Card
from ..moves import DRAW, REDEAL, Move
from ..piles import FOUNDATIONS, STOCK, WASTE
from ..position import Position


class Slip(StrEnum):
    BURIED = "buried"  # a draw or the redeal passed over `card`, which every win plays first
    COVERED = "covered"  # another card was put on `card`
    SENT_HOME = "sent-home"  # `card` went to a foundation
    FILLED_SPACE = "filled-space"  # `card` took a space


@dataclass(frozen=True, slots=True)
class Mistake:
    """`rescue` is the start of a win from before the move, as far as that win's use of the place.

    Its last move plays `card` itself, unless `other` is a card that needed the place: one that
    goes on `card`, or to the foundation or the space that `card` took.
    """

    slip: Slip
    card: Card
    pile: str  # where `card` lies after the losing move
    index: int  # and how far from the bottom, which tells it from its twin
    rescue: tuple[Move, ...]
    other: Card | None = None

    def at_stake(self, position: Position) -> Card:
        """The card that mattered, as it is in the position before the losing move."""
        *first, last = self.rescue
        return reduce(Position.after, first, position).lifted(last)

    def as_json(self) -> dict[str, Any]:
        return {
            "slip": self.slip,
            "card": str(self.card),
            "pile": self.pile,
            "index": self.index,
            "rescue": [str(move) for move in self.rescue],
            "other": self.other and str(self.other),
        }

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Mistake":
        return cls(
            Slip(data["slip"]),
            Card.parse(data["card"]),
            data["pile"],
            data["index"],
            tuple(map(Move.parse, data["rescue"])),
            data["other"] and Card.parse(data["other"]),
        )


def mistake(position: Position, move: Move, win: Sequence[Move]) -> Mistake:
    """What a move gets in the way of, given a win from the same position that does without it.

    A draw changes nothing but the waste's top card. So if a win could draw before playing that
    card, it could draw first of all, and the draw would not lose. The same goes for the redeal.
    """
    if move in (DRAW, REDEAL):
        slip, card, pile = Slip.BURIED, position.waste[-1], WASTE if move == DRAW else STOCK
    elif move.target in FOUNDATIONS:
        slip, card, pile = Slip.SENT_HOME, position.lifted(move), move.target
    elif under := position.pile(move.target):
        slip, card, pile = Slip.COVERED, under[-1], move.target
    else:
        slip, card, pile = Slip.FILLED_SPACE, position.lifted(move), move.target
    index = [each.key for each in position.after(move).pile(pile)].index(card.key)
    played = card if slip is Slip.BURIED else position.lifted(move)
    fallback = None
    for count, step in enumerate(win, 1):
        if step not in (DRAW, REDEAL):
            lifted = position.lifted(step)
            found = Mistake(slip, card, pile, index, tuple(win[:count]))
            if lifted.key == card.key:
                fallback = fallback or found
                # A card that only changes piles may yet be what another needs.
                if slip in (Slip.BURIED, Slip.COVERED) or step.target in FOUNDATIONS:
                    return fallback
            elif lifted.key != played.key and _takes_the_place(slip, card, position, step):
                if slip is not Slip.FILLED_SPACE or position.tableau.count(()) == 1:
                    return replace(found, other=lifted)
                fallback = fallback or replace(found, other=lifted)
        position = position.after(step)
    if not fallback:
        raise ValueError("These moves do not win")
    return fallback


def _takes_the_place(slip: Slip, card: Card, position: Position, move: Move) -> bool:
    target = position.pile(move.target)
    if move.target in FOUNDATIONS:
        return slip is Slip.SENT_HOME and position.lifted(move) == card
    if slip is Slip.FILLED_SPACE:
        return not target
    return bool(target) and target[-1].key == card.key
