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
from .annealing import annealing
from .census import has_census
from .chancing import chancing
from .digging import digging
from .layout import Layout, Step, pack
from .lines import replaying, tidying
from .search import Findings, in_full, in_outline
from .steps import Stepper, stepper
from .tallies import in_tallies

SECONDS = 2.0
_NODES_A_SLICE = 32
_LATE_STOCK = 25
_FIRST_TURN = 400  # enough for the obvious win

_Search = Callable[[Layout, Stepper], Task[list[Step] | bool]]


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
    check_budget(seconds, nodes)
    return run(solving(position, seconds=seconds if nodes is None else None, nodes=nodes))


def solving(
    position: Position, *, seconds: float | None = None, nodes: int | None = None
) -> Task[Result]:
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
) -> Task[Result]:
    """`solving`, with what was found out from other positions of the same game."""
    deadline = monotonic() + (seconds or inf)
    start, rules = pack(position), stepper(position.rules)
    turns = searching(start, rules, findings)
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
        return Result(Verdict.UNKNOWN, nodes=spent)
    if isinstance(line, bool):
        return Result(Verdict.UNKNOWN if line else Verdict.LOST, nodes=spent)
    line = yield from tidying(start, line, rules)
    return Result(Verdict.WINNABLE, (yield from replaying(position, line)), spent)


def searching(
    start: Layout, rules: Stepper, findings: Findings | None = None
) -> Task[list[Step] | bool]:
    """A winning line, or False once a search proves there is none, or True if all give up."""
    outlining = partial(in_outline, findings=findings)
    shares = {
        (outlining if search is in_outline else search)(start, rules): share
        for search, share in _shares(start, rules).items()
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


def _shares(start: Layout, rules: Stepper) -> dict[_Search, int]:
    """The nodes that each search gets in a turn. Losses are rare until late in the first pass."""
    if not has_census(start, rules):
        return {in_full: 100}
    _, _, _, _, stock, redealt = start
    early = len(stock) > _LATE_STOCK and not redealt
    if rules.rules.takeback and rules.rules.runs:
        if early:
            return {chancing: 600, in_full: 10, in_tallies: 400}
        return {chancing: 200, in_full: 10, in_outline: 1000, in_tallies: 700}
    if rules.rules.takeback:
        if early:
            return {chancing: 600, in_full: 10, digging: 300}
        return {chancing: 400, in_full: 20, in_outline: 600, digging: 600}
    if early:
        return {chancing: 300, in_full: 10, in_outline: 80, annealing: 600}
    return {chancing: 30, in_full: 10, in_outline: 500, annealing: 200}
