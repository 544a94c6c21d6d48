"""The records that a win sets."""

from ..rules import Rules
from .records.day import day_of
from .records.result import Result
from .statistics import figures


def personal_bests(win: Result, results: list[Result]) -> list[str]:
    """`results` are those of its rule set, oldest first. Only a first try sets a record."""
    earlier = [result for result in results if result != win and result.won <= win.won]
    rules, before = Rules.parse(win.rules), figures(earlier)
    after = figures(sorted([*earlier, win], key=lambda result: result.started))
    is_set = {
        "first": not before.won,
        "daily": day_of(win.deal, rules)
        and not any(day_of(result.deal, rules) for result in earlier if result.won),
        "time": after.best_seconds != before.best_seconds,
        "moves": after.fewest_moves != before.fewest_moves,
        "streak": after.best_streak > max(before.best_streak, 1),
    }
    return [name for name in is_set if is_set[name]]
