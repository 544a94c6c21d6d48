"""Long work is a generator that pauses often, so a page can run it in slices and drop it."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")

Task = Generator[None, None, T]


def run(task: Task[T]) -> T:
    """Run a task to its end without pausing."""
    try:
        while True:
            next(task)
    except StopIteration as end:
        result: T = end.value
        return result


def at_most(pauses: int, task: Task[T]) -> Task[T | None]:
    """Run a task for so many of its pauses. None if it has not ended by then."""
    try:
        for _ in range(pauses):
            yield next(task)
    except StopIteration as end:
        result: T = end.value
        return result
    return None
