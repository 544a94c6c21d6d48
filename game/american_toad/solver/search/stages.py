"""The queue of a best-first search that gives every stage of the game its turn."""

from heapq import heappop, heappush
from typing import Generic, TypeVar

T = TypeVar("T")


class Stages(Generic[T]):
    """Each stage has a queue of its own, so that no time is sunk in one dead end."""

    def __init__(self) -> None:
        self._queues: dict[int, list[tuple[int, int, T]]] = {}
        self._turn = 0

    def __bool__(self) -> bool:
        return bool(self._queues)

    def push(self, stage: int, cost: int, order: int, item: T) -> None:
        """`order` settles equal costs, and is never the same twice."""
        heappush(self._queues.setdefault(stage, []), (cost, order, item))

    def pop(self) -> T:
        """The cheapest item of the next stage that has any."""
        self._turn = min([stage for stage in self._queues if stage > self._turn] or self._queues)
        queue = self._queues[self._turn]
        if len(queue) == 1:
            del self._queues[self._turn]
        return heappop(queue)[2]


def stage(waste: bytes, stock: bytes, redealt: bool) -> int:
    """Grows with each draw, and after the last with each card that leaves the waste."""
    return 100 * redealt - len(stock) + (100 - len(waste) if redealt and not stock else 0)
