"""What is already known: recent winning lines and lost positions, shared by all the aids."""

from collections import deque
from collections.abc import Sequence

from ..game import Game
from ..moves import Move
from ..position import Position
from ..tasks import Task
from .verdicts import SECONDS, Result, Verdict, solving

# Newest first. The newest line through a position holds all the positions after it too, so
# following this memory never goes round in a circle.
_lines: deque[tuple[dict[Position, int], tuple[Move, ...]]] = deque(maxlen=24)
_lost: deque[Position] = deque(maxlen=24)


def judging(game: Game) -> Task[Result]:
    """The verdict on a game as it stands: at once if it is on a known line, else in 2 seconds."""
    return deciding(game.positions, SECONDS)


def deciding(history: Sequence[Position], seconds: float) -> Task[Result]:
    """The verdict on the last of these positions, from memory if it can be."""
    if known := recall(history):
        return known
    position = history[-1]
    result = yield from solving(position, seconds=seconds)
    if result.verdict is Verdict.WINNABLE:
        remember((yield from tracing(position, result.moves)), result.moves)
    elif result.verdict is Verdict.LOST:
        _lost.appendleft(position)
    return result


def recall(history: Sequence[Position]) -> Result | None:
    for indexes, moves in _lines:
        if (index := indexes.get(history[-1])) is not None:
            return Result(Verdict.WINNABLE, moves[index:])
    if _lost and not set(_lost).isdisjoint(history):
        return Result(Verdict.LOST)
    return None


def tracing(position: Position, moves: Sequence[Move]) -> Task[dict[Position, int]]:
    """Each position on a line, with the index of the move to make there."""
    indexes = {position: 0}
    for index, move in enumerate(moves, 1):
        position = position.after(move)
        indexes[position] = index
        if index % 64 == 0:
            yield
    return indexes


def remember(indexes: dict[Position, int], moves: tuple[Move, ...]) -> None:
    _lines.appendleft((indexes, moves))


def forget() -> None:
    _lines.clear()
    _lost.clear()
