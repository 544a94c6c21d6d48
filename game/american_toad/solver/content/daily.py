"""The deal of the day. A date's deal is the same for good, once that date has come."""

from contextlib import suppress
from datetime import date, timedelta
from functools import cache

from ...rules import ALTERNATING, CLASSIC, Rules
from ..grades import Grade
from . import weekly_table
from .daily_table import IN_COLORS, IN_SUIT

FIRST_DAY = date(2026, 1, 1)
LAST_DAY = date(2050, 12, 31)
FIRST_MONDAY = date(2027, 1, 4)  # from which each day of the week has its difficulty
WEEK = (Grade.EASY, Grade.MEDIUM, Grade.MEDIUM, Grade.HARD, Grade.HARD, Grade.HARD, Grade.EXPERT)
_ROWS = {CLASSIC: weekly_table.CLASSIC, ALTERNATING: weekly_table.ALTERNATING}


def daily_deal(day: date, rules: Rules) -> int:
    """A deal that is proven winnable."""
    if not FIRST_DAY.toordinal() <= day.toordinal() <= LAST_DAY.toordinal():
        raise ValueError(f"There is a daily deal for each day from {FIRST_DAY} to {LAST_DAY}")
    deals, days = weekly_deals(rules), day.toordinal() - FIRST_MONDAY.toordinal()
    return deals[days % len(deals)] if deals and days >= 0 else dated_deal(day, rules)


def dated_deal(day: date, rules: Rules) -> int:
    """The daily deal of a mix of rules, and that of any rules up to version 1.1."""
    number = (day.year * 10_000 + day.month * 100 + day.day) * 10
    while str(number) in (IN_COLORS if rules.colors else IN_SUIT):
        number += 1
    return number


def day_of(deal: int, rules: Rules, near: date) -> date | None:
    """The day whose deal this is, on either schedule. Of several days it is the nearest."""
    if deal in (deals := weekly_deals(rules)):
        first = FIRST_MONDAY + timedelta(deals.index(deal))
        rounds = max(round((near - first).days / len(deals)), 0)
        return first + timedelta(rounds * len(deals))
    with suppress(ValueError):
        day = date.fromisoformat(str(deal)[:8])
        if FIRST_DAY <= day <= LAST_DAY and dated_deal(day, rules) == deal:
            return day
    return None


@cache
def weekly_deals(rules: Rules) -> list[int]:
    """One for each day from the first Monday, after which they come round again."""
    return list(map(int, _ROWS.get(rules, "").split()))
