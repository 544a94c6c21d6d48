"""Finding the wins that need cards taken back, by which the waste is dug out a card at a time."""

from collections.abc import Iterator
from functools import reduce

from ..tasks import Task
from .layout import HOME, STOCK, WASTE, Layout, Step, is_won, shape
from .search import MOST_POSITIONS
from .stages import Stages, stage
from .steps import Stepper, after

# What counts against a layout, where a card in the tableau counts one.
_WASTE_CARD, _RESERVE_CARD, _SPACE = 10, 20, -5

_Path = tuple["_Path", list[Step]] | None


def digging(start: Layout, rules: Stepper) -> Task[list[Step] | bool]:
    """Best first. A winning line, or True if none is found."""
    queue: Stages[tuple[Layout, _Path]] = Stages()
    queue.push(stage(*start[3:]), 0, 0, (start, None))
    seen = {shape(start)}
    while queue and len(seen) < MOST_POSITIONS // 2:
        layout, path = queue.pop()
        if is_won(layout):
            return _unwound(path)
        for steps in _moves(layout, rules):
            yield
            child = reduce(after, steps, layout)
            if _is_gain(steps, layout):  # then all that can go home does, as it can come back
                while rise := _rise(child, rules):
                    yield
                    child, steps = reduce(after, rise, child), steps + rise
            if (key := shape(child)) not in seen:
                seen.add(key)
                queue.push(stage(*child[3:]), _cost(child), -len(seen), (child, (path, steps)))
    return True


def _moves(layout: Layout, rules: Stepper) -> Iterator[list[Step]]:
    for step in (*rules.obvious(layout), *rules.takebacks(layout), rules.turn(layout)):
        if step:
            yield [step]
    yield from rules.uncoverings(layout)
    yield from ([step] for step in rules.splits(layout))


def _rise(layout: Layout, rules: Stepper) -> list[Step] | None:
    """A way home for a card that does not lead its pile."""
    for source, pile in enumerate(layout[0]):
        if len(pile) > 1 and pile[-1] in layout[1]:
            return [(source, HOME, 1, pile[-1])]
    return next((way for way in rules.uncoverings(layout) if not _is_gain(way, layout)), None)


def _is_gain(steps: list[Step], layout: Layout) -> bool:
    """Whether the steps play a waste or reserve card, or empty a pile."""
    source, target, _, _ = steps[0]
    if source < WASTE:
        return sum(step[2] for step in steps) == len(layout[0][source])
    return source != HOME and STOCK not in (source, target)


def _cost(layout: Layout) -> int:
    piles, _, reserve, waste, _, _ = layout
    cost = _WASTE_CARD * len(waste) + _RESERVE_CARD * len(reserve) + _SPACE * piles.count(b"")
    return cost + sum(map(len, piles))


def _unwound(path: _Path) -> list[Step]:
    line: list[Step] = []
    while path:
        path, steps = path
        line[:0] = steps
    return line
