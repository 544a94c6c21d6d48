"""Why a move lost: what it shut in, and what a win does in its place."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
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
    """For a move that is proven to lose, given a win from the same position.

    A draw changes nothing but the waste's top card. So if a win could draw before playing that
    card, it could draw first of all, and the draw would not lose. The same goes for the redeal.
    """
    if move in (DRAW, REDEAL):
        slip, card, pile = Slip.BURIED, position.waste[-1], WASTE if move == DRAW else STOCK
    elif move.target in FOUNDATIONS:
        slip, card, pile = Slip.SENT_HOME, _lifted(position, move), move.target
    elif under := position.pile(move.target):
        slip, card, pile = Slip.COVERED, under[-1], move.target
    else:
        slip, card, pile = Slip.FILLED_SPACE, _lifted(position, move), move.target
    index = [each.key for each in position.after(move).pile(pile)].index(card.key)
    played = card if slip is Slip.BURIED else _lifted(position, move)
    for count, step in enumerate(win, 1):
        if step not in (DRAW, REDEAL):
            lifted = _lifted(position, step)
            if lifted.key == card.key:
                return Mistake(slip, card, pile, index, tuple(win[:count]))
            if lifted.key != played.key and _takes_the_place(slip, card, position, step):
                return Mistake(slip, card, pile, index, tuple(win[:count]), lifted)
        position = position.after(step)
    raise ValueError("These moves do not win")


def _lifted(position: Position, move: Move) -> Card:
    return position.pile(move.source)[-move.count]


def _takes_the_place(slip: Slip, card: Card, position: Position, move: Move) -> bool:
    target = position.pile(move.target)
    if move.target in FOUNDATIONS:
        return slip is Slip.SENT_HOME and _lifted(position, move) == card
    return target[-1].key == card.key if target else slip is Slip.FILLED_SPACE
