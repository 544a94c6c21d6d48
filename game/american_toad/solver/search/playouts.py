"""Finding the easy win: obvious play, and then the same with a few moves overlooked."""

from random import Random

from ...tasks import Task, at_most
from ..model.move_generator import MoveGenerator
from ..model.packed import Packed, Step
from ..model.policy import playing
from .best_first import best_first
from .depth_first import depth_first
from .tallies import tally_search

_GAMES = 30
_MOST_OVERLOOKED = 0.15
_ENDGAME_NODES = 150
_BEST_FIRST_NODES = 3000


def playouts(start: Packed, movegen: MoveGenerator) -> Task[list[Step] | bool]:
    """A winning line, or True if none is found."""
    rng = Random(0)
    ends: dict[Packed, list[Step]] = {}
    for game in range(_GAMES):
        line, end = [], start
        overlooks = game and _MOST_OVERLOOKED * rng.random()
        for step, packed in playing(start, movegen, overlooks, rng, movegen.gains):
            yield
            line.append(step)
            end = packed
        if end not in ends:
            ends[end] = line
            rest = yield from at_most(_ENDGAME_NODES, depth_first(end, movegen))
            if isinstance(rest, list):
                return line + rest
    if movegen.rules.takeback and len(ends) > 1:
        # Most such dead ends can be got out of, and the shallowest most easily.
        search = tally_search if movegen.rules.runs else best_first
        for end in sorted(ends, key=lambda end: len(end[2]) + len(end[3])):
            rest = yield from at_most(_BEST_FIRST_NODES, search(end, movegen))
            if isinstance(rest, list):
                return ends[end] + rest
    return True
