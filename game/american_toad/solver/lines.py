"""From a search's winning steps to moves fit to show: tidied, then replayed by the engine."""

from ..moves import Move
from ..position import Position
from ..tasks import Task
from .layout import HOME, STOCK, WASTE, Layout, Step, is_won, unpack
from .steps import Stepper, after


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


def tidying(start: Layout, line: list[Step], rules: Stepper) -> Task[list[Step]]:
    """Drop the moves between piles, and the take-backs, that the win can do without."""
    while True:
        length, layout, index = len(line), start, 0
        while index < len(line):
            if _is_shuffle(line[index]):
                rest = yield from _without_first(layout, line[index:], rules)
                if rest is not None:
                    line = line[:index] + rest
                    continue
            layout = after(layout, line[index])
            index += 1
        if len(line) == length:
            return line


def _is_shuffle(step: Step) -> bool:
    return step[1] < WASTE and (step[0] < WASTE or step[0] == HOME)


def _without_first(layout: Layout, line: list[Step], rules: Stepper) -> Task[list[Step] | None]:
    """Skip the first step and play the same cards as the rest do, wherever they now lie."""
    original = after(layout, line[0])
    kept: list[Step] = []
    for index, step in enumerate(line[1:], 1):
        if index % 16 == 1:
            yield
        if layout == original:
            return kept + line[index:]
        original = after(original, step)
        if like := _like(step, layout, rules):
            kept.append(like)
            layout = after(layout, like)
        elif not _is_shuffle(step) and not _undoes_takeback(step, layout, original):
            return None
    return kept if is_won(layout) else None


def _undoes_takeback(step: Step, layout: Layout, original: Layout) -> bool:
    return step[0] < WASTE and step[1] == HOME and step[3] not in layout[1]


def _like(step: Step, layout: Layout, rules: Stepper) -> Step | None:
    """The legal step most like this one: the same card, between the same sorts of pile."""
    source, target, _, card = step
    if STOCK in (source, target):
        return step
    best, likeness = None, -1
    for other in rules.legal(layout) if _is_shuffle(step) else rules.obvious(layout):
        if other == step:
            return step
        same_sorts = max(other[0], 7) == max(source, 7) and max(other[1], 7) == max(target, 7)
        if other[3] == card and same_sorts:
            score = 2 * (other[0] == source) + (other[1] == target)
            if score > likeness:
                best, likeness = other, score
    return best
