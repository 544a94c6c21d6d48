"""Could the player have known that a move would lose?"""

from dataclasses import replace
from enum import StrEnum
from random import Random

from ..moves import Move
from ..position import Position
from ..tasks import Task
from .verdicts import Verdict, solving

_SHUFFLES = 8


class Blame(StrEnum):
    OVERLOOKED = "overlooked"  # the losing move was a missed play
    FORESEEABLE = "foreseeable"  # the cards already seen showed it to be wrong
    UNLUCKY = "unlucky"  # it turned on cards not yet seen


def blaming(position: Position, move: Move, nodes: int) -> Task[Blame]:
    """For a move that loses, but missed no play. It is tried with the unseen cards reshuffled.

    The player has the benefit of any doubt: most reshuffles must be proven lost, and none won.
    """
    if len(set(position.unseen)) < 2:
        return Blame.FORESEEABLE
    rng, lost = Random(0), 0
    for _ in range(_SHUFFLES):
        after = _reshuffled(position, rng).after(move)
        result = yield from solving(after, nodes=max(nodes // _SHUFFLES, 1))
        if result.verdict is Verdict.WINNABLE:
            return Blame.UNLUCKY
        lost += result.verdict is Verdict.LOST
    return Blame.FORESEEABLE if 2 * lost > _SHUFFLES else Blame.UNLUCKY


def _reshuffled(position: Position, rng: Random) -> Position:
    unseen = position.unseen
    shuffled = sorted(unseen, key=lambda _: rng.random())
    swaps = {card.key: other for card, other in zip(unseen, shuffled, strict=True)}
    piles = tuple(tuple(swaps.get(card.key, card) for card in pile) for pile in position.piles)
    return replace(position, piles=piles)
