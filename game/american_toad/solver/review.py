"""Where was the game lost?"""

from dataclasses import dataclass
from time import monotonic

from ..game import Game
from ..moves import Move
from ..position import Position
from ..tasks import Task
from .plans import deciding
from .verdicts import SECONDS, Verdict

_SECONDS_IN_ALL = 7.5
_FIRST_LOOK = 0.25


@dataclass(frozen=True, slots=True)
class Review:
    verdicts: list[Verdict]  # one for each position, from the deal on
    last_winnable: int | None  # the move count at the last position proven winnable
    blunder: int | None  # the index of the move proven to throw the game away
    instead: Move | None  # what wins from `last_winnable`, unless the game stands there


def reviewing(game: Game) -> Task[Review]:
    return _reviewing(game.positions)


def _reviewing(history: list[Position]) -> Task[Review]:
    """All before a winnable position are winnable and all after a lost one lost, so bisect.

    Quick looks narrow the gap first, and the time left goes to the positions that resisted.
    """
    deadline = monotonic() + _SECONDS_IN_ALL
    won, lost = -1, len(history)
    line: tuple[Move, ...] = ()
    for seconds in (_FIRST_LOOK, SECONDS):
        undecided: list[int] = []
        while (index := _next_look(won, lost, undecided, len(history))) is not None:
            if (left := deadline - monotonic()) <= 0:
                break
            result = yield from deciding(history[: index + 1], min(seconds, left))
            if result.verdict is Verdict.WINNABLE:
                won, line = index, result.moves
            elif result.verdict is Verdict.LOST:
                lost = index
            else:
                undecided.append(index)
    verdicts = [Verdict.WINNABLE] * (won + 1) + [Verdict.UNKNOWN] * (lost - won - 1)
    verdicts += [Verdict.LOST] * (len(history) - lost)
    moved_on = 0 <= won < len(history) - 1
    return Review(
        verdicts,
        last_winnable=won if won >= 0 else None,
        blunder=won if moved_on and lost == won + 1 else None,
        instead=line[0] if moved_on else None,
    )


def _next_look(won: int, lost: int, undecided: list[int], size: int) -> int | None:
    """The last position, and then the middle of the wider gap beside those left undecided."""
    if won < size - 1 and lost == size and not undecided:
        return size - 1
    inside = [index for index in undecided if won < index < lost]
    gaps = [(won, min(inside)), (max(inside), lost)] if inside else [(won, lost)]
    low, high = max(gaps, key=lambda gap: gap[1] - gap[0])
    return (low + high) // 2 if high - low > 1 else None
