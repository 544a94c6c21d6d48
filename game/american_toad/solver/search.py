"""Searches of the real game. Each pauses once for every layout that it looks at."""

from collections.abc import Iterator

from ..tasks import Task
from .layout import HOME, Layout, Step, is_won, shape
from .steps import Stepper, after

MOST_LAYOUTS = 150_000


def depth_first(start: Layout, rules: Stepper) -> Task[list[Step] | bool]:
    """A winning line, or False if there is none, or True if the search ran out of room."""
    seen = {shape(start)}
    line: list[Step] = []
    stack = [(start, _ordered(start, rules))]
    while stack:
        layout, steps = stack[-1]
        if is_won(layout):
            return line
        for step in steps:
            yield
            child = after(layout, step)
            if (key := shape(child)) not in seen:
                if len(seen) > MOST_LAYOUTS:
                    return True
                seen.add(key)
                line.append(step)
                stack.append((child, _ordered(child, rules)))
                break
        else:
            stack.pop()
            del line[-1:]
    return False


def _ordered(layout: Layout, rules: Stepper) -> Iterator[Step]:
    yield from rules.obvious(layout)
    piles, wanted = layout[:2]
    for step in rules.splits(layout):
        if piles[step[0]][-step[2] - 1] in wanted and step[1] != HOME:
            yield step
    yield from rules.legal(layout)
