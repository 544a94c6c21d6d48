"""The daily deal and puzzle, the days that have counted, and their streak."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import date, timedelta
from functools import lru_cache
from typing import NamedTuple

from ..links import Link
from ..rules import CLASSIC, Rules
from ..solver import FIRST_DAY, LAST_DAY, daily_deal, daily_puzzle
from .clocks import WallClock
from .records.outcome import Outcome

# A flight this many minutes eastwards may pass over a whole date.
_LONG_HAUL = 6 * 60


class Day(NamedTuple):
    day: date
    zone: int

    def leads_to(self, later: "Day") -> bool:
        """Whether no day that the player had lies between the two."""
        return (later.day - self.day).days <= 1 + (later.zone - self.zone >= _LONG_HAUL)


class Streak(NamedTuple):
    current: int
    best: int


def counted(outcomes: Iterable[Outcome], clock: WallClock) -> list[Day]:
    """In order. Tomorrow may have been flown back from, but a later day came of a wrong clock."""
    last = str(clock.today() + timedelta(1))
    wins = [each for each in outcomes if each.daily and each.won and each.daily <= last]
    zones = {win.daily: win.zone for win in sorted(wins, key=lambda win: -win.won)}
    return [Day(date.fromisoformat(day), zones[day]) for day in sorted(zones)]


def streak(outcomes: Iterable[Outcome], clock: WallClock) -> Streak:
    """It lasts through today, which may yet be won."""
    run = best = 0
    last = None
    for day in counted(outcomes, clock):
        run = run + 1 if last and last.leads_to(day) else 1
        best, last = max(best, run), day
    return Streak(run if last and last.leads_to(Day(clock.today(), clock.zone())) else 0, best)


def playable_days(today: date) -> tuple[date, date]:
    """The first and the last whose deal can be opened."""
    return FIRST_DAY, min(today, LAST_DAY)


def month_after(day: date, months: int) -> date:
    """Its first day."""
    year, month = divmod(12 * day.year + day.month - 1 + months, 12)
    return date(year, month + 1, 1)


def is_todays(link: Link, today: date) -> bool:
    """Whether a link with numbers is to the start of today's deal or puzzle."""
    if link.puzzle or link.moves or not link.deal:
        return link.puzzle == daily_puzzle(today)
    return day_of(link.deal, link.rules or CLASSIC) == today


def counts_for(play: Outcome, begun_on: Iterable[str], today: date) -> str:
    """A day's game counts on that day, or on one beside it if it was opened or played in time."""
    if play.kind == "deal" and day_of(play.number, Rules.parse(play.rules)) == today:
        return str(today)
    if play.kind == "puzzle" and int(play.number) == daily_puzzle(today):
        return str(today)
    beside = (str(today - timedelta(1)), str(today + timedelta(1)))
    return next((day for day in begun_on if day in beside), "")


@lru_cache(maxsize=8)  # each drawing asks
def day_of(deal: int | str, rules: Rules) -> date | None:
    """The day whose daily deal this is, if any."""
    with suppress(ValueError):
        if daily_deal(day := date.fromisoformat(str(deal)[:8]), rules) == int(deal):
            return day
    return None
