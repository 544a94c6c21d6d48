"""Depth first through the real game. It proves a loss by trying all that is not proven useless."""

from collections.abc import Callable
from itertools import chain

from ...tasks import Task
from ..model.move_generator import MoveGenerator, after
from ..model.packed import STOCK, Packed, Step, is_won, shape
from ..proofs.census import has_census
from ..proofs.deadlines import Deadlines
from ..proofs.relaxation import relax

MOST_POSITIONS = 150_000  # bounds the memory that a search takes


def depth_first(start: Packed, movegen: MoveGenerator) -> Task[list[Step] | bool]:
    """Depth first through the real game, with the likeliest moves first."""
    is_too_late = _deadlines(start, movegen)
    seen = {shape(start)}
    line: list[Step] = []
    stack = [(start, chain(movegen.promising(start), movegen.legal(start)))]
    while stack and len(seen) < MOST_POSITIONS:
        packed, steps = stack[-1]
        if is_won(packed):
            return line
        for step in steps:
            yield
            child = after(packed, step)
            if (key := shape(child)) not in seen:
                seen.add(key)
                if step[1] == STOCK:  # what follows a redeal is all tried before the next one
                    is_too_late = _deadlines(child, movegen)
                if not (child[5] and is_too_late(child[3], child[4])):
                    line.append(step)
                    stack.append((child, chain(movegen.promising(child), movegen.legal(child))))
                    break
        else:
            stack.pop()
            del line[-1:]
    return bool(stack)


def _deadlines(packed: Packed, movegen: MoveGenerator) -> Callable[[bytes, bytes], bool]:
    if packed[5] and has_census(packed, movegen):
        return Deadlines(relax(packed, movegen.rules)).missed
    return lambda waste, stock: False
