"""The figures that Statistics shows, and the records that a win sets."""

from collections.abc import Iterable
from operator import attrgetter
from typing import NamedTuple

from ..rules import Rules
from .records.outcome import Outcome


def results(outcomes: Iterable[Outcome], rules: Rules | str, kind: str = "deal") -> list[Outcome]:
    """One for each deal or puzzle, of all its plays together. The oldest comes first."""
    name = str(rules)
    by_number: dict[str, Outcome] = {}
    for play in outcomes:
        if play.rules == name and play.kind == kind:
            known = by_number.get(play.number)
            by_number[play.number] = known.merged(play) if known else play
    return sorted(by_number.values(), key=attrgetter("started"))


def best_stars(outcomes: Iterable[Outcome], rules: Rules) -> dict[str, int]:
    """For each deal that was won, the most that any play earned."""
    name = str(rules)
    most: dict[str, int] = {}
    for play in outcomes:
        if play.won and play.rules == name and play.kind == "deal":
            most[play.number] = max(play.stars, most.get(play.number, 0))
    return most


class Figures(NamedTuple):
    """Streaks count first tries only, since a retry knows the cards.

    So do the times and moves, but for wins that Show me played.
    """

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


def figures(results: Iterable[Outcome], *, unaided: bool = False) -> Figures:
    """Sum up results, given oldest first. With `unaided`, no other win counts."""
    played = retries = streak = best_streak = 0
    wins = []
    for result in results:
        played += 1
        if result.first_try and not (unaided and result.aided):
            wins.append(result)
            streak += 1
            best_streak = max(best_streak, streak)
        else:
            streak = 0
            retries += result.won > 0 and not unaided
    own = [win for win in wins if not win.was_shown]
    return Figures(
        played,
        len(wins) + retries,
        retries,
        streak,
        best_streak,
        min((win.seconds for win in own), default=None),
        min((win.moves for win in own), default=None),
        round(sum(win.seconds for win in own) / len(own)) if own else None,
    )


def personal_best(win: Outcome, outcomes: Iterable[Outcome]) -> str | None:
    """The foremost record that it set as things stood then, so later play changes nothing."""
    then = [
        play if play.won <= win.won else play._replace(won=0)
        for play in outcomes
        if play.started <= win.won
    ]
    all_results = results(then, win.rules)
    if not any((result.game, result.won) == (win.game, win.won) for result in all_results):
        return None  # it is not on record, or is not the deal's first win
    after = figures(all_results)
    before = figures(r._replace(won=0) if r.number == win.number else r for r in all_results)
    if not before.won:
        return "first"
    if after.best_seconds != before.best_seconds:
        return "time"
    return "streak" if after.best_streak > max(before.best_streak, 1) else None
