"""From a relaxed win to real moves: when each card goes home, and which twin it lies on."""

from collections.abc import Iterator, Sequence

from ...tasks import Task
from ..model.move_generator import MoveGenerator, after
from ..model.packed import HOME, RESERVE, STOCK, WASTE, Packed, Step, is_won, shape
from .locks import is_locked
from .relaxation import PILE, Relaxed, RelaxedMove

_MOST_TRIES = 400  # positions tried without getting further


def refining(
    start: Packed, movegen: MoveGenerator, line: Sequence[RelaxedMove], positions: Sequence[Relaxed]
) -> Task[list[Step] | int]:
    """Winning steps that follow the relaxed moves, or else how many of those could be followed.

    `positions` are those before each move and after the last. No card is taken back.
    """
    quotas = yield from _quotas(positions)

    def choices(packed: Packed, done: int) -> Iterator[tuple[Step, bool]]:
        move = line[done] if done < len(line) else None
        return _choices(packed, movegen, move, quotas[min(done + 1, len(line))])

    steps: list[Step] = []
    stack = [(start, 0, choices(start, 0))]
    seen, furthest, tries = {(0, shape(start))}, 0, _MOST_TRIES
    while stack and tries:
        packed, done, untried = stack[-1]
        if is_won(packed):
            return steps
        for step, is_next in untried:
            yield
            child, now = after(packed, step), done + is_next
            if (key := (now, shape(child))) not in seen and not is_locked(child, movegen.rules):
                seen.add(key)
                tries = _MOST_TRIES if now > furthest else tries - 1
                furthest = max(furthest, now)
                steps.append(step)
                stack.append((child, now, choices(child, now)))
                break
        else:
            stack.pop()
            del steps[-1:]
    return furthest


def _quotas(positions: Sequence[Relaxed]) -> Task[list[bytes]]:
    """At each position, by card, the most of its kind that can be home and stay there."""
    homes: list[list[int]] = [[] for _ in positions[0][0]]
    quotas = []
    for table, *_ in reversed(positions):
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
    packed: Packed, movegen: MoveGenerator, move: RelaxedMove | None, quota: bytes
) -> Iterator[tuple[Step, bool]]:
    """The steps towards a relaxed move, best first, each with whether it is that move."""
    piles, wanted = packed[:2]

    def is_due(card: int) -> bool:
        color = movegen.kind[card & 3]
        home = sum(want >> 2 > card >> 2 and movegen.kind[want & 3] == color for want in wanted)
        return card in wanted and home < quota[card]

    obvious = {step: _relaxed_move(step, packed) for step in movegen.gains(packed)}
    rising = [step for step, its in obvious.items() if its is None]
    yield from ((step, False) for step in rising if is_due(step[3]))
    if move and STOCK in move[:2] and (turn := movegen.turn(packed)):
        yield turn, True
        return
    ways = [step for step, its in obvious.items() if move and its == move]
    # A card that is not due home goes there only if it has no parent.
    ways.sort(key=lambda step: step[1] == HOME and not is_due(step[3]))
    yield from ((step, True) for step in ways)
    splits = sorted(movegen.splits(packed), key=lambda step: not is_due(piles[step[0]][~step[2]]))
    yield from ((step, False) for step in splits + rising)


def _relaxed_move(step: Step, packed: Packed) -> RelaxedMove | None:
    """What an obvious move does to the relaxed position, if anything."""
    source, target, count, card = step
    if source in (WASTE, RESERVE):
        return source, HOME if target == HOME or packed[0][target] else PILE, card
    return (PILE, HOME, card) if count == len(packed[0][source]) else None
