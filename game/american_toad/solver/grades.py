"""How hard a deal is, and finding a winnable deal of a given grade."""

from enum import StrEnum
from random import Random

from ..deals import deal
from ..rules import Rules
from ..tasks import Task
from .layout import Layout, pack
from .player import wins
from .steps import Stepper, stepper
from .verdicts import Verdict, solving

OVERLOOKS = 0.2  # the share of moves that the fallible player misses
GAMES = 24  # that player's tries at each deal
_DEALS = 9_999_999
_QUICK_NODES = 600
_EXPERT_NODES = 6000


class Grade(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"


def grading(number: int, rules: Rules) -> Task[Grade]:
    """The grade of a deal, supposing that it can be won at all. The same on every machine."""
    start, moves = pack(deal(number, rules)), stepper(rules)
    return (yield from _grading(start, moves, (yield from wins(start, moves))))


def _grading(start: Layout, rules: Stepper, obvious_wins: bool) -> Task[Grade]:
    luck, won = Random(0), 0
    for _ in range(GAMES):
        won += yield from wins(start, rules, OVERLOOKS, luck)
    if not obvious_wins:
        return Grade.EXPERT if won <= GAMES / 8 else Grade.HARD
    if won >= GAMES * 2 / 3:
        return Grade.EASY
    return Grade.MEDIUM if won >= GAMES / 3 else Grade.HARD


def finding_deal(rules: Rules, grade: Grade | None, seed: int) -> Task[int]:
    """A deal proven winnable, of this grade or of any. The same seed finds the same deal."""
    grade = None if grade is None else Grade(grade)
    luck, moves = Random(seed), stepper(rules)
    while True:
        yield
        number = 1 + int(luck.random() * _DEALS)
        position = deal(number, rules)
        if grade is not None:
            start = pack(position)
            obvious_wins = yield from wins(start, moves)
            if grade is Grade.EXPERT and obvious_wins:
                continue
            if (yield from _grading(start, moves, obvious_wins)) is not grade:
                continue
        nodes = _EXPERT_NODES if grade is Grade.EXPERT else _QUICK_NODES
        if (yield from solving(position, nodes=nodes)).verdict is Verdict.WINNABLE:
            return number
