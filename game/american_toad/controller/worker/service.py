"""The solver's worker: it does the jobs that client.py sends."""

import json
from collections.abc import Callable

from ...tasks import Task
from ..ports import Cancel, Clock
from ..slices import sliced
from .jobs import Answer, Jobs

_HEARTBEAT = 0.25  # seconds between two signs of life


class SolverService:
    def __init__(self, post: Callable[[str], object], clock: Clock) -> None:
        self._post, self._clock = post, clock
        self._jobs = Jobs()
        self._running: dict[int, Cancel] = {}

    def hear(self, text: str) -> None:
        number, job = json.loads(text)
        if job:
            task = self._with_heartbeat(number, self._jobs.doing(job))
            self._running[number] = sliced(
                task, self._clock, lambda answer: self._end(number, answer), 0.02
            )
        else:
            self._end(number, None)

    def _end(self, number: int, answer: Answer | None) -> None:
        if cancel := self._running.pop(number, None):
            cancel()
        self._post(json.dumps([number, answer]))

    def _with_heartbeat(self, number: int, task: Task[Answer]) -> Task[Answer]:
        beat = self._clock.elapsed()
        try:
            while True:
                yield next(task)
                if (now := self._clock.elapsed()) > beat + _HEARTBEAT:
                    beat = now
                    self._post(json.dumps([number, None]))
        except StopIteration as end:
            answer: Answer = end.value
            return answer
