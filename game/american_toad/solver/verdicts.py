"""Can a position be won? The searches take turns until one knows or the budget is spent."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from functools import partial
from math import inf
from time import monotonic

from ..moves import Move
from ..position import Position
from ..tasks import Task, at_most, run
from .model.move_generator import MoveGenerator, move_generator
from .model.packed import Packed, Step, pack
from .proofs.census import has_census
from .search.annealing import annealing
from .search.best_first import best_first
from .search.depth_first import depth_first
from .search.lines import replaying, tidying
from .search.playouts import playouts
from .search.relaxed import Findings, relaxed_search
from .search.tallies import tally_search

SECONDS = 2.0
_NODES_A_SLICE = 32
_LATE_STOCK = 25
_FIRST_TURN = 400  # enough for the obvious win

_Search = Callable[[Packed, MoveGenerator], Task[list[Step] | bool]]


class Verdict(StrEnum):
    WINNABLE = "winnable"
    LOST = "lost"
    UNKNOWN = "unknown"


@dataclass(frozen=True, slots=True)
class SearchResult:
    """`moves` win the game if it is winnable. `nodes` is the work that the search took."""

    verdict: Verdict
    moves: tuple[Move, ...] = ()
    nodes: int = 0


def solve(
    position: Position, seconds: float = SECONDS, *, nodes: int | None = None
) -> SearchResult:
    """Search for so long. `nodes` replaces the clock, and gives one answer on every machine."""
    check_budget(seconds, nodes)
    return run(solving(position, seconds=seconds if nodes is None else None, nodes=nodes))


def solving(
    position: Position, *, seconds: float | None = None, nodes: int | None = None
) -> Task[SearchResult]:
    """`solve` as a task. It stops at whichever budget ends first; with none, after 2 seconds.

    The time for which it is paused does not count.
    """
    check_budget(seconds, nodes)
    return deciding(position, SECONDS if seconds is None and nodes is None else seconds, nodes)


def check_budget(seconds: object = None, nodes: object = None) -> None:
    is_time = isinstance(seconds, int | float) and not isinstance(seconds, bool)
    if seconds is not None and not (is_time and 0 < seconds < inf):  # type: ignore[operator]
        raise ValueError(f"seconds must be a number above zero, not {seconds!r}")
    if nodes is not None and not (type(nodes) is int and nodes > 0):
        raise ValueError(f"nodes must be a whole number above zero, not {nodes!r}")


def deciding(
    position: Position, seconds: float | None, nodes: int | None, findings: Findings | None = None
) -> Task[SearchResult]:
    """`solving`, with what was found out from other positions of the same game."""
    deadline = monotonic() + (seconds or inf)
    start, movegen = pack(position), move_generator(position.rules)
    turns = searching(start, movegen, findings)
    spent = 0
    try:
        while spent != nodes:
            next(turns)
            spent += 1
            if spent % _NODES_A_SLICE == 0:
                left = deadline - monotonic()
                if left < 0:
                    break
                yield
                deadline = monotonic() + left
    except StopIteration as end:
        line = end.value
    else:
        return SearchResult(Verdict.UNKNOWN, nodes=spent)
    if isinstance(line, bool):
        return SearchResult(Verdict.UNKNOWN if line else Verdict.LOST, nodes=spent)
    line = yield from tidying(start, line, movegen)
    return SearchResult(Verdict.WINNABLE, (yield from replaying(position, line)), spent)


def searching(
    start: Packed, movegen: MoveGenerator, findings: Findings | None = None
) -> Task[list[Step] | bool]:
    """A winning line, or False once a search proves there is none, or True if all give up."""
    relaxed_with_findings = partial(relaxed_search, findings=findings)
    shares = {
        (relaxed_with_findings if search is relaxed_search else search)(start, movegen): share
        for search, share in _shares(start, movegen).items()
    }
    turn = _FIRST_TURN
    while shares:
        for search, share in list(shares.items()):
            found = yield from at_most(turn or share, search)
            if found is True:
                del shares[search]
            elif found is not None:
                return found
            turn = 0
    return True


def _shares(start: Packed, movegen: MoveGenerator) -> dict[_Search, int]:
    """The nodes that each search gets in a turn. Losses are rare until late in the first pass."""
    if not has_census(start, movegen):
        return {depth_first: 100}
    _, _, _, _, stock, redealt = start
    early = len(stock) > _LATE_STOCK and not redealt
    if movegen.rules.takeback and movegen.rules.runs:
        if early:
            return {playouts: 600, depth_first: 10, tally_search: 400}
        return {playouts: 200, depth_first: 10, relaxed_search: 1000, tally_search: 700}
    if movegen.rules.takeback:
        if early:
            return {playouts: 600, depth_first: 10, best_first: 300}
        return {playouts: 400, depth_first: 20, relaxed_search: 600, best_first: 600}
    if early:
        return {playouts: 300, depth_first: 10, relaxed_search: 80, annealing: 600}
    return {playouts: 30, depth_first: 10, relaxed_search: 500, annealing: 200}
