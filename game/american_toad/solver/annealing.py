"""Finding the rare win: play the obvious moves, and learn by trial which ones to hold back."""

from bisect import bisect_left
from math import exp
from random import Random

from ..tasks import Task
from .layout import HOME, STOCK, WASTE, Layout, Step, is_won
from .steps import Stepper, after

TEMPERATURE = 1.0  # in cards left over: how much worse a try may be and still often be kept
_RELEASES = 0.3  # the share of tries that drop a hold, where the rest add one
_RESERVE_COST = 2
_TRIES = 1000  # before starting afresh
_LONGEST_HOLD, _LONGEST_SPACE = 100, 30  # in draws
_ANY_SPACE = -1

# A sort of move that is not made from one draw until another. Holds name cards and not piles,
# so most of them still make sense when the game before them changes.
_Hold = tuple[int, int, int]
# Each layout of a game, after the number of draws so far and before the step taken from it.
_Trace = list[tuple[int, Layout, Step]]


def annealing(start: Layout, rules: Stepper) -> Task[list[Step]]:
    """A winning line. If there is none, this goes on for ever."""
    luck = Random(0)
    while True:
        holds: list[_Hold] = []
        trace: _Trace = []
        end = yield from _playing(trace, 0, start, rules, holds)
        for _ in range(_TRIES):
            if is_won(end):
                return [step for _, _, step in trace]
            other_holds, since = _varied(holds, trace, luck)
            kept = bisect_left(trace, since, key=lambda moment: moment[0])
            other = trace[:kept]
            draws, layout = trace[kept][:2] if kept < len(trace) else (0, start)
            if kept == len(trace):
                other = []
            other_end = yield from _playing(other, draws, layout, rules, other_holds)
            if luck.random() < exp(min(_cost(end) - _cost(other_end), 0) / TEMPERATURE):
                holds, trace, end = other_holds, other, other_end


def _varied(holds: list[_Hold], trace: _Trace, luck: Random) -> tuple[list[_Hold], int]:
    """One hold more or fewer, and the draw from which that matters."""
    moves = [moment for moment in trace if STOCK not in moment[2][:2]]
    if holds and (not moves or luck.random() < _RELEASES):
        index = int(luck.random() * len(holds))
        return holds[:index] + holds[index + 1 :], holds[index][0]
    if not moves:
        return holds, 0
    draws, layout, step = moves[int(luck.random() * len(moves))]
    sort = _sort(step, layout)
    longest = _LONGEST_SPACE if sort == _ANY_SPACE else _LONGEST_HOLD
    return [*holds, (draws, draws + 1 + int(longest * luck.random() ** 2), sort)], draws


def _sort(step: Step, layout: Layout) -> int:
    source, target, _, card = step
    if target != HOME and not layout[0][target]:
        return _ANY_SPACE
    return 4 * card + 2 * (source == WASTE) + (target == HOME)


def _playing(
    trace: _Trace, draws: int, layout: Layout, rules: Stepper, holds: list[_Hold]
) -> Task[Layout]:
    """Play on to the end, adding to the trace."""
    held: dict[int, list[_Hold]] = {}
    for hold in holds:
        if hold[1] > draws:
            held.setdefault(hold[2], []).append(hold)
    while True:
        step = turn = rules.turn(layout)
        for seen in rules.obvious(layout) if turn else rules.promising(layout):
            spans = held.get(_sort(seen, layout))
            if not spans or not any(since <= draws < until for since, until, _ in spans):
                step = seen
                break
        if step is None:
            return layout
        trace.append((draws, layout, step))
        draws += step is turn
        layout = after(layout, step)
        if len(trace) % 3 == 0:
            yield


def _cost(layout: Layout) -> int:
    return 0 if is_won(layout) else 1 + len(layout[3]) + _RESERVE_COST * len(layout[2])
