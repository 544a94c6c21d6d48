"""Can a position be won? The searches take turns until one knows or the budget is spent."""

from dataclasses import dataclass
from enum import StrEnum
from time import monotonic

from ..moves import Move
from ..position import Position
from ..tasks import Task, run
from .layout import pack
from .lines import replaying, tidying
from .search import depth_first
from .steps import stepper

SECONDS = 2.0
_NODES_A_SLICE = 32


class Verdict(StrEnum):
    WINNABLE = "winnable"
    LOST = "lost"
    UNKNOWN = "unknown"


@dataclass(frozen=True, slots=True)
class Result:
    """`moves` win the game if it is winnable. `nodes` is the work that the search took."""

    verdict: Verdict
    moves: tuple[Move, ...] = ()
    nodes: int = 0


def solve(position: Position, seconds: float = SECONDS, *, nodes: int | None = None) -> Result:
    """Search for so long. `nodes` replaces the clock, and gives one answer on every machine."""
    _check(seconds, nodes)
    return run(solving(position, seconds=seconds if nodes is None else None, nodes=nodes))


def solving(
    position: Position, *, seconds: float | None = None, nodes: int | None = None
) -> Task[Result]:
    """`solve` as a task. It stops at whichever budget ends first; with none, after 2 seconds."""
    _check(seconds, nodes)
    return _solving(position, SECONDS if seconds is None and nodes is None else seconds, nodes)


def _check(seconds: object, nodes: object) -> None:
    is_time = isinstance(seconds, int | float) and not isinstance(seconds, bool)
    if seconds is not None and not (is_time and 0 < seconds < float("inf")):  # type: ignore[operator]
        raise ValueError(f"seconds must be a number above zero, not {seconds!r}")
    if nodes is not None and not (type(nodes) is int and nodes > 0):
        raise ValueError(f"nodes must be a whole number above zero, not {nodes!r}")


def _solving(position: Position, seconds: float | None, nodes: int | None) -> Task[Result]:
    deadline = None if seconds is None else monotonic() + seconds
    start, rules = pack(position), stepper(position.rules)
    search = depth_first(start, rules)
    spent = 0
    try:
        while spent != nodes:
            next(search)
            spent += 1
            if spent % _NODES_A_SLICE == 0:
                yield
                if deadline is not None and monotonic() > deadline:
                    break
    except StopIteration as end:
        answer = end.value
    else:
        return Result(Verdict.UNKNOWN, nodes=spent)
    if isinstance(answer, bool):
        return Result(Verdict.UNKNOWN if answer else Verdict.LOST, nodes=spent)
    line = yield from tidying(start, answer, rules)
    return Result(Verdict.WINNABLE, (yield from replaying(position, line)), spent)
