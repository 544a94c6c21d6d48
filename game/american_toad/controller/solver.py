"""Both ends of the line to the solver's worker. A message is `[ticket, job or answer]` in JSON.

A null job cancels its ticket, and a null answer is only a sign of life.
"""

import itertools
import json
from collections.abc import Callable
from typing import NamedTuple

from ..tasks import Task
from .jobs import Answer, Job, Jobs
from .ports import Cancel, Clock, Worker
from .slices import sliced

PATIENCE = 1.5  # seconds of silence, after which the page does the worker's jobs itself
_PULSE = 0.25


class _Errand(NamedTuple):
    job: Job
    then: Callable[[Answer], None]


class Solver:
    """The page's end. A worker that falls silent gets no more jobs until it is heard again."""

    def __init__(self, worker: Worker, clock: Clock) -> None:
        self._worker, self._clock = worker, clock
        self._jobs = Jobs()
        self._tickets = itertools.count(1)
        self._away: dict[int, _Errand] = {}
        self._here: dict[int, Cancel] = {}
        self._silent = False
        self._stop_watching: Cancel | None = None
        worker.listen(self._hear)

    def ask(self, job: Job, then: Callable[[Answer], None]) -> Cancel:
        """Once cancelled, the answer never arrives."""
        ticket = next(self._tickets)
        if self._silent:
            self._do_here(ticket, _Errand(job, then))
        else:
            self._away[ticket] = _Errand(job, then)
            self._worker.post(json.dumps([ticket, job]))
            self._watch()
        return lambda: self._cancel(ticket)

    def _cancel(self, ticket: int) -> None:
        if self._away.pop(ticket, None):
            self._worker.post(json.dumps([ticket, None]))
        if cancel := self._here.pop(ticket, None):
            cancel()

    def _hear(self, text: str) -> None:
        ticket, answer = json.loads(text)
        errand = None if answer is None else self._away.pop(ticket, None)
        if self._stop_watching:
            self._stop_watching()
        self._silent, self._stop_watching = False, None
        self._watch()
        if errand:
            errand.then(answer)

    def _watch(self) -> None:
        if self._away and not self._stop_watching:
            self._stop_watching = self._clock.later(PATIENCE, self._take_over)

    def _take_over(self) -> None:
        self._silent, self._stop_watching = True, None
        for ticket, errand in list(self._away.items()):
            self._cancel(ticket)
            self._do_here(ticket, errand)

    def _do_here(self, ticket: int, errand: _Errand) -> None:
        def done(answer: Answer) -> None:
            del self._here[ticket]
            errand.then(answer)

        self._here[ticket] = sliced(self._jobs.doing(errand.job), self._clock, done)


class Service:
    """The worker's end."""

    def __init__(self, post: Callable[[str], object], clock: Clock) -> None:
        self._post, self._clock = post, clock
        self._jobs = Jobs()
        self._running: dict[int, Cancel] = {}

    def hear(self, text: str) -> None:
        ticket, job = json.loads(text)
        if job:
            task = self._with_a_pulse(ticket, self._jobs.doing(job))
            self._running[ticket] = sliced(
                task, self._clock, lambda answer: self._end(ticket, answer), 0.02
            )
        else:
            self._end(ticket, None)

    def _end(self, ticket: int, answer: Answer | None) -> None:
        if cancel := self._running.pop(ticket, None):
            cancel()
        self._post(json.dumps([ticket, answer]))

    def _with_a_pulse(self, ticket: int, task: Task[Answer]) -> Task[Answer]:
        beat = self._clock.elapsed()
        try:
            while True:
                yield next(task)
                if (now := self._clock.elapsed()) > beat + _PULSE:
                    beat = now
                    self._post(json.dumps([ticket, None]))
        except StopIteration as end:
            answer: Answer = end.value
            return answer
