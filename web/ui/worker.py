"""What runs in the solver's worker."""

import js
from pyodide.ffi import create_proxy

from american_toad.controller.worker.service import SolverService

from . import started
from .platform.clock import BrowserClock


def serve() -> None:
    started()
    service = SolverService(js.postMessage, BrowserClock())
    js.onmessage = create_proxy(lambda event: service.hear(event.data))
    js.postMessage("[0, null]")  # ready
