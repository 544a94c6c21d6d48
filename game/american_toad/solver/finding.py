"""Finding a deal to play."""

from random import Random

from ..deals import deal
from ..rules import Rules
from ..tasks import Task
from .content.listed_deals import listed_deals
from .grades import FAIR, OVERLOOKS, Grade, suits
from .model.move_generator import move_generator
from .model.packed import pack
from .model.policy import wins
from .verdicts import Verdict, solving

_DEALS = 9_999_999
_QUICK_NODES = 600
_TRICKY_NODES = 12_000


def nearest_grade(rules: Rules, grade: Grade) -> Grade:
    """Fair deals take too long to find during play, and none were mined for mixes of the rules."""
    return Grade.TRICKY if grade in FAIR and not listed_deals(rules, grade) else grade


def finding_deal(rules: Rules, grade: Grade | None, seed: int) -> Task[int]:
    """A deal proven winnable, of the nearest grade or of any. The same seed finds the same deal."""
    grade = None if grade is None else nearest_grade(rules, Grade(grade))
    rng = Random(seed)
    if grade and (listed := listed_deals(rules, grade)):
        return rng.choice(listed)
    while True:
        yield
        number = 1 + int(rng.random() * _DEALS)
        position = deal(number, rules)
        start, movegen = pack(position), move_generator(rules)
        # Most deals are Easy, and one careless game rules out most of those far sooner.
        if grade is Grade.MEDIUM and (yield from wins(start, movegen, OVERLOOKS, rng)):
            continue
        if grade and not (yield from suits(number, rules, grade)):
            continue
        is_obvious = yield from wins(start, movegen)
        nodes = _TRICKY_NODES if grade else _QUICK_NODES
        if is_obvious or (yield from solving(position, nodes=nodes)).verdict is Verdict.WINNABLE:
            return number
