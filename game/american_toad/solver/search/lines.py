"""From a search's winning steps to moves fit to show: tidied, then replayed by the engine."""

from ...moves import Move
from ...position import Position
from ...tasks import Task
from ..model.move_generator import MoveGenerator, after
from ..model.packed import HOME, STOCK, WASTE, Packed, Step, is_won, unpack


def replaying(position: Position, line: list[Step]) -> Task[tuple[Move, ...]]:
    """The line as moves, each accepted by the engine. Raises unless it wins."""
    moves = []
    for index, step in enumerate(line):
        moves.append(unpack(step, position))
        position = position.play(moves[-1])
        if index % 32 == 0:
            yield
    if not position.won:
        raise RuntimeError("The solver's line does not win")
    return tuple(moves)


def tidying(start: Packed, line: list[Step], movegen: MoveGenerator) -> Task[list[Step]]:
    """Drop the moves between piles, and the take-backs, that the win can do without."""
    while True:
        length, packed, index = len(line), start, 0
        while index < len(line):
            if _is_rearrangement(line[index]):
                rest = yield from _without_first(packed, line[index:], movegen)
                if rest is not None:
                    line = line[:index] + rest
                    continue
            packed = after(packed, line[index])
            index += 1
        if len(line) == length:
            return line


def _is_rearrangement(step: Step) -> bool:
    return step[1] < WASTE and (step[0] < WASTE or step[0] == HOME)


def _without_first(
    packed: Packed, line: list[Step], movegen: MoveGenerator
) -> Task[list[Step] | None]:
    """Skip the first step and play the same cards as the rest do, wherever they now lie."""
    original = after(packed, line[0])
    kept: list[Step] = []
    for index, step in enumerate(line[1:], 1):
        if index % 16 == 1:
            yield
        if packed == original:
            return kept + line[index:]
        original = after(original, step)
        if like := _like(step, packed, movegen):
            kept.append(like)
            packed = after(packed, like)
        elif not _is_rearrangement(step) and not _undoes_takeback(step, packed, original):
            return None
    return kept if is_won(packed) else None


def _undoes_takeback(step: Step, packed: Packed, original: Packed) -> bool:
    return step[0] < WASTE and step[1] == HOME and step[3] not in packed[1]


def _like(step: Step, packed: Packed, movegen: MoveGenerator) -> Step | None:
    """The legal step most like this one: the same card, between the same sorts of pile."""
    source, target, _, card = step
    if STOCK in (source, target):
        return step
    best, likeness = None, -1
    for other in movegen.legal(packed) if _is_rearrangement(step) else movegen.gains(packed):
        if other == step:
            return step
        same_sorts = max(other[0], 7) == max(source, 7) and max(other[1], 7) == max(target, 7)
        if other[3] == card and same_sorts:
            score = 2 * (other[0] == source) + (other[1] == target)
            if score > likeness:
                best, likeness = other, score
    return best
