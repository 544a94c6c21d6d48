"""Finding the wins that need cards taken back, by which the waste is dug out a card at a time."""

from collections.abc import Hashable, Iterator
from functools import reduce
from heapq import heappop, heappush

from ..tasks import Task
from .layout import HOME, STOCK, WASTE, Layout, Step, is_won, shape
from .search import MOST_POSITIONS
from .steps import Stepper, after

# What counts against a layout, where a card in the tableau counts one.
_WASTE_CARD, _RESERVE_CARD, _SPACE = 10, 20, -5

_Path = tuple["_Path", list[Step]] | None


def digging(start: Layout, rules: Stepper) -> Task[list[Step] | bool]:
    """A winning line, or True if none is found.

    Each stage of the game has its own queue, best first, and they take turns. So no time is
    sunk in one dead end, however many ways there are to shuffle it.
    """
    stage = _stage(start)
    queues: dict[int, list[tuple[int, int, Layout, _Path]]] = {stage: [(0, 0, start, None)]}
    seen = {_key(start, rules)}
    while queues and len(seen) < MOST_POSITIONS // 2:
        stage = min([later for later in queues if later > stage] or queues)
        _, _, layout, path = heappop(queues[stage])
        if not queues[stage]:
            del queues[stage]
        if is_won(layout):
            return _unwound(path)
        for steps in _moves(layout, rules):
            yield
            child = reduce(after, steps, layout)
            if _is_gain(steps, layout):  # then all that can go home does, as it can come back
                while rise := _rise(child, rules):
                    yield
                    child, steps = reduce(after, rise, child), steps + rise
            if (key := _key(child, rules)) not in seen:
                seen.add(key)
                queue = queues.setdefault(_stage(child), [])
                heappush(queue, (_cost(child), -len(seen), child, (path, steps)))
    return True


def _moves(layout: Layout, rules: Stepper) -> Iterator[list[Step]]:
    for step in (*rules.obvious(layout), *rules.takebacks(layout), rules.turn(layout)):
        if step:
            yield [step]
    yield from _uncovered(layout, rules)
    if not rules.rules.runs:
        yield from ([step] for step in rules.splits(layout))


def _uncovered(layout: Layout, rules: Stepper) -> Iterator[list[Step]]:
    """Each split that uncovers a wanted card, with that card's going home."""
    for step in rules.splits(layout):
        if (card := layout[0][step[0]][~step[2]]) in layout[1]:
            yield [step, (step[0], HOME, 1, card)]


def _rise(layout: Layout, rules: Stepper) -> list[Step] | None:
    """A way home for a card that does not lead its pile."""
    for source, pile in enumerate(layout[0]):
        if len(pile) > 1 and pile[-1] in layout[1]:
            return [(source, HOME, 1, pile[-1])]
    return next((way for way in _uncovered(layout, rules) if not _is_gain(way, layout)), None)


def _is_gain(steps: list[Step], layout: Layout) -> bool:
    """Whether the steps play a waste or reserve card, or empty a pile."""
    source, target, _, _ = steps[0]
    if source < WASTE:
        return sum(step[2] for step in steps) == len(layout[0][source])
    return source != HOME and STOCK not in (source, target)


def _key(layout: Layout, rules: Stepper) -> Hashable:
    """Where any run may move, it hardly matters which of its parents a card lies on."""
    if not rules.rules.runs:
        return shape(layout)
    bottoms = tuple([pile[:1] for pile in layout[0]])
    return bytes(sorted(layout[1])) + shape((bottoms, *layout[1:]))


def _stage(layout: Layout) -> int:
    """Grows with each draw, and after the last with each card that leaves the waste."""
    _, _, _, waste, stock, redealt = layout
    return 100 * redealt - len(stock) + (100 - len(waste) if redealt and not stock else 0)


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
