"""Which puzzle to offer next."""

from collections.abc import Sequence
from datetime import date, timedelta

from ..puzzle_numbers import LESSON_NUMBERS
from ..rules import Rules
from ..solver import daily_puzzle, puzzle_count, puzzle_facts
from ..solver.grades import LEVELS
from .records.outcome import Outcome

_MONTH = 31  # days


def next_lesson(tried: Sequence[Outcome], rules: Rules, here: int = 0) -> int | None:
    """The first that is not solved, counting on from the one on the table."""
    solved = {int(result.number) for result in tried if result.won}
    left = [number for number in LESSON_NUMBERS[rules] if number not in {*solved, here}]
    later = [number for number in left if number > here]
    return min(later or left, default=None)


def next_puzzle(tried: Sequence[Outcome], rules: Rules, today: date, here: int = 0) -> int:
    """An unsolved one at the player's level, with another idea than the last.

    `tried` has a result for each puzzle, oldest first. The daily puzzles to come are left fresh.
    """
    results = {int(result.number): result for result in tried}
    played = [(number, results[number]) for number in results if number <= puzzle_count(rules)]
    level = _level([result for _, result in played])
    last_idea = puzzle_facts(played[-1][0], rules).idea if played else None
    kept_back = {here, *(daily_puzzle(today + timedelta(days)) for days in range(_MONTH + 1))}

    def unfitness(number: int) -> tuple[bool, int, bool, bool]:
        facts, result = puzzle_facts(number, rules), results.get(number)
        distance = abs(LEVELS.index(facts.difficulty) - level)
        return bool(result and result.won), distance, bool(result), facts.idea == last_idea

    numbers = [number for number in range(1, puzzle_count(rules) + 1) if number not in kept_back]
    return min(numbers, key=unfitness)


def _level(results: Sequence[Outcome]) -> int:
    """From 0 for Easy. Three clean solutions raise it, and a struggle takes two of those back."""
    points = 0
    for result in results:
        if result.help or result.slips > 1 or (result.slips and not result.won):
            points = max(points - 2, 0)
        elif result.won and not result.slips:
            points = min(points + 1, 3 * len(LEVELS) - 1)
    return points // 3
