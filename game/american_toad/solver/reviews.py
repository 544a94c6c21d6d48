"""Which plays were missed, and where was the game lost?"""

from dataclasses import dataclass, field
from typing import Any

from ..game import Game
from ..moves import Move
from ..position import Position
from ..tasks import Task, run
from .blame import Blame, blaming
from .cache import Memory
from .key_moves import first_in_view, key_moves
from .misses import Misses, missing, with_fatal_miss
from .mistakes import Mistake, mistake
from .search.relaxed import Findings
from .verdicts import Verdict, check_budget

NODES = 250_000  # about 7.5 seconds in a browser
NATIVE_NODES = 2 * NODES  # and as long in CPython
_FIRST_LOOK = 60  # each takes at most one part in this many of the budget
_SPARE = 8  # one part in this many is kept to narrow a gap that does not close
_BLAME = 8  # one more part in this many may go on reshuffles


@dataclass(frozen=True, slots=True)
class Review:
    verdicts: list[Verdict]  # one for each position, from the deal on
    last_winnable: int | None  # the move count at the last position proven winnable
    blunder: int | None  # the index of the move proven to lose
    instead: Move | None  # what wins from `last_winnable`, unless the game stands there
    mistake: Mistake | None = None  # why the blunder loses
    blame: Blame | None = None  # whether the player could have known
    misses: Misses = field(default_factory=dict)
    key_moves: list[int] = field(default_factory=list)  # the indexes of those that were found

    @property
    def missed(self) -> list[int]:
        """The indexes of the draws and redeals that passed over a playable card."""
        return list(self.misses)

    def as_json(self) -> dict[str, Any]:
        return {
            "verdicts": self.verdicts,
            "last_winnable": self.last_winnable,
            "blunder": self.blunder,
            "instead": self.instead and str(self.instead),
            "mistake": self.mistake and self.mistake.as_json(),
            "blame": self.blame,
            "missed": self.missed,
            "missed_plays": [str(play) for play in self.misses.values()],
            "key_moves": self.key_moves,
        }

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Review":
        return cls(
            list(map(Verdict, data["verdicts"])),
            data["last_winnable"],
            data["blunder"],
            data["instead"] and Move.parse(data["instead"]),
            Mistake.from_json(data["mistake"]) if data.get("mistake") else None,
            data["blame"] and Blame(data["blame"]),
            dict(zip(data["missed"], map(Move.parse, data["missed_plays"]), strict=True)),
            data["key_moves"],
        )


def review(game: Game, *, nodes: int = NATIVE_NODES, memory: Memory | None = None) -> Review:
    """Which plays a game missed, which of its positions could be won, and which move lost it."""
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
    misses = yield from missing(game)
    if won < game.floor:
        return Review(verdicts, None, None, None, misses=misses)
    verdicts[: won + 1] = [Verdict.WINNABLE] * (won + 1)
    found = yield from key_moves(history[: won + 1], first_in_view(game))
    if won == game.move_count or lost > won + 1:
        instead = gap.win[0] if won < game.move_count else None
        return Review(verdicts, won, None, instead, misses=misses, key_moves=found)
    position, move, instead = history[won], game.moves[won], gap.win[0]
    misses = with_fatal_miss(game, misses, won, instead)
    blame = Blame.OVERLOOKED
    if won not in misses:
        blame = yield from blaming(position, move, nodes // _BLAME)
    why = mistake(position, move, gap.win)
    return Review(verdicts, won, won, instead, why, blame, misses, found)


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
