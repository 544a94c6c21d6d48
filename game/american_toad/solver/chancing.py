"""Finding the easy win: the obvious game, and then others with a few moves overlooked."""

from random import Random

from ..tasks import Task, at_most
from .digging import digging
from .layout import Layout, Step
from .player import playing
from .search import in_full
from .steps import Stepper
from .tallies import in_tallies

_GAMES = 30
_MOST_OVERLOOKED = 0.15
_ENDGAME_NODES = 150
_DIGGING_NODES = 3000


def chancing(start: Layout, rules: Stepper) -> Task[list[Step] | bool]:
    """A winning line, or True if none is found."""
    luck = Random(0)
    ends: dict[Layout, list[Step]] = {}
    for game in range(_GAMES):
        line, end = [], start
        for step, layout in playing(start, rules, game and _MOST_OVERLOOKED * luck.random(), luck):
            yield
            line.append(step)
            end = layout
        if end not in ends:
            ends[end] = line
            rest = yield from at_most(_ENDGAME_NODES, in_full(end, rules))
            if isinstance(rest, list):
                return line + rest
    if rules.rules.takeback and len(ends) > 1:
        # Most such dead ends can be dug out, and the shallowest most easily.
        dig = in_tallies if rules.rules.runs else digging
        for end in sorted(ends, key=lambda end: len(end[2]) + len(end[3])):
            rest = yield from at_most(_DIGGING_NODES, dig(end, rules))
            if isinstance(rest, list):
                return ends[end] + rest
    return True
