"""Time and timers."""

import asyncio
import time
from collections.abc import Callable
from datetime import date

from american_toad.controller.ports import Cancel


class BrowserClock:
    def now(self) -> int:
        return time.time_ns() // 1_000_000

    def today(self) -> date:
        return date.today()

    def zone(self) -> int:
        return time.localtime().tm_gmtoff // 60

    def elapsed(self) -> float:
        return time.monotonic()

    def later(self, seconds: float, action: Callable[[], object]) -> Cancel:
        return asyncio.get_event_loop().call_later(seconds, action).cancel
