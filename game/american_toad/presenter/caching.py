"""Most of a view is drawn from the position, which changes far less often than it is drawn."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar

from ..position import Position

T = TypeVar("T")


def for_last_position(draw: Callable[[Position], T]) -> Callable[[Position], T]:
    """It goes by identity, since hashing a position takes nearly as long as drawing it."""
    last: list[tuple[Position, T]] = []

    @wraps(draw)
    def cached(position: Position) -> T:
        if not last or last[0][0] is not position:
            last[:] = [(position, draw(position))]
        return last[0][1]

    return cached
