"""Is the game lost? A bounded search for any progress once the stock is used up."""

from collections import deque
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace

from .position import Position
from .tasks import Task

BOUND = 2000  # positions expanded before a search gives up


def lost(history: Sequence[Position]) -> Task[bool]:
    """Whether a game is lost, given every position that it has passed through."""
    if not history[-1].won:
        for position in _loss_candidates(history):
            if (yield from _can_progress(position)) is False:
                return True
    return False


def stuck(position: Position) -> Task[bool]:
    """Whether there is no useful move, short of taking cards back from the foundations."""
    if position.won or position.stock_move:
        return False
    forwards_only = replace(position, rules=replace(position.rules, takeback=False))
    return not (yield from _can_progress(forwards_only))


def _loss_candidates(history: Sequence[Position]) -> Iterator[Position]:
    """The positions at which the game may have been lost, latest first.

    A lost game stays lost, although taking a card back and returning it looks like progress.
    After a loss no waste or reserve card moves and the foundations never hold more, so only
    the last position at each greater height needs a search.
    """
    most = -1
    for position in reversed(history):
        if position.stock_move or _to_play(position) != _to_play(history[-1]):
            return
        if position.home > most:
            most = position.home
            yield position


def _can_progress(start: Position) -> Task[bool | None]:
    """Whether any sequence of moves makes progress. None if the search hits its bound."""
    to_play, home = _to_play(start), start.home
    seen, queue = {_shape(start)}, deque([start])
    for _ in range(BOUND):
        position = queue.popleft()
        for move in position.legal_moves():
            after = position.after(move)
            if _to_play(after) < to_play or after.home > home:
                return True
            if (shape := _shape(after)) not in seen:
                seen.add(shape)
                queue.append(after)
        if not queue:
            return False
        yield
    return None


def _to_play(position: Position) -> int:
    return len(position.waste) + len(position.reserve)


def _shape(position: Position) -> Hashable:
    """The order of piles is immaterial, and the tableau implies what the foundations hold."""
    return tuple(sorted(position.tableau))
