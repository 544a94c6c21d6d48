"""The solver's worker, started on first need. If it fails, the controller meets only silence."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from pyodide.ffi import JsException
from pyscript import window
from pyscript.ffi import to_js

from .. import dom


class SolverWorker:
    def __init__(self) -> None:
        self._worker: Any = None
        self._starting: asyncio.Future[None] | None = None
        self._unsent: list[str] | None = []  # None once it is ready

    def listen(self, hear: Callable[[str], None]) -> None:
        self._hear = hear

    def post(self, text: str) -> None:
        self._starting = self._starting or asyncio.ensure_future(self._start())
        if self._unsent is None:
            self._worker.postMessage(text)
        else:
            self._unsent.append(text)

    async def _start(self) -> None:
        parts = await window.toad.parts
        with suppress(JsException, AttributeError):  # as in a sandbox
            self._worker = window.Worker.new(window.toad.workerUrl, to_js({"type": "module"}))
            dom.on(self._worker, "message", self._heard)
            dom.on(self._worker, "error", lambda event: event.preventDefault())
            self._worker.postMessage(parts)

    def _heard(self, event: dom.Event) -> None:
        unsent, self._unsent = self._unsent or [], None
        for text in unsent:
            self.post(text)
        self._hear(event.data)
