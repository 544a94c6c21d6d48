"""From a win in outline to real moves: when each card goes home, and which twin it lies on."""

from collections.abc import Iterator, Sequence

from ..tasks import Task
from .layout import HOME, RESERVE, STOCK, WASTE, Layout, Step, is_won, shape
from .locks import is_locked
from .outlines import PILE, Outline, Stroke
from .steps import Stepper, after

_PATIENCE = 400  # layouts tried without getting further


def filling_in(
    start: Layout, rules: Stepper, line: Sequence[Stroke], outlines: Sequence[Outline]
) -> Task[list[Step] | int]:
    """Winning steps that follow the strokes, or else how many strokes could be followed.

    `outlines` are those before each stroke and after the last. No card is taken back.
    """
    quotas = yield from _quotas(outlines)

    def choices(layout: Layout, done: int) -> Iterator[tuple[Step, bool]]:
        stroke = line[done] if done < len(line) else None
        return _choices(layout, rules, stroke, quotas[min(done + 1, len(line))])

    steps: list[Step] = []
    stack = [(start, 0, choices(start, 0))]
    seen, furthest, patience = {(0, shape(start))}, 0, _PATIENCE
    while stack and patience:
        layout, done, untried = stack[-1]
        if is_won(layout):
            return steps
        for step, is_stroke in untried:
            yield
            child, now = after(layout, step), done + is_stroke
            if (key := (now, shape(child))) not in seen and not is_locked(child, rules.rules):
                seen.add(key)
                patience = _PATIENCE if now > furthest else patience - 1
                furthest = max(furthest, now)
                steps.append(step)
                stack.append((child, now, choices(child, now)))
                break
        else:
            stack.pop()
            del steps[-1:]
    return furthest


def _quotas(outlines: Sequence[Outline]) -> Task[list[bytes]]:
    """At each outline, by card, the most of its kind that can be home and stay there."""
    homes: list[list[int]] = [[] for _ in outlines[0][0]]
    quotas = []
    for table, *_ in reversed(outlines):
        yield
        homes = [
            census.most_home(home) or census.most_home()
            for census, home in zip(table, homes, strict=True)
        ]
        if len(homes) == 4:
            quotas.append(bytes(homes[card & 3][card >> 2] for card in range(52)))
        else:
            quotas.append(bytes(homes[0][card >> 1] for card in range(52)))
    return quotas[::-1]


def _choices(
    layout: Layout, rules: Stepper, stroke: Stroke | None, quota: bytes
) -> Iterator[tuple[Step, bool]]:
    """The steps towards a stroke, best first, each with whether it is that stroke."""
    piles, wanted = layout[:2]

    def is_due(card: int) -> bool:
        lane = rules.kind[card & 3]
        home = sum(want >> 2 > card >> 2 and rules.kind[want & 3] == lane for want in wanted)
        return card in wanted and home < quota[card]

    obvious = {step: _stroke(step, layout) for step in rules.obvious(layout)}
    rising = [step for step, its in obvious.items() if its is None]
    yield from ((step, False) for step in rising if is_due(step[3]))
    if stroke and STOCK in stroke[:2] and (turn := rules.turn(layout)):
        yield turn, True
        return
    ways = [step for step, its in obvious.items() if stroke and its == stroke]
    # A card that is not due home goes there only if it has no parent.
    ways.sort(key=lambda step: step[1] == HOME and not is_due(step[3]))
    yield from ((step, True) for step in ways)
    splits = sorted(rules.splits(layout), key=lambda step: not is_due(piles[step[0]][~step[2]]))
    yield from ((step, False) for step in splits + rising)


def _stroke(step: Step, layout: Layout) -> Stroke | None:
    """What an obvious move does to the outline, if anything."""
    source, target, count, card = step
    if source in (WASTE, RESERVE):
        return source, HOME if target == HOME or layout[0][target] else PILE, card
    return (PILE, HOME, card) if count == len(layout[0][source]) else None
