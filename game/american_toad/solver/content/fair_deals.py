"""The deals whose grades were found in advance."""

from functools import cache

from ...rules import ALTERNATING, CLASSIC, Rules
from ...tasks import Task
from ..grades import FAIR, Grade, grading
from . import fair_table
from .daily import WEEK, weekly_deals

_ROWS = {
    (CLASSIC, Grade.HARD): fair_table.CLASSIC_HARD,
    (CLASSIC, Grade.EXPERT): fair_table.CLASSIC_EXPERT,
    (ALTERNATING, Grade.HARD): fair_table.ALTERNATING_HARD,
    (ALTERNATING, Grade.EXPERT): fair_table.ALTERNATING_EXPERT,
}


def fair_deals(rules: Rules, grade: Grade) -> list[int]:
    """Those that New game deals. None of them is a daily deal."""
    return list(map(int, _ROWS.get((rules, grade), "").split()))


def known_grade(number: int, rules: Rules) -> Grade | None:
    return _grades(rules).get(number)


def grade_of_deal(number: int, rules: Rules) -> Task[Grade]:
    """`grading`, but at once where the grade is known."""
    return known_grade(number, rules) or (yield from grading(number, rules))


@cache
def _grades(rules: Rules) -> dict[int, Grade]:
    daily = {number: WEEK[index % 7] for index, number in enumerate(weekly_deals(rules))}
    return daily | {number: grade for grade in FAIR for number in fair_deals(rules, grade)}
