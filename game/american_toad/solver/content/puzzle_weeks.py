"""Choosing daily puzzles from those that were mined, so that they vary and follow the week."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from ..grades import Grade
from .puzzle_mining import Candidate
from .puzzles import Idea, PuzzleFacts

EASY, MEDIUM, HARD, EXPERT = Grade.EASY, Grade.MEDIUM, Grade.HARD, Grade.EXPERT
WEEK = ((EASY,), (EASY,), (EASY, MEDIUM), (MEDIUM,), (MEDIUM,), (HARD,), (HARD, EXPERT))
MOST_OF_AN_IDEA = 0.39  # so that no year has more than two fifths
_FEWEST_OF_AN_IDEA = 5  # in the pool, or it is too rare to list
_DRAWING_COST = 40  # in cards to read, of a puzzle in which drawing at once keeps the win
_REPEAT_COSTS = (0.6, 1.2, 2.4)  # and of each already chosen with its idea. They are tried in turn


def in_weeks(pool: Sequence[Candidate], count: int) -> list[PuzzleFacts] | None:
    """One for each day from a Monday. None if the pool is too small for that."""
    return next(filter(None, (_chosen(pool, count, cost) for cost in _REPEAT_COSTS)), None)


def _chosen(pool: Sequence[Candidate], count: int, repeat_cost: float) -> list[PuzzleFacts] | None:
    plenty = Counter(each.facts.idea for each in pool)
    left = [each for each in pool if plenty[each.facts.idea] >= min(_FEWEST_OF_AN_IDEA, count)]
    ideas: Counter[Idea | None] = Counter()

    def cost(each: Candidate) -> float:
        repeats = ideas[each.facts.idea]
        return each.cards + _DRAWING_COST * each.drawing_wins + repeat_cost * repeats

    days = list(range(count))
    Random(0).shuffle(days)  # or the early weeks would have all the best
    chosen: dict[int, Candidate] = {}
    for day in sorted(days, key=lambda day: -(day % 7)):  # the hard ones are the scarcest
        most = max(int(MOST_OF_AN_IDEA * count), 1)
        fitting = [
            each
            for each in left
            if each.facts.difficulty in WEEK[day % 7] and ideas[each.facts.idea] < most
        ]
        if not fitting:
            return None
        chosen[day] = best = min(fitting, key=cost)
        left.remove(best)
        ideas[best.facts.idea] += 1
    if sum(each.drawing_wins for each in chosen.values()) > (count + 1) // 2:
        return None
    return [chosen[day].facts for day in range(count)]
