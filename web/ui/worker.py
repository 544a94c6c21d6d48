"""The solver's side of the worker: run each job that arrives, until it ends or is cancelled."""

import asyncio
import json
import traceback
from typing import Any

import js
from pyodide.ffi import create_proxy

from . import started
from .jobs import JOBS
from .slices import sliced

_running: dict[int, asyncio.Future[None]] = {}


def serve() -> None:
    started()
    js.onmessage = create_proxy(_received)
    js.postMessage(json.dumps([0, {}]))  # ready


def _received(event: Any) -> None:
    ticket, job, arguments = json.loads(event.data)
    if job != "cancel":
        _running[ticket] = asyncio.ensure_future(_work(ticket, job, arguments))
    elif ticket in _running:
        _running.pop(ticket).cancel()


async def _work(ticket: int, job: str, arguments: list[Any]) -> None:
    try:
        js.postMessage(json.dumps([ticket, await sliced(JOBS[job](*arguments), 0.02)]))
    except Exception:
        traceback.print_exc()
        js.postMessage(json.dumps([ticket, None]))  # the page will try for itself
    finally:
        _running.pop(ticket, None)
