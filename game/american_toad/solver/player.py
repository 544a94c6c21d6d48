"""A simulated player, who sees only the face-up cards and makes the obvious move."""

from collections.abc import Iterator
from random import Random

from ..tasks import Task
from .layout import Layout, Step, is_won
from .steps import Stepper, after


def playing(
    layout: Layout, rules: Stepper, overlooks: float = 0, luck: Random | None = None
) -> Iterator[tuple[Step, Layout]]:
    """Each move and its outcome, until none is left. `overlooks` is the share of moves missed.

    Nobody gives up with a move on the table, so nothing is missed once the stock is used up.
    """
    while True:
        step = turn = rules.turn(layout)
        for seen in rules.obvious(layout):
            if not (turn and luck and luck.random() < overlooks):
                step = seen
                break
        if step is None:
            return
        layout = after(layout, step)
        yield step, layout


def wins(
    start: Layout, rules: Stepper, overlooks: float = 0, luck: Random | None = None
) -> Task[bool]:
    layout = start
    for _, layout in playing(start, rules, overlooks, luck):  # noqa: B007
        pass
    yield
    return is_won(layout)
