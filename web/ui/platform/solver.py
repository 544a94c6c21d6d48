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
        self._is_ready = False
        self._unsent: list[str] = []

    def listen(self, hear: Callable[[str], None]) -> None:
        self._hear = hear

    def post(self, text: str) -> None:
        if self._is_ready:
            self._worker.postMessage(text)
            return
        if not self._unsent:
            self._start()
        self._unsent.append(text)

    def _start(self) -> None:
        with suppress(JsException):  # as in a sandbox
            self._worker = page.start_worker()
            when("message", self._worker)(self._heard)
            when("error", self._worker)(lambda event: event.preventDefault())

    def _heard(self, event: Any) -> None:
        self._is_ready = True
        while self._unsent:
            self.post(self._unsent.pop(0))
        self._hear(event.data)
