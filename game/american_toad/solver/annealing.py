"""Finding the rare win: make the first move in outline, and learn by trial which to hold back."""

from bisect import bisect_left
from math import exp
from random import Random

from ..tasks import Task
from .filling import filling_in
from .layout import STOCK, WASTE, Layout, Step
from .outlines import PILE, Outline, Stroke, is_cleared, outline, strokes
from .steps import Stepper

_TEMPERATURE = 0.4  # in cards left over: how much worse a try may be and still often be kept
_RELEASES = 0.35  # the share of tries that drop a hold, where the rest add one
_TRIES = 500  # before starting afresh
_LONGEST_HOLD, _LONGEST_SPACE = 100, 30  # in draws
_ANY_SPACE = WASTE, PILE, -1

# A stroke that is not made from one draw until another. Holds name cards and not piles, so most
# of them still make sense when the game before them changes.
_Hold = tuple[int, int, Stroke]
# Each outline of a game: the draws so far, the stroke made from it, and whether that was a choice.
_Trace = list[tuple[int, Outline, Stroke, bool]]


def annealing(start: Layout, rules: Stepper) -> Task[list[Step] | bool]:
    """A winning line. If there is none, this goes on for ever."""
    luck = Random(0)
    while True:
        trace, end = yield from _cooling(outline(start, rules.rules), luck)
        if is_cleared(end):
            line, outlines = [moment[2] for moment in trace], [moment[1] for moment in trace]
            filled = yield from filling_in(start, rules, line, [*outlines, end])
            if isinstance(filled, list):
                return filled


def _cooling(start: Outline, luck: Random) -> Task[tuple[_Trace, Outline]]:
    holds: list[_Hold] = []
    trace: _Trace = []
    end = yield from _playing(trace, 0, start, holds)
    for _ in range(_TRIES):
        if is_cleared(end):
            break
        other_holds, since = _varied(holds, trace, luck)
        # The game is the same up to that draw, so it is taken up from the move before.
        kept = max(bisect_left(trace, since, key=lambda moment: moment[0]) - 1, 0)
        other = trace[:kept]
        draws, position = trace[kept][:2] if trace else (0, start)
        other_end = yield from _playing(other, draws, position, other_holds)
        if luck.random() < exp(min(_cost(end) - _cost(other_end), 0) / _TEMPERATURE):
            holds, trace, end = other_holds, other, other_end
    return trace, end


def _varied(holds: list[_Hold], trace: _Trace, luck: Random) -> tuple[list[_Hold], int]:
    """One hold more or fewer, and the draw from which that matters."""
    choices = [moment for moment in trace if moment[3]]
    if holds and (not choices or luck.random() < _RELEASES):
        index = int(luck.random() * len(holds))
        return holds[:index] + holds[index + 1 :], holds[index][0]
    if not choices:
        return holds, 0
    draws, _, stroke, _ = choices[int(luck.random() * len(choices))]
    held, longest = (_ANY_SPACE, _LONGEST_SPACE) if stroke[1] == PILE else (stroke, _LONGEST_HOLD)
    return [*holds, (draws, draws + 1 + int(longest * luck.random() ** 2), held)], draws


def _playing(trace: _Trace, draws: int, position: Outline, holds: list[_Hold]) -> Task[Outline]:
    """Play on to the end, adding to the trace."""
    spans: dict[Stroke, list[range]] = {}
    for since, until, stroke in holds:
        spans.setdefault(stroke, []).append(range(since, until))
    while True:
        yield
        options = strokes(position)
        for stroke, child in options:  # noqa: B007
            held = spans.get(_ANY_SPACE if stroke[1] == PILE else stroke)
            if not (held and options[1:] and any(draws in span for span in held)):
                break
        else:
            return position
        is_turn = STOCK in stroke[:2]
        trace.append((draws, position, stroke, len(options) > 1 and not is_turn))
        draws, position = draws + is_turn, child


def _cost(end: Outline) -> int:
    return 0 if is_cleared(end) else 1 + len(end[3]) + 2 * len(end[2])
