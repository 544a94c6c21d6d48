"""A simulated player, who sees only the face-up cards and makes the obvious move."""

from collections.abc import Iterator
from random import Random

from ...tasks import Task
from .move_generator import MoveGenerator, after
from .packed import Packed, Step, is_won


def playing(
    packed: Packed, movegen: MoveGenerator, overlooks: float = 0, rng: Random | None = None
) -> Iterator[tuple[Step, Packed]]:
    """Each move and its outcome, until none is left. `overlooks` is the share of moves missed.

    Nobody gives up with a move on the table, so nothing is missed once the stock is used up.
    """
    while True:
        step = turn = movegen.turn(packed)
        for seen in movegen.obvious(packed):
            if not (turn and rng and rng.random() < overlooks):
                step = seen
                break
        if step is None:
            return
        packed = after(packed, step)
        yield step, packed


def wins(
    start: Packed, movegen: MoveGenerator, overlooks: float = 0, rng: Random | None = None
) -> Task[bool]:
    packed = start
    for _, packed in playing(start, movegen, overlooks, rng):  # noqa: B007
        pass
    yield
    return is_won(packed)
