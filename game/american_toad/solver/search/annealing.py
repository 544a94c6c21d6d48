"""Finding the rare win: make the first relaxed move, and learn by trial which to hold back."""

from bisect import bisect_left
from math import exp
from random import Random

from ...tasks import Task
from ..model.move_generator import MoveGenerator
from ..model.packed import STOCK, WASTE, Packed, Step
from ..proofs.refinement import refining
from ..proofs.relaxation import PILE, Relaxed, RelaxedMove, is_cleared, relax, relaxed_moves

_TEMPERATURE = 0.4  # in cards left over: how much worse a try may be and still often be kept
_RELEASES = 0.35  # the share of tries that drop a hold, where the rest add one
_TRIES = 500  # before starting afresh
_LONGEST_HOLD, _LONGEST_SPACE = 100, 30  # in draws
_ANY_SPACE = WASTE, PILE, -1

# A move that is not made from one draw until another. A hold names a card and not a pile,
# so most still make sense when the game before them changes.
_Hold = tuple[int, int, RelaxedMove]
# Each position of a game: the draws so far, the move made from it, and whether that was a choice.
_Trace = list[tuple[int, Relaxed, RelaxedMove, bool]]


def annealing(start: Packed, movegen: MoveGenerator) -> Task[list[Step] | bool]:
    """A winning line. If there is none, this goes on for ever."""
    rng = Random(0)
    while True:
        trace, end = yield from _cooling(relax(start, movegen.rules), rng)
        if is_cleared(end):
            line, positions = [moment[2] for moment in trace], [moment[1] for moment in trace]
            filled = yield from refining(start, movegen, line, [*positions, end])
            if isinstance(filled, list):
                return filled


def _cooling(start: Relaxed, rng: Random) -> Task[tuple[_Trace, Relaxed]]:
    holds: list[_Hold] = []
    trace: _Trace = []
    end = yield from _playing(trace, 0, start, holds)
    for _ in range(_TRIES):
        if is_cleared(end):
            break
        other_holds, since = _varied(holds, trace, rng)
        # The game is the same up to that draw, so it is taken up from the move before.
        kept = max(bisect_left(trace, since, key=lambda moment: moment[0]) - 1, 0)
        other = trace[:kept]
        draws, position = trace[kept][:2] if trace else (0, start)
        other_end = yield from _playing(other, draws, position, other_holds)
        if rng.random() < exp(min(_cost(end) - _cost(other_end), 0) / _TEMPERATURE):
            holds, trace, end = other_holds, other, other_end
    return trace, end


def _varied(holds: list[_Hold], trace: _Trace, rng: Random) -> tuple[list[_Hold], int]:
    """One hold more or fewer, and the draw from which that matters."""
    choices = [moment for moment in trace if moment[3]]
    if holds and (not choices or rng.random() < _RELEASES):
        index = int(rng.random() * len(holds))
        return holds[:index] + holds[index + 1 :], holds[index][0]
    if not choices:
        return holds, 0
    draws, _, move, _ = choices[int(rng.random() * len(choices))]
    held, longest = (_ANY_SPACE, _LONGEST_SPACE) if move[1] == PILE else (move, _LONGEST_HOLD)
    return [*holds, (draws, draws + 1 + int(longest * rng.random() ** 2), held)], draws


def _playing(trace: _Trace, draws: int, position: Relaxed, holds: list[_Hold]) -> Task[Relaxed]:
    """Play on to the end, adding to the trace."""
    spans: dict[RelaxedMove, list[range]] = {}
    for since, until, move in holds:
        spans.setdefault(move, []).append(range(since, until))
    while True:
        yield
        options = relaxed_moves(position)
        for move, child in options:  # noqa: B007
            held = spans.get(_ANY_SPACE if move[1] == PILE else move)
            if not (held and options[1:] and any(draws in span for span in held)):
                break
        else:
            return position
        is_turn = STOCK in move[:2]
        trace.append((draws, position, move, len(options) > 1 and not is_turn))
        draws, position = draws + is_turn, child


def _cost(end: Relaxed) -> int:
    return 0 if is_cleared(end) else 1 + len(end[3]) + 2 * len(end[2])
