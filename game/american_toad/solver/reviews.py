"""Where was the game lost?"""

from dataclasses import dataclass, field
from typing import Any

from ..game import Game
from ..moves import Move
from ..position import Position
from ..tasks import Task, run
from .cache import Memory
from .mistakes import Mistake, mistake
from .search.relaxed import Findings
from .verdicts import Verdict, check_budget

NODES = 250_000  # about 7.5 seconds in a browser
NATIVE_NODES = 2 * NODES  # and as long in CPython
_FIRST_LOOK = 60  # each takes at most one part in this many of the budget
_SPARE = 8  # one part in this many is kept to narrow a gap that does not close


@dataclass(frozen=True, slots=True)
class Review:
    verdicts: list[Verdict]  # one for each position, from the deal on
    last_winnable: int | None  # the move count at the last position proven winnable
    blunder: int | None  # the index of the move proven to throw the game away
    instead: Move | None  # what wins from `last_winnable`, unless the game stands there
    mistake: Mistake | None = None  # why the blunder loses

    def as_json(self) -> dict[str, Any]:
        return {
            "verdicts": self.verdicts,
            "last_winnable": self.last_winnable,
            "blunder": self.blunder,
            "instead": self.instead and str(self.instead),
            "mistake": self.mistake and self.mistake.as_json(),
        }

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Review":
        return cls(
            list(map(Verdict, data["verdicts"])),
            data["last_winnable"],
            data["blunder"],
            data["instead"] and Move.parse(data["instead"]),
            Mistake.from_json(data["mistake"]) if data.get("mistake") else None,
        )


def review(game: Game, *, nodes: int = NATIVE_NODES, memory: Memory | None = None) -> Review:
    """Which of a game's positions could be won, and which move threw it away."""
    return run(reviewing(game, nodes=nodes, memory=memory))


def reviewing(game: Game, *, nodes: int = NODES, memory: Memory | None = None) -> Task[Review]:
    """`review` as a task. It looks at no position behind the game's floor."""
    check_budget(nodes=nodes)
    return _reviewing(game.copy(), nodes, memory or Memory())


def _reviewing(game: Game, nodes: int, memory: Memory) -> Task[Review]:
    history = game.positions
    gap = _Gap(history, memory, nodes, won=game.floor - 1, lost=len(history))
    yield from gap.bisecting(nodes // _FIRST_LOOK)
    yield from gap.walking_back(spare=nodes // _SPARE)
    yield from gap.bisecting(nodes // _SPARE // 3)
    won, lost = gap.won, gap.lost
    verdicts = [Verdict.UNKNOWN] * lost + [Verdict.LOST] * (len(history) - lost)
    if won < game.floor:
        return Review(verdicts, None, None, None)
    verdicts[: won + 1] = [Verdict.WINNABLE] * (won + 1)
    if won == game.move_count:
        return Review(verdicts, won, None, None)
    if lost > won + 1:
        return Review(verdicts, won, None, gap.win[0])
    return Review(verdicts, won, won, gap.win[0], mistake(history[won], game.moves[won], gap.win))


@dataclass
class _Gap:
    """Between the last position proven winnable and the first proven lost.

    All before a winnable position are winnable, and all after a lost one lost.
    """

    history: list[Position]
    memory: Memory
    nodes: int  # still to spend
    won: int
    lost: int
    win: tuple[Move, ...] = ()  # from `won`
    findings: Findings = field(default_factory=Findings)

    def walking_back(self, spare: int) -> Task[None]:
        """Only the position before the first lost one can show the losing move, won or lost."""
        while self.nodes > spare and self.lost - self.won > 1:
            if not (yield from self._deciding(self.lost - 1, self.nodes - spare)):
                return

    def bisecting(self, most: int) -> Task[None]:
        undecided: list[int] = []
        while self.nodes:
            if (index := _next_look(self.won, self.lost, undecided, len(self.history))) is None:
                return
            if not (yield from self._deciding(index, most)):
                undecided.append(index)

    def _deciding(self, index: int, most: int) -> Task[bool]:
        budget = max(min(most, self.nodes), 1)
        result = yield from self.memory.deciding(self.history[: index + 1], budget, self.findings)
        self.nodes -= result.nodes
        if result.verdict is Verdict.WINNABLE:
            self.won, self.win = index, result.moves
        elif result.verdict is Verdict.LOST:
            self.lost = index
        return result.verdict is not Verdict.UNKNOWN


def _next_look(won: int, lost: int, undecided: list[int], size: int) -> int | None:
    """The last position, and then the middle of the wider gap beside those left undecided."""
    if won < size - 1 and lost == size and not undecided:
        return size - 1
    inside = [index for index in undecided if won < index < lost]
    gaps = [(won, min(inside)), (max(inside), lost)] if inside else [(won, lost)]
    low, high = max(gaps, key=lambda gap: gap[1] - gap[0])
    return (low + high) // 2 if high - low > 1 else None
