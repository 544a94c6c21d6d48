"""Can a position be won? The searches take turns until one knows or the budget is spent."""

from dataclasses import dataclass
from enum import StrEnum
from time import monotonic

from ..moves import Move
from ..position import Position
from ..tasks import Task, run
from .annealing import annealing
from .layout import Layout, Step, pack
from .lines import replaying, tidying
from .search import in_full, in_outline
from .steps import Stepper, stepper

SECONDS = 2.0
_NODES_A_SLICE = 32
_FIRST_TURN = 400  # enough for the obvious win
# Nodes a turn for the full search, the outline and annealing: in the first pass, then the last.
_SHARES = (30, 100, 900), (60, 600, 300)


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
    turns = _turns(start, rules)
    spent = 0
    try:
        while spent != nodes:
            next(turns)
            spent += 1
            if spent % _NODES_A_SLICE == 0:
                yield
                if deadline is not None and monotonic() > deadline:
                    break
    except StopIteration as end:
        line = end.value
    else:
        return Result(Verdict.UNKNOWN, nodes=spent)
    if line is None:
        return Result(Verdict.LOST, nodes=spent)
    line = yield from tidying(start, line, rules)
    return Result(Verdict.WINNABLE, (yield from replaying(position, line)), spent)


def _turns(start: Layout, rules: Stepper) -> Task[list[Step] | None]:
    """A winning line, or None once a search proves that there is none."""
    searches = in_full(start, rules), in_outline(start, rules), annealing(start, rules)
    shares = dict(zip(searches, _SHARES[start[5]], strict=True))
    turn = _FIRST_TURN
    while True:
        for search, share in list(shares.items()):
            try:
                for _ in range(turn or share):
                    yield next(search)
            except StopIteration as end:
                if end.value is not True:
                    return None if end.value is False else list(end.value)
                del shares[search]
            turn = 0
