"""Where was the game lost?"""

from dataclasses import dataclass
from math import ceil

from ..game import Game
from ..moves import Move
from ..position import Position
from ..tasks import Task
from .memory import Memory
from .verdicts import Verdict, check_budget

REVIEW_NODES = 190_000  # about 7.5 seconds in a browser
_LOOKS = 1 / 30, 1 / 4  # the share of the budget that one position may take, in each round


@dataclass(frozen=True, slots=True)
class Review:
    verdicts: list[Verdict]  # one for each position, from the deal on
    last_winnable: int | None  # the move count at the last position proven winnable
    blunder: int | None  # the index of the move proven to throw the game away
    instead: Move | None  # what wins from `last_winnable`, unless the game stands there


def reviewing(
    game: Game, *, nodes: int = REVIEW_NODES, memory: Memory | None = None
) -> Task[Review]:
    check_budget(nodes=nodes)
    return _reviewing(game.positions, nodes, memory or Memory())


def _reviewing(history: list[Position], nodes: int, memory: Memory) -> Task[Review]:
    """All before a winnable position are winnable and all after a lost one lost, so bisect.

    Quick looks narrow the gap first, and the nodes left go to the positions that resisted.
    """
    left = nodes
    won, lost = -1, len(history)
    line: tuple[Move, ...] = ()
    for share in _LOOKS:
        undecided: list[int] = []
        while left and (index := _next_look(won, lost, undecided, len(history))) is not None:
            result = yield from memory.deciding(
                history[: index + 1], min(ceil(share * nodes), left)
            )
            left -= result.nodes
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
