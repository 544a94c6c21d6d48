"""Finish: a win by draws, spaces and foundation moves alone, once every card has been seen."""

from collections.abc import Iterator

from ..moves import Move
from ..position import Position
from ..tasks import Task
from .model.move_generator import MoveGenerator, after, move_generator
from .model.packed import HOME, RESERVE, WASTE, Packed, Step, is_won, pack, unpack

NODES = 1000  # it is tried after every move of the last pass, and more finds little more

# The cards that must let their twin go up first, each as its foundation move.
_Waiting = frozenset[Step]


def finishing_moves(position: Position) -> Task[list[Move] | None]:
    """The moves that win, or None if a card is still unseen or no such moves are found.

    All cards face up is not enough: a pile that wraps past the base rank buries its own next card.
    """
    if position.unseen:
        return None
    movegen = move_generator(position.rules)
    stack: list[tuple[Packed, _Waiting, tuple[Step, ...]]] = [(pack(position), frozenset(), ())]
    seen: set[tuple[Packed, _Waiting]] = set()
    while stack and len(seen) < NODES:
        packed, waiting, line = stack.pop()
        if is_won(packed):
            return list(_unpacked(line, position))
        if (packed, waiting) not in seen:
            seen.add((packed, waiting))
            for step, left in reversed(list(_choices(packed, waiting, movegen))):
                stack.append((after(packed, step), left, (*line, step)))
            if not len(seen) % 16:
                yield
    return None


def _choices(
    packed: Packed, waiting: _Waiting, movegen: MoveGenerator
) -> Iterator[tuple[Step, _Waiting]]:
    """With no building, playing a card up can harm only its twin, by taking its place."""
    piles, wanted, reserve, waste, _, _ = packed
    ups = [
        (source, HOME, 1, pile[-1])
        for source, pile in (*enumerate(piles), (RESERVE, reserve), (WASTE, waste))
        if pile and pile[-1] in wanted
    ]
    for step in ups:
        card = step[3]
        if not any(other < card and other % 4 == card % 4 for other in wanted):
            yield step, waiting - {step}
            return
    for step in ups:
        if step not in waiting:
            yield step, waiting
            waiting |= {step}
    if waste and b"" in piles:
        yield (WASTE, piles.index(b""), 1, waste[-1]), waiting
    if turn := movegen.turn(packed):
        yield turn, frozenset(step for step in waiting if step[0] != WASTE)


def _unpacked(line: tuple[Step, ...], position: Position) -> Iterator[Move]:
    for step in line:
        yield (move := unpack(step, position))
        position = position.after(move)
