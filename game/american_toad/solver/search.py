"""The depth-first searches. They prove a loss by trying all that is not proven useless.

Each pauses once a position, and gives a winning line, or False if there is none, or True if it
cannot tell.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import chain, repeat

from ..tasks import Task
from .census import Census, Known, has_census
from .deadlines import Deadlines
from .filling import filling_in
from .layout import STOCK, Layout, Step, is_won, shape
from .locks import is_locked
from .outlines import Outline, Stroke, is_cleared, outline, strokes
from .steps import Stepper, after

MOST_POSITIONS = 150_000  # bounds the memory that a search takes
_DRAWS_A_DEADLINE = 4  # they tighten as cards come loose, so they are set anew this often
_LAST_RANK = 48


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
    if layout[5] and has_census(layout, rules):
        return Deadlines(outline(layout, rules.rules)).missed
    return lambda waste, stock: False


@dataclass
class Findings:
    """What searches in outline have worked out, which holds for every position of one game."""

    censuses: Known = field(default_factory=dict)
    lost: set[Outline] = field(default_factory=set)


def in_outline(
    start: Layout, rules: Stepper, findings: Findings | None = None
) -> Task[list[Step] | bool]:
    """Depth first through the outline. A win found there is then tried with real cards."""
    findings = findings or Findings()
    known, lost = findings.censuses, findings.lost
    if len(lost) + len(known) > MOST_POSITIONS * 2 // 3:  # too little room is left
        lost.clear()
        known.clear()
    path = [outline(start, rules.rules, known)]
    deadlines = Deadlines(path[0])
    if is_locked(start, rules.rules) or not (yield from _hoping(path[0], deadlines)):
        return False
    line: list[Stroke] = []
    stack = [(iter(strokes(path[0])), deadlines)]
    doubtful: set[Outline] = set()  # searched since a win in outline was given up
    while stack and len(lost) + len(doubtful) + len(known) < MOST_POSITIONS:
        untried, inherited = stack[-1]
        for stroke, child in untried:
            if child in lost or (doubtful and child in doubtful):
                continue
            deadlines, is_turn = inherited, STOCK in stroke[:2]
            if (is_turn or stroke[2] >= _LAST_RANK) and not (yield from _hoping(child, deadlines)):
                continue
            if is_turn and child[5] and not (path[-1][5] and len(child[4]) % _DRAWS_A_DEADLINE):
                deadlines = Deadlines(child, inherited)
                if not (yield from deadlines.meeting(child)):
                    lost.add(child)
                    continue
            line.append(stroke)
            path.append(child)
            size = len(known)
            stack.append((iter(strokes(child)), deadlines))
            # Each lane of a new census is a node's work.
            yield from repeat(None, 1 + (len(known) - size) * child[0][0].lanes)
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
                depth = min(filled + 1, depth)
                doubtful.add(path[depth])
            else:
                (doubtful or lost).add(path[-1])
            del stack[depth:], path[depth:], line[max(depth - 1, 0) :]
    return bool(doubtful or stack)


def _hoping(position: Outline, deadlines: Deadlines) -> Task[bool]:
    """False if it is plainly lost. Only a draw or a card of the last rank can make it so."""
    return not any(map(Census.is_locked, position[0])) and (yield from deadlines.meeting(position))
