"""The deal of the day. Nothing here may ever change: a date's deal is the same for good."""

from datetime import date

from ...rules import Rules
from .daily_table import IN_COLORS, IN_SUIT

FIRST_DAY = date(2026, 1, 1)
LAST_DAY = date(2050, 12, 31)


def daily_deal(day: date, rules: Rules) -> int:
    """A deal proven winnable without `runs` or `takeback`, and so with them too."""
    if not FIRST_DAY.toordinal() <= day.toordinal() <= LAST_DAY.toordinal():
        raise ValueError(f"There is a daily deal for each day from {FIRST_DAY} to {LAST_DAY}")
    number = (day.year * 10_000 + day.month * 100 + day.day) * 10
    while str(number) in (IN_COLORS if rules.colors else IN_SUIT):
        number += 1
    return number
