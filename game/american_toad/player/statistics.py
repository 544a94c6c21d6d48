"""The figures that Statistics shows, drawn from the results."""

from collections.abc import Iterable
from operator import attrgetter
from typing import NamedTuple

from ..rules import Rules
from ..storage.store import Store
from .records.result import Result


def results_in(store: Store, rules: Rules | str | None = None) -> list[Result]:
    """Oldest first, for one rule set or for all."""
    found = store.every(Result, rules=rules) if rules else store.every(Result)
    return sorted(found, key=attrgetter("started"))


class Figures(NamedTuple):
    """Streaks and records count first tries only: a retry knows the cards."""

    played: int
    won: int
    retries: int
    streak: int
    best_streak: int
    best_seconds: int | None
    fewest_moves: int | None
    average_seconds: int | None

    @property
    def win_rate(self) -> float | None:
        return self.won / self.played if self.played else None


def figures(results: Iterable[Result], *, unaided: bool = False) -> Figures:
    """Sum up results, given oldest first. With `unaided`, no other win counts."""
    played = retries = streak = best_streak = 0
    wins = []
    for result in results:
        played += 1
        if result.unaided if unaided else result.first_try:
            wins.append(result)
            streak += 1
            best_streak = max(best_streak, streak)
        else:
            streak = 0
            retries += result.won > 0 and not unaided
    return Figures(
        played,
        len(wins) + retries,
        retries,
        streak,
        best_streak,
        min((win.seconds for win in wins), default=None),
        min((win.moves for win in wins), default=None),
        round(sum(win.seconds for win in wins) / len(wins)) if wins else None,
    )
