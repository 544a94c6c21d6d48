"""The days on which the player began that day's deal or puzzle, and the streak of days won."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from ...rules import Rules
from ...solver import daily_deal
from ...storage.schema import wrong_value
from ...wording import dialogs

# A flight this many minutes eastwards may pass over a whole date.
_LONG_HAUL = 6 * 60


class Day(NamedTuple):
    day: str = ""  # by the player's own calendar
    won: bool = False
    zone: int = 0  # minutes east of UTC

    def check(self) -> None:
        with suppress(ValueError):
            if str(date.fromisoformat(self.day)) == self.day:
                return
        raise wrong_value("day", self.day, dialogs.NOT_A_DAY)

    def merged(self, other: "Day") -> "Day":
        return other if other.won and not self.won else self

    def leads_to(self, later: "Day") -> bool:
        """Whether no day that the player had lies between the two."""
        gap = (date.fromisoformat(later.day) - date.fromisoformat(self.day)).days
        return gap <= 1 + (later.zone - self.zone >= _LONG_HAUL)


class Streak(NamedTuple):
    current: int
    best: int


def streak_in(days: Iterable[Day], today: Day) -> Streak:
    """It lasts through today, which may yet be won."""
    run = best = 0
    last = None
    for day in sorted(day for day in days if day.won):
        run = run + 1 if last and last.leads_to(day) else 1
        best, last = max(best, run), day
    return Streak(run if last and last.leads_to(today) else 0, best)


@lru_cache(maxsize=8)  # each move asks several times
def day_of(deal: int | str, rules: Rules) -> date | None:
    """The day whose daily deal this is, if any."""
    with suppress(ValueError):
        if daily_deal(day := date.fromisoformat(str(deal)[:8]), rules) == int(deal):
            return day
    return None
