"""The game in tallies: how many piles end in each kind of card, but not what lies on what.

Where any run may move, a buried card is as good as on top while some pile ends in a card of its
kind, since what covers it can move there. So the tallies say which moves there are. They allow
all that real cards do, and a loss in tallies is a real loss. They allow more only in a pile so
long that a kind comes round again, as cards cannot move onto their own pile.

Unlike the relaxation, they know the height of each foundation, and so which suit is in the way.
"""

from collections.abc import Iterator
from functools import cache, reduce

from ...tasks import Task, at_most
from ..model.move_generator import SPACE, MoveGenerator, after
from ..model.packed import BYTE, Packed, Step
from ..proofs.deadlines import Deadlines
from ..proofs.relaxation import relax
from .best_first import best_first
from .depth_first import MOST_POSITIONS
from .stages import Stages, stage

# The wanted cards, the counts, each pile's bottom card, the reserve, the waste, the stock, and
# whether the redeal is spent.
# The counts are one number, with four bits for the piles that end in each kind, and four for
# the copies of each card that lie on another. The wanted cards follow from the rest.
Tally = tuple[bytes, int, bytes, bytes, bytes, bytes, bool]
_BUILT = [1 << 4 * (52 + card) for card in range(52)]
_ANY = 15
_ENDGAME_NODES = 20_000

# What counts against a tally, where a rank that the foundations have risen counts minus one.
_WASTE_CARD, _RESERVE_CARD, _PILE = 400, 800, 200


class Tallier:
    """Tallies positions, and lists their moves, for one mix of rules with `takeback`."""

    def __init__(self, movegen: MoveGenerator) -> None:
        self._top = [1 << 4 * movegen.kind[card] if card < 52 else 0 for card in range(256)]
        # By card: the bits of its kind's tops and of its parents', and what building it changes.
        self._uncovers = [_ANY * top for top in self._top]
        self._takes = [self._uncovers[parent] for parent in movegen.parent]
        self._builds = [
            self._top[card] - self._top[movegen.parent[card]] + _BUILT[card] for card in range(52)
        ]

    def tally(self, packed: Packed) -> Tally:
        piles = packed[0]
        counts = sum(self._top[pile[-1]] for pile in piles if pile)
        counts += sum(_BUILT[card] for pile in piles for card in pile[1:])
        bottoms = bytes(sorted(pile[0] if pile else SPACE for pile in piles))
        return packed[1], counts, bottoms, *packed[2:]

    def moves(self, tally: Tally) -> Iterator[Tally]:
        wanted, counts, bottoms, reserve, waste, stock, redealt = tally
        top, uncovers, takes, builds = self._top, self._uncovers, self._takes, self._builds
        if reserve:
            for placed in self._places(reserve[-1], wanted, counts):
                yield *placed, bottoms, reserve[:-1], waste, stock, redealt
        for card in bottoms:
            if counts & takes[card] or (card in wanted and counts & uncovers[card]):
                refill = reserve[-1] if reserve else SPACE
                rest = _swapped(bottoms, card, refill), reserve[:-1], waste, stock, redealt
                lifted = counts - top[card] + top[refill]
                if card in wanted and counts & uncovers[card]:
                    yield _raised(wanted, card), lifted, *rest
                if counts & takes[card]:
                    yield wanted, lifted + builds[card], *rest
        if waste:
            card = waste[-1]
            for placed in self._places(card, wanted, counts):
                yield *placed, bottoms, reserve, waste[:-1], stock, redealt
            if SPACE in bottoms:
                with_bottom = _swapped(bottoms, SPACE, card)
                yield wanted, counts + top[card], with_bottom, reserve, waste[:-1], stock, redealt
        if stock:
            yield wanted, counts, bottoms, reserve, waste + stock[-1:], stock[:-1], redealt
        elif waste and not redealt:
            yield wanted, counts, bottoms, reserve, b"", waste[::-1], True
        for card in wanted:
            if counts & uncovers[card] and counts & _ANY * _BUILT[card]:
                raised = _raised(wanted, card)
                yield raised, counts - builds[card], bottoms, reserve, waste, stock, redealt
            if card >= 4 and counts & takes[card - 4]:
                lowered = wanted.replace(BYTE[card], BYTE[card - 4], 1)
                yield lowered, counts + builds[card - 4], bottoms, reserve, waste, stock, redealt

    def _places(self, card: int, wanted: bytes, counts: int) -> Iterator[tuple[bytes, int]]:
        if card in wanted:
            yield _raised(wanted, card), counts
        if counts & self._takes[card]:
            yield wanted, counts + self._builds[card]


tallier = cache(Tallier)


def tally_search(start: Packed, movegen: MoveGenerator) -> Task[list[Step] | bool]:
    """Best first. A winning line, or False if there is none, or True if it cannot tell."""
    game = tallier(movegen)
    first = game.tally(start)
    deadlines = Deadlines(relax(start, movegen.rules))
    before: dict[object, Tally | None] = {first[1:]: None}
    queue: Stages[Tally] = Stages()
    queue.push(stage(*start[3:]), 0, 0, first)
    while queue and len(before) < MOST_POSITIONS:
        yield
        tally = queue.pop()
        if not (tally[1] or tally[3] or tally[4] or tally[5]):
            path = [tally]
            while earlier := before[path[-1][1:]]:
                path.append(earlier)
            return (yield from _following(start, path[::-1], movegen))
        for child in game.moves(tally):
            if (key := child[1:]) not in before:
                if child[5] != tally[5] and deadlines.missed(child[4], child[5]):
                    continue
                before[key] = tally
                queue.push(stage(*child[4:]), _cost(child), len(before), child)
    return bool(queue)


def _following(
    packed: Packed, path: list[Tally], movegen: MoveGenerator
) -> Task[list[Step] | bool]:
    """The real steps through these tallies, or True if the cards cannot follow."""
    game, line = tallier(movegen), []
    for tally in path[1:]:
        yield
        for steps in _ways(packed, movegen):
            if game.tally(child := reduce(after, steps, packed))[1:] == tally[1:]:
                packed = child
                line += steps
                break
        else:  # a lone pile, which would have to move onto itself
            rest = yield from at_most(_ENDGAME_NODES, best_first(packed, movegen))
            return line + rest if isinstance(rest, list) else True
    return line


def _ways(packed: Packed, movegen: MoveGenerator) -> Iterator[list[Step]]:
    """The real moves, and then those that need a very long pile to be split first."""
    for first in ([], *([split] for split in movegen.splits(packed))):
        parted = reduce(after, first, packed)
        yield from ([*first, step] for step in movegen.legal(parted))
        yield from (first + steps for steps in movegen.uncoverings(parted))


def _cost(tally: Tally) -> int:
    wanted, _, bottoms, reserve, waste, _, _ = tally
    cost = _WASTE_CARD * len(waste) + _RESERVE_CARD * len(reserve) - _PILE * bottoms.count(SPACE)
    return cost - (sum(wanted) >> 2)


def _raised(wanted: bytes, card: int) -> bytes:
    return wanted.replace(BYTE[card], BYTE[card + 4], 1)


def _swapped(bottoms: bytes, card: int, other: int) -> bytes:
    return bytes(sorted(bottoms.replace(BYTE[card], BYTE[other], 1)))
