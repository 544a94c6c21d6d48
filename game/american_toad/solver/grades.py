"""How hard a deal is, and finding a winnable deal of a given grade."""

from enum import StrEnum
from random import Random

from ..deals import deal
from ..rules import Rules
from ..tasks import Task
from .model.move_generator import move_generator
from .model.packed import pack
from .model.policy import wins
from .verdicts import Verdict, solving

OVERLOOKS = 0.2  # the share of moves that the fallible player misses
GAMES = 24  # that player's tries at each deal
_DEALS = 9_999_999
_QUICK_NODES = 600
_EXPERT_NODES = 12_000


class Grade(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"


def grading(number: int, rules: Rules) -> Task[Grade]:
    """The grade of a deal, supposing that it can be won at all. The same on every machine."""
    return _grading(number, rules, None)


def _grading(number: int, rules: Rules, sought: Grade | None) -> Task[Grade]:
    """Once the grade cannot be the one `sought`, this stops and gives some other."""
    start, moves = pack(deal(number, rules)), move_generator(rules)
    obvious_wins, rng, won = (yield from wins(start, moves)), Random(0), 0
    for left in reversed(range(GAMES + 1)):
        possible = {_grade(obvious_wins, total) for total in range(won, won + left + 1)}
        if len(possible) == 1 or (sought and sought not in possible):
            break
        won += yield from wins(start, moves, OVERLOOKS, rng)
    return _grade(obvious_wins, won)


def _grade(obvious_wins: bool, won: int) -> Grade:
    if not obvious_wins:
        return Grade.EXPERT if won <= GAMES / 8 else Grade.HARD
    if won >= GAMES * 2 / 3:
        return Grade.EASY
    return Grade.MEDIUM if won >= GAMES / 3 else Grade.HARD


def finding_deal(rules: Rules, grade: Grade | None, seed: int) -> Task[int]:
    """A deal proven winnable, of this grade or of any. The same seed finds the same deal."""
    grade = None if grade is None else Grade(grade)
    rng = Random(seed)
    while True:
        yield
        number = 1 + int(rng.random() * _DEALS)
        if grade and (yield from _grading(number, rules, grade)) is not grade:
            continue
        position = deal(number, rules)
        if (
            yield from wins(pack(position), move_generator(rules))
        ):  # most do, and it is much quicker
            return number
        nodes = _EXPERT_NODES if grade is Grade.EXPERT else _QUICK_NODES
        if (yield from solving(position, nodes=nodes)).verdict is Verdict.WINNABLE:
            return number
