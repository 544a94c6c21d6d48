"""The deals whose grades were found in advance."""

from functools import cache

from ...rules import ALTERNATING, CLASSIC, Rules
from ...tasks import Task
from ..grades import Grade, grading
from . import deal_table
from .daily import WEEK, weekly_deals

_ROWS = {
    (CLASSIC, Grade.HARD): deal_table.CLASSIC_HARD,
    (CLASSIC, Grade.EXPERT): deal_table.CLASSIC_EXPERT,
    (ALTERNATING, Grade.MEDIUM): deal_table.ALTERNATING_MEDIUM,
    (ALTERNATING, Grade.HARD): deal_table.ALTERNATING_HARD,
    (ALTERNATING, Grade.EXPERT): deal_table.ALTERNATING_EXPERT,
}


def listed_deals(rules: Rules, grade: Grade) -> list[int]:
    """Those that New game deals, if it need not look for one. None of them is a daily deal."""
    return list(map(int, _ROWS.get((rules, grade), "").split()))


def known_grade(number: int, rules: Rules) -> Grade | None:
    return _grades(rules).get(number)


def grade_of_deal(number: int, rules: Rules) -> Task[Grade]:
    """`grading`, but at once where the grade is known."""
    return known_grade(number, rules) or (yield from grading(number, rules))


@cache
def _grades(rules: Rules) -> dict[int, Grade]:
    daily = {number: WEEK[index % 7] for index, number in enumerate(weekly_deals(rules))}
    return daily | {number: grade for grade in Grade for number in listed_deals(rules, grade)}
