"""Depth first through the relaxed game of proofs/relaxation.py. It proves most hard losses."""

from dataclasses import dataclass, field
from itertools import repeat

from ...tasks import Task
from ..model.move_generator import MoveGenerator
from ..model.packed import STOCK, Packed, Step
from ..proofs.census import Census, Known
from ..proofs.deadlines import Deadlines
from ..proofs.locks import is_locked
from ..proofs.refinement import refining
from ..proofs.relaxation import Relaxed, RelaxedMove, is_cleared, relax, relaxed_moves
from .depth_first import MOST_POSITIONS

_DRAWS_A_DEADLINE = 4  # they tighten as cards come loose, so they are set anew this often
_LAST_RANK = 48


@dataclass
class Findings:
    """What relaxed searches have worked out, which holds for every position of one game."""

    censuses: Known = field(default_factory=dict)
    lost: set[Relaxed] = field(default_factory=set)


def relaxed_search(
    start: Packed, movegen: MoveGenerator, findings: Findings | None = None
) -> Task[list[Step] | bool]:
    """Depth first. A relaxed win is then tried with real cards."""
    findings = findings or Findings()
    known, lost = findings.censuses, findings.lost
    if len(lost) + len(known) > MOST_POSITIONS * 2 // 3:  # too little memory is left
        lost.clear()
        known.clear()
    path = [relax(start, movegen.rules, known)]
    deadlines = Deadlines(path[0])
    if is_locked(start, movegen.rules) or not (yield from _is_viable(path[0], deadlines)):
        return False
    line: list[RelaxedMove] = []
    stack = [(iter(relaxed_moves(path[0])), deadlines)]
    doubtful: set[Relaxed] = set()  # searched since a relaxed win was given up
    while stack and len(lost) + len(doubtful) + len(known) < MOST_POSITIONS:
        untried, inherited = stack[-1]
        for move, child in untried:
            if child in lost or (doubtful and child in doubtful):
                continue
            deadlines, is_turn = inherited, STOCK in move[:2]
            if (is_turn or move[2] >= _LAST_RANK) and not (yield from _is_viable(child, deadlines)):
                continue
            if is_turn and child[5] and not (path[-1][5] and len(child[4]) % _DRAWS_A_DEADLINE):
                deadlines = Deadlines(child, inherited)
                if not (yield from deadlines.meeting(child)):
                    lost.add(child)
                    continue
            line.append(move)
            path.append(child)
            size = len(known)
            stack.append((iter(relaxed_moves(child)), deadlines))
            # Each color of a new census is a node's work.
            yield from repeat(None, 1 + (len(known) - size) * child[0][0].colors)
            break
        else:
            depth = len(line)
            if is_cleared(path[-1]):
                if movegen.rules.takeback:
                    return True  # the relaxed game takes back more than real cards can follow
                filled = yield from refining(start, movegen, line, path)
                if isinstance(filled, list):
                    return filled
                # A more patient try might have won that way, so giving it up ends all proof.
                depth = min(filled + 1, depth)
                doubtful.add(path[depth])
            else:
                (doubtful or lost).add(path[-1])
            del stack[depth:], path[depth:], line[max(depth - 1, 0) :]
    return bool(doubtful or stack)


def _is_viable(position: Relaxed, deadlines: Deadlines) -> Task[bool]:
    """False if it is plainly lost. Only a draw or a card of the last rank can make it so."""
    return not any(map(Census.is_locked, position[0])) and (yield from deadlines.meeting(position))
