"""How many deals can be won? Solves a range of them on several cores."""

import math
import multiprocessing
import signal
from collections.abc import Iterator
from functools import partial

from ..deals import deal
from ..rules import Rules
from ..solver import Verdict, solve

_Z = 1.959964  # 95% of a normal distribution lies within this many standard deviations


def survey(
    deals: range, rules: Rules, *, seconds: float, nodes: int | None = None, jobs: int = 1
) -> Iterator[tuple[int, Verdict]]:
    """Each deal's verdict, in the order that they are reached."""
    judge = partial(_judge, rules=rules, seconds=seconds, nodes=nodes)
    if jobs == 1:
        yield from map(judge, deals)
        return
    # Ctrl-C reaches every process. The workers ignore it, and leaving the pool ends them.
    with multiprocessing.Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap_unordered(judge, deals, chunksize=4)


def _judge(number: int, rules: Rules, seconds: float, nodes: int | None) -> tuple[int, Verdict]:
    return number, solve(deal(number, rules), seconds, nodes=nodes).verdict


def interval(winnable: int, unknown: int, total: int) -> tuple[float, float]:
    """Wilson's 95% interval for the share that can be won, whichever way the unknown ones fall."""
    return max(_wilson(winnable, total, -_Z), 0), min(_wilson(winnable + unknown, total, _Z), 1)


def _wilson(hits: int, total: int, z: float) -> float:
    spread = z * math.sqrt(hits * (total - hits) / total + z * z / 4)
    return (hits + z * z / 2 + spread) / (total + z * z)
