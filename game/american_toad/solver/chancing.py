"""Finding the easy win: the obvious game, and then others with a few moves overlooked."""

from random import Random

from ..tasks import Task, at_most
from .layout import Layout, Step
from .player import playing
from .search import in_full
from .steps import Stepper

_GAMES = 30
_MOST_OVERLOOKED = 0.15
_ENDGAME_NODES = 150


def chancing(start: Layout, rules: Stepper) -> Task[list[Step] | bool]:
    """A winning line, or True if none is found."""
    luck = Random(0)
    for game in range(_GAMES):
        line, end = [], start
        for step, layout in playing(start, rules, game and _MOST_OVERLOOKED * luck.random(), luck):
            yield
            line.append(step)
            end = layout
        rest = yield from at_most(_ENDGAME_NODES, in_full(end, rules))
        if isinstance(rest, list):
            return line + rest
    return True
