"""What a player will meet in a deal."""

from enum import StrEnum
from random import Random

from ..deals import deal
from ..rules import Rules
from ..tasks import Task
from .fairness import KeyMoves, proving_fair
from .model.move_generator import MoveGenerator, move_generator
from .model.packed import Packed, pack
from .model.policy import in_any_order, wins

OVERLOOKS = 0.2  # the share of moves that the fallible player misses
_FALLIBLE_GAMES, _FALLIBLE_LOSSES = 24, 8  # the most that an Easy deal may have
_CAREFUL_OVERLOOKS = 0.01
_CAREFUL_GAMES, _CAREFUL_LOSSES = 8, 2  # and an Easy or Medium one that is offered
_HARDEST_HARD = KeyMoves(total=2, twists=2, stock=18)


class Grade(StrEnum):
    EASY = "easy"  # obvious play wins, and slips are forgiven
    MEDIUM = "medium"  # obvious play wins, if little is missed
    HARD = "hard"  # fair, with one or two key moves near the end
    EXPERT = "expert"  # fair, with more or earlier ones
    TRICKY = "tricky"  # obvious play loses, and it is not proven fair


LEVELS = (Grade.EASY, Grade.MEDIUM, Grade.HARD, Grade.EXPERT)
FAIR = (Grade.HARD, Grade.EXPERT)


def grading(number: int, rules: Rules) -> Task[Grade]:
    """The same on every machine. Only a Tricky deal may be one that cannot be won."""
    start, movegen = pack(deal(number, rules)), move_generator(rules)
    if (yield from wins(start, movegen)):
        return Grade.EASY if (yield from _is_forgiving(start, movegen)) else Grade.MEDIUM
    key_moves = yield from proving_fair(start, movegen)
    return grade_of(key_moves) if key_moves else Grade.TRICKY


def grade_of(key_moves: KeyMoves) -> Grade:
    is_hard = all(found <= most for found, most in zip(key_moves, _HARDEST_HARD, strict=True))
    return Grade.HARD if is_hard else Grade.EXPERT


def suits(number: int, rules: Rules, grade: Grade) -> Task[bool]:
    """Whether to offer a deal as one of this grade. An obvious win must not hang on its order."""
    start, movegen = pack(deal(number, rules)), move_generator(rules)
    if (yield from wins(start, movegen)) != (grade in (Grade.EASY, Grade.MEDIUM)):
        return False
    if (yield from grading(number, rules)) is not grade:
        return False
    return grade not in (Grade.EASY, Grade.MEDIUM) or (yield from _is_steady(start, movegen))


def _is_forgiving(start: Packed, movegen: MoveGenerator) -> Task[bool]:
    rng, won, lost = Random(0), 0, 0
    while lost <= _FALLIBLE_LOSSES and won < _FALLIBLE_GAMES - _FALLIBLE_LOSSES:
        if (yield from wins(start, movegen, OVERLOOKS, rng)):
            won += 1
        else:
            lost += 1
    return lost <= _FALLIBLE_LOSSES


def _is_steady(start: Packed, movegen: MoveGenerator) -> Task[bool]:
    rng, lost = Random(0), 0
    for _ in range(_CAREFUL_GAMES):
        choices = in_any_order(movegen, rng)
        lost += not (yield from wins(start, movegen, _CAREFUL_OVERLOOKS, rng, choices))
    return lost <= _CAREFUL_LOSSES
