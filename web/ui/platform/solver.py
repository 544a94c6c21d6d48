"""The solver's worker, started on first need. If it fails, the controller meets only silence."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from pyodide.ffi import JsException
from pyscript import when

from . import page


class SolverWorker:
    def __init__(self) -> None:
        self._worker: Any = None
        self._unsent: list[str] | None = []  # None once it is ready

    def listen(self, hear: Callable[[str], None]) -> None:
        self._hear = hear

    def post(self, text: str) -> None:
        if self._unsent == []:
            self._start()
        if self._unsent is None:
            self._worker.postMessage(text)
        else:
            self._unsent.append(text)

    def _start(self) -> None:
        with suppress(JsException):  # as in a sandbox
            self._worker = page.start_worker()
            when("message", self._worker)(self._heard)
            when("error", self._worker)(lambda event: event.preventDefault())

    def _heard(self, event: Any) -> None:
        unsent, self._unsent = self._unsent or [], None
        for text in unsent:
            self.post(text)
        self._hear(event.data)
