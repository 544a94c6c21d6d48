"""The depth-first searches. They prove a loss by trying all that is not proven useless.

Each pauses once a position, and gives a winning line, or False if there is none, or True if it
cannot tell.
"""

from collections.abc import Callable
from itertools import chain, repeat

from ..tasks import Task
from .census import has_census
from .deadlines import Deadlines
from .filling import filling_in
from .layout import STOCK, Layout, Step, is_won, shape
from .outlines import Stroke, is_cleared, outline, strokes
from .steps import Stepper, after

MOST_POSITIONS = 150_000  # bounds the memory that a search takes


def in_full(start: Layout, rules: Stepper) -> Task[list[Step] | bool]:
    """Depth first through the real game, with the likeliest moves first."""
    is_too_late = _deadlines(start, rules)
    seen = {shape(start)}
    line: list[Step] = []
    stack = [(start, chain(rules.promising(start), rules.legal(start)))]
    while stack and len(seen) < MOST_POSITIONS:
        layout, steps = stack[-1]
        if is_won(layout):
            return line
        for step in steps:
            yield
            child = after(layout, step)
            if (key := shape(child)) not in seen:
                seen.add(key)
                if step[1] == STOCK:  # what follows a redeal is all tried before the next one
                    is_too_late = _deadlines(child, rules)
                if not (child[5] and is_too_late(child[3], child[4])):
                    line.append(step)
                    stack.append((child, chain(rules.promising(child), rules.legal(child))))
                    break
        else:
            stack.pop()
            del line[-1:]
    return bool(stack)


def _deadlines(layout: Layout, rules: Stepper) -> Callable[[bytes, bytes], bool]:
    if layout[5] and not rules.rules.colors and has_census(layout, rules):
        return Deadlines(outline(layout, rules.rules)).missed
    return lambda waste, stock: False


def in_outline(start: Layout, rules: Stepper) -> Task[list[Step] | bool]:
    """Depth first through the outline. A win found there is then tried with real cards."""
    path = [outline(start, rules.rules)]
    deadlines = Deadlines(path[0])
    line: list[Stroke] = []
    seen, stack, doubt = set(path), [iter(strokes(path[0]))], False
    known = path[0][0][0].known
    while stack and len(seen) + len(known) < MOST_POSITIONS:
        for stroke, child in stack[-1]:
            if child not in seen and not (path[-1][5] and deadlines.missed(child[3], child[4])):
                yield
                if stroke[1] == STOCK:
                    deadlines = Deadlines(child)
                seen.add(child)
                line.append(stroke)
                path.append(child)
                size = len(known)
                stack.append(iter(strokes(child)))
                yield from repeat(None, len(known) - size)  # each new census is a node's work
                break
        else:
            depth = len(line)
            if is_cleared(path[-1]):
                if rules.rules.takeback:
                    return True  # such outlines take back more than real cards can follow
                filled = yield from filling_in(start, rules, line, path)
                if isinstance(filled, list):
                    return filled
                # A more patient try might have won that way, so giving it up ends all proof.
                depth, doubt = min(filled + 1, depth), True
                seen.difference_update(path[depth + 1 :])
            del stack[depth:], path[depth:], line[max(depth - 1, 0) :]
    return doubt or bool(stack)
