"""Run a long task without holding up whatever else the thread has to do."""

from collections.abc import Callable

from ..tasks import T, Task
from .ports import Cancel, Clock

SLICE = 0.008  # seconds: half a frame


def sliced(
    task: Task[T], clock: Clock, then: Callable[[T], object], seconds: float = SLICE
) -> Cancel:
    """Cancelling drops the task between two slices."""

    cancel: Cancel

    def go_on() -> None:
        nonlocal cancel
        pause = clock.elapsed() + seconds
        try:
            while clock.elapsed() < pause:
                next(task)
        except StopIteration as end:
            outcome = end.value
        else:
            cancel = clock.later(0, go_on)
            return
        then(outcome)

    cancel = clock.later(0, go_on)
    return lambda: cancel()
