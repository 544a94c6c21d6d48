"""The page's end of the solver's worker. A message is `[number, job or answer]` in JSON.

A null job cancels its number, and a null answer is only a sign of life.
"""

import itertools
import json
from collections.abc import Callable
from typing import NamedTuple

from ..ports import Cancel, Clock, Worker
from ..slices import sliced
from .jobs import Answer, Job, Jobs

TIMEOUT = 1.5  # seconds of silence, after which the page does the worker's jobs itself


class _Request(NamedTuple):
    job: Job
    then: Callable[[Answer], None]


class SolverClient:
    """A worker that falls silent gets no more jobs until it is heard again."""

    def __init__(self, worker: Worker, clock: Clock) -> None:
        self._worker, self._clock = worker, clock
        self._jobs = Jobs()
        self._numbers = itertools.count(1)
        self._in_worker: dict[int, _Request] = {}
        self._here: dict[int, Cancel] = {}
        self._silent = False
        self._stop_watching: Cancel | None = None
        worker.listen(self._hear)

    def ask(self, job: Job, then: Callable[[Answer], None]) -> Cancel:
        """Once cancelled, the answer never arrives."""
        number = next(self._numbers)
        if self._silent:
            self._do_here(number, _Request(job, then))
        else:
            self._in_worker[number] = _Request(job, then)
            self._worker.post(json.dumps([number, job]))
            self._watch()
        return lambda: self._cancel(number)

    def _cancel(self, number: int) -> None:
        if self._in_worker.pop(number, None):
            self._worker.post(json.dumps([number, None]))
        if cancel := self._here.pop(number, None):
            cancel()

    def _hear(self, text: str) -> None:
        number, answer = json.loads(text)
        request = None if answer is None else self._in_worker.pop(number, None)
        if self._stop_watching:
            self._stop_watching()
        self._silent, self._stop_watching = False, None
        self._watch()
        if request:
            request.then(answer)

    def _watch(self) -> None:
        if self._in_worker and not self._stop_watching:
            self._stop_watching = self._clock.later(TIMEOUT, self._take_over)

    def _take_over(self) -> None:
        self._silent, self._stop_watching = True, None
        for number, request in list(self._in_worker.items()):
            self._cancel(number)
            self._do_here(number, request)

    def _do_here(self, number: int, request: _Request) -> None:
        def done(answer: Answer) -> None:
            del self._here[number]
            request.then(answer)

        self._here[number] = sliced(self._jobs.doing(request.job), self._clock, done)
