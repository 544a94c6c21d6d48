"""How many deals can be won? Solves a range of them on several cores."""

import math
import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Executor, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from itertools import islice
from threading import Thread

from ..deals import deal
from ..rules import Rules
from ..solver import Verdict, solve
from .errors import CommandError

_Judged = tuple[int, Verdict]

_AHEAD = 4  # deals in hand for each worker
_Z = 1.959964  # 95% of a normal distribution lies within this many standard deviations


def survey(
    deals: range, rules: Rules, *, seconds: float, nodes: int | None = None, jobs: int = 1
) -> Iterator[_Judged]:
    """Each deal's verdict, in the order that they are reached."""
    judge = partial(_judge, rules=rules, seconds=seconds, nodes=nodes)
    if jobs == 1:
        yield from map(judge, deals)
        return
    try:
        with ProcessPoolExecutor(jobs, initializer=_start_worker) as pool:
            yield from _shared_out(judge, iter(deals), pool, _AHEAD * jobs)
    except BrokenProcessPool:
        raise CommandError(
            "A worker process was killed, perhaps for want of memory. Try fewer --jobs"
        ) from None
    except OSError as error:
        raise CommandError(f"Cannot start {jobs} processes: {error.strerror}") from None


def _shared_out(
    judge: Callable[[int], _Judged], deals: Iterator[int], pool: Executor, ahead: int
) -> Iterator[_Judged]:
    """Only a few deals are handed out at a time, since a range may hold 10^20."""
    try:
        busy = {pool.submit(judge, number) for number in islice(deals, ahead)}
        while busy:
            done, busy = wait(busy, return_when=FIRST_COMPLETED)
            busy |= {pool.submit(judge, number) for number in islice(deals, len(done))}
            yield from (future.result() for future in done)
    except BaseException:
        for worker in multiprocessing.active_children():
            worker.kill()  # or the pool would wait for its search to end
        raise


def _start_worker() -> None:
    """A worker leaves Ctrl-C to its parent, and ends with that parent, however that ends."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _judge(number: int, rules: Rules, seconds: float, nodes: int | None) -> _Judged:
    return number, solve(deal(number, rules), seconds, nodes=nodes).verdict


def interval(winnable: int, unknown: int, total: int) -> tuple[float, float]:
    """Wilson's 95% interval for the share that can be won, whichever way the unknown ones fall."""
    return max(_wilson(winnable, total, -_Z), 0), min(_wilson(winnable + unknown, total, _Z), 1)


def _wilson(hits: int, total: int, z: float) -> float:
    spread = z * math.sqrt(hits * (total - hits) / total + z * z / 4)
    return (hits + z * z / 2 + spread) / (total + z * z)
