"""The page's side of the solver: a worker started on first need, or else slices on the page."""

import asyncio
import itertools
import json
from typing import Any

from pyodide.ffi import JsException
from pyscript import window
from pyscript.ffi import to_js

from . import dom
from .jobs import JOBS, Answer
from .slices import sliced

_PATIENCE = 30  # seconds for the worker to start


class Solver:
    def __init__(self) -> None:
        self._worker: Any = None
        self._started: asyncio.Future[None] | None = None
        self._waiting: dict[int, asyncio.Future[Answer | None]] = {}
        self._tickets = itertools.count(1)

    async def ask(self, job: str, *arguments: object) -> Answer:
        """Cancelling this cancels the search, so a stale answer never arrives."""
        self._started = self._started or asyncio.ensure_future(self._start())
        await asyncio.shield(self._started)
        answer = None
        if self._worker:
            ticket = next(self._tickets)
            try:
                answer = await self._exchange(ticket, json.dumps([ticket, job, arguments]))
            except asyncio.CancelledError:
                if self._worker:
                    self._worker.postMessage(json.dumps([ticket, "cancel", []]))
                raise
        return await sliced(JOBS[job](*arguments)) if answer is None else answer

    async def _start(self) -> None:
        parts = await window.toad.parts
        try:
            self._worker = window.Worker.new(window.toad.workerUrl, to_js({"type": "module"}))
            dom.on(self._worker, "message", self._answered)
            dom.on(self._worker, "error", self._give_up)
            await asyncio.wait_for(self._exchange(0, parts), _PATIENCE)
        except (JsException, AttributeError, TimeoutError):
            self._give_up()

    async def _exchange(self, ticket: int, message: object) -> Answer | None:
        self._waiting[ticket] = asyncio.get_event_loop().create_future()
        try:
            self._worker.postMessage(message)
            return await self._waiting[ticket]
        finally:
            del self._waiting[ticket]

    def _answered(self, event: dom.Event) -> None:
        self._resolve(*json.loads(event.data))

    def _resolve(self, ticket: int, answer: Answer | None) -> None:
        if (future := self._waiting.get(ticket)) and not future.done():
            future.set_result(answer)

    def _give_up(self, event: dom.Event = None) -> None:
        if event:
            event.preventDefault()  # handled: it need not reach the page as an error
        if self._worker:
            self._worker.terminate()
        self._worker = None
        for ticket in self._waiting:
            self._resolve(ticket, None)
