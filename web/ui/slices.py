"""Run one of the engine's long tasks without holding up whatever else the thread has to do."""

import asyncio
import time

from american_toad.tasks import T, Task

SLICE = 0.008  # seconds: half a frame


async def sliced(task: Task[T], seconds: float = SLICE) -> T:
    """Cancelling the coroutine drops the task between two slices."""
    try:
        while True:
            pause = time.monotonic() + seconds
            while time.monotonic() < pause:
                next(task)
            await asyncio.sleep(0)
    except StopIteration as end:
        result: T = end.value
        return result
