"""Finding the wins that need cards taken back, by which the waste is cleared a card at a time."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator
from functools import lru_cache, reduce
from itertools import repeat

from ...tasks import Task
from ..model.move_generator import MoveGenerator, after
from ..model.packed import HOME, STOCK, WASTE, Packed, Step, is_won, shape
from ..proofs.deadlines import Deadlines
from ..proofs.relaxation import relax
from .depth_first import MOST_POSITIONS
from .stages import Stages, stage

# What counts against a position, where a card in the tableau counts one.
_WASTE_CARD, _RESERVE_CARD, _SPACE, _ON_A_BASE, _STALE = 10, 20, -5, 3, 8
_RANKS = bytes(card // 4 for card in range(256))

_Path = tuple["_Path", list[Step]] | None


class _Novelty:
    """Most positions only mix the same few rearrangements. This tells those with something new."""

    def __init__(self) -> None:
        self._met: defaultdict[Hashable, Counter[int | bytes]] = defaultdict(Counter)

    def staleness(self, packed: Packed) -> int:
        """Grows with how often its rarest foundation or pile was met, with as many cards out."""
        piles, wanted, reserve, waste, stock, _ = packed
        met = self._met[len(reserve), len(waste), len(stock), piles.count(b"")]
        parts: list[int | bytes] = [*wanted, *map(_ends, piles)]
        rarest = min(map(met.get, parts, repeat(0)))
        met.update(parts)
        return rarest.bit_length()


def best_first(start: Packed, movegen: MoveGenerator) -> Task[list[Step] | bool]:
    """Best first. A winning line, or False if there is none, or True if it cannot tell.

    Every move is tried. The cards that it sends home unasked can all come straight back.
    """
    queue: Stages[tuple[Packed, _Path]] = Stages()
    queue.push(stage(*start[3:]), 0, 0, (start, None))
    seen, novelty = {shape(start)}, _Novelty()
    deadlines = Deadlines(relax(start, movegen.rules))
    while queue and len(seen) < MOST_POSITIONS // 2:
        packed, path = queue.pop()
        if is_won(packed):
            return _unwound(path)
        for steps in _moves(packed, movegen):
            yield
            child = reduce(after, steps, packed)
            if steps[0][0] == STOCK and deadlines.missed(child[3], child[4]):
                continue
            if _is_gain(steps, packed):  # then all that can go home does, as it can come back
                while way_home := _way_home(child, movegen):
                    yield
                    child, steps = reduce(after, way_home, child), steps + way_home
            if (key := shape(child)) not in seen:
                seen.add(key)
                cost = _cost(child) + _STALE * novelty.staleness(child)
                queue.push(stage(*child[3:]), cost, -len(seen), (child, (path, steps)))
    return bool(queue)


def _moves(packed: Packed, movegen: MoveGenerator) -> Iterator[list[Step]]:
    for step in (*movegen.gains(packed), *movegen.takebacks(packed), movegen.turn(packed)):
        if step:
            yield [step]
    yield from movegen.uncoverings(packed)
    yield from ([step] for step in movegen.splits(packed))


def _way_home(packed: Packed, movegen: MoveGenerator) -> list[Step] | None:
    """A way home for a card that does not lead its pile."""
    for source, pile in enumerate(packed[0]):
        if len(pile) > 1 and pile[-1] in packed[1]:
            return [(source, HOME, 1, pile[-1])]
    return next((way for way in movegen.uncoverings(packed) if not _is_gain(way, packed)), None)


def _is_gain(steps: list[Step], packed: Packed) -> bool:
    """Whether the steps play a waste or reserve card, or empty a pile."""
    source, target, count, _ = steps[0]
    if source < WASTE:
        return count + len(steps) - 1 == len(packed[0][source])  # a second step sends one home
    return source != HOME and STOCK not in (source, target)


def _cost(packed: Packed) -> int:
    piles, _, reserve, waste, _, _ = packed
    return _WASTE_CARD * len(waste) + _RESERVE_CARD * len(reserve) + sum(map(_pile_cost, piles))


@lru_cache(maxsize=4096)
def _pile_cost(pile: bytes) -> int:
    on_a_base = pile.translate(_RANKS).partition(b"\0")[2]
    return len(pile) + _ON_A_BASE * len(on_a_base) if pile else _SPACE


@lru_cache(maxsize=4096)
def _ends(pile: bytes) -> bytes:
    return pile[:1] + pile[-1:]


def _unwound(path: _Path) -> list[Step]:
    line: list[Step] = []
    while path:
        path, steps = path
        line[:0] = steps
    return line
