"""From a win in outline to real moves: when each card goes home, and which twin it lies on."""

from collections.abc import Iterator, Sequence

from ..tasks import Task
from .layout import HOME, RESERVE, STOCK, WASTE, Layout, Step, is_won, shape
from .outlines import PILE, Outline, Stroke
from .steps import Stepper, after

_PATIENCE = 400  # layouts tried without getting further


def filling_in(
    start: Layout, rules: Stepper, line: Sequence[Stroke], outlines: Sequence[Outline]
) -> Task[list[Step] | int]:
    """Winning steps that follow the strokes, or else how many strokes could be followed.

    `outlines` are those before each stroke and after the last.
    """
    targets = []
    for target in _targets(outlines):
        targets.append(target)
        yield
    targets.reverse()
    steps: list[Step] = []
    stack = [(start, 0, _choices(start, rules, line, targets, 0))]
    seen, furthest, patience = {(0, shape(start))}, 0, _PATIENCE
    while stack and patience:
        layout, done, choices = stack[-1]
        if is_won(layout):
            return steps
        for step, follows in choices:
            yield
            child, now = after(layout, step), done + follows
            if (key := (now, shape(child))) not in seen:
                seen.add(key)
                furthest, patience = (now, _PATIENCE) if now > furthest else (furthest, patience - 1)
                steps.append(step)
                stack.append((child, now, _choices(child, rules, line, targets, now)))
                break
        else:
            stack.pop()
            del steps[-1:]
    return furthest


def _targets(outlines: Sequence[Outline]) -> Iterator[bytes]:
    """From the last outline back: by card, how many of its kind should be home.

    That is as many as will not be wanted back, or as many as can be, if some must come back.
    """
    table: list[list[int] | None] = [None] * len(outlines[0][0])
    later, target = outlines[-1][0], b""
    for censuses, *_ in reversed(outlines):
        if not target or censuses is not later:
            table = [
                census.most_home(home) or census.most_home()
                for census, home in zip(censuses, table, strict=True)
            ]
            homes = [home or [] for home in table]
            in_suit = len(homes) == 4
            target = bytes([homes[c & 3][c >> 2] if in_suit else homes[0][c >> 1] for c in range(52)])
        later = censuses
        yield target


def _choices(
    layout: Layout, rules: Stepper, line: Sequence[Stroke], targets: list[bytes], done: int
) -> Iterator[tuple[Step, bool]]:
    """The steps towards the next stroke, each with whether it is that stroke."""
    piles, wanted = layout[:2]
    kind = rules.kind

    def short(card: int, target: bytes) -> int:
        """How many more of a card's kind should be home."""
        return target[card] - sum(
            want > card and kind[want & 3] == kind[card & 3] for want in wanted if want >> 2 > card >> 2
        )

    target = targets[min(done + 1, len(line))]
    strokes, detours = [], []
    for step in rules.obvious(layout):
        source, place, count, card = step
        if source < WASTE and count < len(piles[source]):
            if short(card, target) > 0:
                yield step, False
            else:
                detours.append(step)
        elif done < len(line):
            to_space = place != HOME and not piles[place]
            if line[done] == (source if source in (WASTE, RESERVE) else PILE, PILE if to_space else HOME, card):
                strokes.append(step)
    if done < len(line) and STOCK in line[done][:2] and (turn := rules.turn(layout)):
        yield turn, True
        return
    # A card that is not due home goes there only if it has no parent.
    strokes.sort(key=lambda step: step[1] == HOME and short(step[3], target) <= 0)
    for step in strokes:
        yield step, True
    splits = list(rules.splits(layout))
    for step in splits:
        below = piles[step[0]][-step[2] - 1]
        if below in wanted and short(below, target) > 0:
            yield step, False
    for step in rules.takebacks(layout):
        if short(step[3], target) < 0:
            yield step, False
        else:
            detours.append(step)
    for step in (*splits, *detours):
        yield step, False
