"""The daily deal and puzzle, the days that have counted, and their streak."""

from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from ..links import Link
from ..rules import CLASSIC, Rules
from ..solver import FIRST_DAY, LAST_DAY, daily_deal, daily_puzzle
from ..solver.content.daily import dated_deal, day_of
from ..solver.content.puzzles import dated_puzzle
from .clocks import WallClock
from .records.outcome import FIRST_PLAY, Outcome

# A flight this many minutes eastwards may pass over a whole date.
_LONG_HAUL = 6 * 60


class Day(NamedTuple):
    day: date
    zone: int

    def leads_to(self, later: "Day") -> bool:
        """Whether no day that the player had lies between the two."""
        has_flown_east = later.zone - self.zone >= _LONG_HAUL
        return (later.day - self.day).days <= (2 if has_flown_east else 1)


class Streak(NamedTuple):
    current: int
    best: int


def counted(outcomes: Iterable[Outcome], clock: WallClock) -> list[Day]:
    """In order. Tomorrow may have been flown back from, but a later day came of a wrong clock."""
    last = str(clock.today() + timedelta(1))
    wins = [each for each in outcomes if each.daily and each.won and each.daily <= last]
    zones = {win.daily: win.zone for win in sorted(wins, key=lambda win: -win.won)}
    return [Day(date.fromisoformat(day), zones[day]) for day in sorted(zones)]


def runs(outcomes: Iterable[Outcome], clock: WallClock) -> dict[Day, int]:
    """For each day that has counted, in order, how many in a row it made."""
    lengths: dict[Day, int] = {}
    last = None
    for day in counted(outcomes, clock):
        lengths[day] = lengths[last] + 1 if last and last.leads_to(day) else 1
        last = day
    return lengths


def streak(outcomes: Iterable[Outcome], clock: WallClock) -> Streak:
    """It lasts through today, which may yet be won."""
    lengths = runs(outcomes, clock)
    last = next(reversed(lengths), None)
    current = lengths[last] if last and last.leads_to(Day(clock.today(), clock.zone())) else 0
    return Streak(current, max(lengths.values(), default=0))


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
    return day_of(int(link.deal), link.rules or CLASSIC, today) == today


def deals_of(day: date, rules: Rules) -> list[int]:
    """The day's deal, and the other that version 1.1 gives that day, which counts as well."""
    is_in_range = FIRST_DAY <= day <= LAST_DAY
    return [daily_deal(day, rules), dated_deal(day, rules)] if is_in_range else []


def puzzles_of(day: date) -> list[int]:
    """Likewise. The other counts only if it was begun as that day's."""
    return [daily_puzzle(day), dated_puzzle(day)]


def is_game_of(day: date, play: Outcome) -> bool:
    if play.kind == "deal":
        return int(play.number) in deals_of(day, Rules.parse(play.rules))
    return play.kind == "puzzle" and int(play.number) in puzzles_of(day)


def counts_for(play: Outcome, begun_on: Sequence[str], today: date) -> str:
    """A day's game counts on that day, or on one beside it if it was opened or played in time."""
    is_former_puzzle = play.kind == "puzzle" and int(play.number) != daily_puzzle(today)
    was_begun_as_todays = str(today) in begun_on or play.id == FIRST_PLAY  # format 1 does not say
    if is_game_of(today, play) and (was_begun_as_todays or not is_former_puzzle):
        return str(today)
    beside = (str(today - timedelta(1)), str(today + timedelta(1)))
    return next((day for day in begun_on if day in beside), "")
