"""Fair deals: obvious play loses, but from the redeal on a few key moves win."""

from collections.abc import Iterator
from itertools import accumulate
from random import Random
from typing import NamedTuple

from ..tasks import Task
from .model.move_generator import MoveGenerator, after
from .model.packed import Packed, Step, is_won, stage
from .model.policy import in_any_order, playing, wins
from .quick import is_proven_lost, quick_win
from .search.lines import tidying

MOST_KEY_MOVES = 6
MOST_TWISTS = 16
_NODES = 3000  # what takes the solver longer to see is beyond a person

# Careful games make the obvious moves in any order, and every other one overlooks a few.
_OVERLOOKS = (0, 0.03)
_GAMES, _MOST_OBVIOUS = 24, 3  # those that obvious play wins, or that leave a card unseen
_SOLVED, _MOST_UNSOLVED = 8, 1  # the solver tries so many of the others from their redeal


class KeyMoves(NamedTuple):
    """What a win asks of a player whose first pass was obvious play."""

    total: int
    twists: int  # the moves in them that are not obvious, as one may take several
    stock: int  # the cards still to be drawn at the first


def proving_fair(start: Packed, movegen: MoveGenerator) -> Task[KeyMoves | None]:
    """None if the deal is not proven fair."""
    redeal = _all_seen(playing(start, movegen))
    if not redeal or (yield from wins(redeal, movegen)):
        return None
    careful = yield from _careful_redeals(start, movegen)
    key_moves = (yield from _key_moves(redeal, movegen)) if careful else None
    if not key_moves:
        return None
    unsolved = 0
    for packed in careful[:_SOLVED]:
        unsolved += not (yield from _can_be_won(packed, movegen))
        if unsolved > _MOST_UNSOLVED:
            return None
    return key_moves


def _all_seen(line: Iterator[tuple[Step, Packed]]) -> Packed | None:
    """The position after the redeal, if no card of the reserve is still face down."""
    redeal = next((packed for _, packed in line if packed[5]), None)
    return redeal if redeal and len(redeal[2]) <= 1 else None


def _careful_redeals(start: Packed, movegen: MoveGenerator) -> Task[list[Packed]]:
    """Those of the careful games that need thought, or none unless nearly all do."""
    rng = Random(0)
    choices = in_any_order(movegen, rng)
    redeals: list[Packed] = []
    for game in range(_GAMES):
        redeal = _all_seen(playing(start, movegen, _OVERLOOKS[game % 2], rng, choices))
        if redeal and not (yield from wins(redeal, movegen, choices=choices)):
            redeals.append(redeal)
        elif game + 1 - len(redeals) > _MOST_OBVIOUS:
            return []
    return redeals


def _can_be_won(redeal: Packed, movegen: MoveGenerator) -> Task[bool]:
    """Where cards can be taken back, the win is often nearest from where obvious play sticks."""
    *_, end = redeal, *(packed for _, packed in playing(redeal, movegen))
    for packed in (end, redeal):
        if (yield from quick_win(packed, movegen, _NODES)) is not None:
            return True
    return False


def _key_moves(packed: Packed, movegen: MoveGenerator) -> Task[KeyMoves | None]:
    """Play obviously for as long as that keeps a win, follow a win past that place, and go on."""
    stocks: list[int] = []
    twists = 0
    while len(stocks) <= MOST_KEY_MOVES and twists <= MOST_TWISTS:
        line = [packed, *(each for _, each in playing(packed, movegen))]
        if is_won(line[-1]):
            return KeyMoves(len(stocks), twists, stocks[0])
        if not (alive := (yield from count_not_lost(line, movegen))):
            return None
        packed = line[alive - 1]
        if not (win := (yield from quick_win(packed, movegen, _NODES))):
            return None
        stocks.append(len(packed[4]))
        way_out = yield from _way_out(packed, (yield from tidying(packed, win, movegen)), movegen)
        *before, packed = accumulate(way_out, after, initial=packed)
        twists += max(sum(map(movegen.is_twist, before, way_out)), 1)
    return None


def count_not_lost(line: list[Packed], movegen: MoveGenerator) -> Task[int]:
    """How many of a game's positions come before the first that is quickly proven lost."""
    low, high = 0, len(line)
    while low < high:
        middle = high - 1 if high == len(line) else (low + high) // 2
        if (yield from is_proven_lost(line[middle], movegen, _NODES // 3)):
            high = middle
        else:
            low = middle + 1
    return low


def _way_out(start: Packed, win: list[Step], movegen: MoveGenerator) -> Task[list[Step]]:
    """The start of a win, until it reaches another stage or obvious play can do the rest."""
    packed = start
    for count, step in enumerate(win, 1):
        packed = after(packed, step)
        if stage(packed) != stage(start) or (yield from wins(packed, movegen)):
            return win[:count]
    return win
