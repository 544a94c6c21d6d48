"""A simulated player, who sees only the face-up cards and makes the obvious move."""

from collections.abc import Callable, Iterable, Iterator
from random import Random

from ...tasks import Task
from .move_generator import MoveGenerator, after
from .packed import WASTE, Packed, Step, is_won

Choices = Callable[[Packed], Iterable[Step]]  # the moves that a player would make, best first


def playing(
    packed: Packed,
    movegen: MoveGenerator,
    overlooks: float = 0,
    rng: Random | None = None,
    choices: Choices | None = None,
) -> Iterator[tuple[Step, Packed]]:
    """Each move and its outcome, until none is left. `overlooks` is the share of moves missed.

    Nobody gives up with a move on the table, so nothing is missed once the stock is used up.
    """
    choices = choices or movegen.obvious
    while True:
        step = turn = movegen.turn(packed)
        for seen in choices(packed):
            if not (turn and rng and rng.random() < overlooks):
                step = seen
                break
        if step is None:
            return
        packed = after(packed, step)
        yield step, packed


def wins(
    start: Packed,
    movegen: MoveGenerator,
    overlooks: float = 0,
    rng: Random | None = None,
    choices: Choices | None = None,
) -> Task[bool]:
    packed = start
    for _, packed in playing(start, movegen, overlooks, rng, choices):  # noqa: B007
        pass
    yield
    return is_won(packed)


def in_any_order(movegen: MoveGenerator, rng: Random) -> Choices:
    """The obvious moves, shuffled. Nobody spends a space on a card that has another place."""

    def choices(packed: Packed) -> list[Step]:
        def order(step: Step) -> tuple[bool, float]:
            fills_space = step[1] < WASTE and not packed[0][step[1]]
            return fills_space, rng.random()

        # A split is made to play the card under it, so it never comes before a plain gain.
        return sorted(movegen.gains(packed), key=order) or list(movegen.obvious(packed))

    return choices
