"""A cache of verdicts, so that judging, hints and the review search a position only once."""

from collections import deque
from collections.abc import Sequence

from ..game import Game
from ..moves import Move
from ..position import Position
from ..tasks import Task
from .search.relaxed import Findings
from .verdicts import SearchResult, Verdict, check_budget, deciding

NODES = 65_000  # about two seconds in a browser
_KEPT = 24


class Memory:
    """Recent winning lines and lost positions. One memory may serve any number of games."""

    def __init__(self) -> None:
        # Newest first. The newest line through a position holds all the positions after it too,
        # so following this memory never goes round in a circle.
        self._lines: deque[tuple[dict[Position, int], tuple[Move, ...]]] = deque(maxlen=_KEPT)
        self._lost: deque[Position] = deque(maxlen=_KEPT)

    def recall(self, history: Sequence[Position]) -> SearchResult | None:
        """The verdict on the last of these positions, if it is known."""
        for indexes, moves in self._lines:
            if (index := indexes.get(history[-1])) is not None:
                return SearchResult(Verdict.WINNABLE, moves[index:])
        if self._lost and not set(self._lost).isdisjoint(history):
            return SearchResult(Verdict.LOST)
        return None

    def deciding(
        self, history: Sequence[Position], nodes: int, findings: Findings | None = None
    ) -> Task[SearchResult]:
        """The verdict on the last of these positions, by a search if it is not known."""
        if known := self.recall(history):
            return known
        position = history[-1]
        result = yield from deciding(position, None, nodes, findings)
        if result.verdict is Verdict.WINNABLE:
            self.remember((yield from tracing(position, result.moves)), result.moves)
        elif result.verdict is Verdict.LOST:
            self._lost.appendleft(position)
        return result

    def remember(self, indexes: dict[Position, int], moves: tuple[Move, ...]) -> None:
        self._lines.appendleft((indexes, moves))


def judging(game: Game, *, nodes: int = NODES, memory: Memory | None = None) -> Task[SearchResult]:
    """The verdict on a game as it stands: at once if `memory` has it, else within `nodes`."""
    check_budget(nodes=nodes)
    return (memory or Memory()).deciding(game.positions, nodes)


def tracing(position: Position, moves: Sequence[Move]) -> Task[dict[Position, int]]:
    """Each position on a line, with the index of the move to make there."""
    indexes = {position: 0}
    for index, move in enumerate(moves, 1):
        position = position.after(move)
        indexes[position] = index
        if index % 64 == 0:
            yield
    return indexes
