"""Do these cards fit on the table, with the foundations at their best heights?

Each card that is not home needs a parent that is not home, or else a pile of its own.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import product
from operator import add

# The table is one number with a byte for each card: how many are out, how many of those may
# lead a pile, and how many are home for good. A card that is loose now can never lead a pile.
OUT, LEADS, HOME = 1, 4, 16
# The card being played is `INCOMING`: it needs a place, but gives none yet. It may have a space.
INCOMING, SPACE = 64, 128
_SUIT_BITS = 13 * 8
_SUIT = (1 << _SUIT_BITS) - 1
ONE = [1 << _SUIT_BITS * (card % 4) + 8 * (card // 4) for card in range(52)]
_NEVER = 63  # piles, so that four suits' fit in a byte
_OUTS = bytes(card & 3 for card in range(256))

# The ways to lay out a suit up to some rank: base cards set aside for the last rank, cards of
# this rank home, cards of this rank waiting for a parent, and piles more than the best way's.
_Ways = frozenset[tuple[int, int, int, int]]
_AT_FIRST: _Ways = frozenset((aside, 2, aside, 0) for aside in range(3))

# The same for all four suits when building in colors. By suit, the most of this rank that can be
# home. By color, how many of this rank may lead a pile, and how many of the last must go home.
# Then the ways: by color, the cards of this rank home and waiting, and the piles more.
_Pair = tuple[int, int]
_Layer = tuple[bytes, _Pair, _Pair, frozenset[tuple[tuple[_Pair, _Pair], int]]]


def fits_in_suit(table: int, piles: int) -> bool:
    needed = _piles(table & _SUIT) + _piles(table >> _SUIT_BITS & _SUIT)
    needed += _piles(table >> 2 * _SUIT_BITS & _SUIT) + _piles(table >> 3 * _SUIT_BITS)
    return needed <= piles


def fits_with_reserve(table: int, reserve: bytes, piles: int) -> bool:
    """Whether it fits in suit with some of the reserve's cards out, or none, but not all."""
    needed = _by_reserve(table & _SUIT, reserve, 0)
    needed += _by_reserve(table >> _SUIT_BITS & _SUIT, reserve, 1)
    needed += _by_reserve(table >> 2 * _SUIT_BITS & _SUIT, reserve, 2)
    needed += _by_reserve(table >> 3 * _SUIT_BITS, reserve, 3)
    return min(needed.to_bytes(len(reserve), "little")) <= piles


@lru_cache(maxsize=1 << 15)
def _by_reserve(cards: int, reserve: bytes, suit: int) -> int:
    """A suit's piles before each reserve card comes out, a byte each, so that suits add at once."""
    needed, now = bytearray(), min(_piles(cards), _NEVER)
    for card in reversed(reserve[1:]):
        needed.append(now)
        if card & 3 == suit:
            cards += (OUT + LEADS) * ONE[card - suit]
            now = min(_piles(cards), _NEVER)
    return int.from_bytes([*needed, now], "little")


@lru_cache(maxsize=1 << 15)
def _piles(suit: int) -> int:
    """The fewest piles that hold one suit's cards, with the foundations at their best heights."""
    ways, piles = _AT_FIRST, 0
    for rank in suit.to_bytes(13, "little"):
        ways, more = _with_rank(ways, rank)
        piles += more
    return piles + min((more for aside, _, kings, more in ways if kings <= aside), default=_NEVER)


@cache
def _with_rank(ways: _Ways, rank: int) -> tuple[_Ways, int]:
    out, leads, min_home = rank & 3, rank >> 2 & 3, rank >> 4 & 3
    best: dict[tuple[int, int, int], int] = {}
    for aside, home_below, children, piles in ways:
        for home in range(min_home, min(home_below, out - children) + 1):
            for bottoms in range(min(leads, out - home) + 1):
                # An incoming card with no place on a foundation adds a card waiting, or a pile.
                extras = [(0, 0)]
                if rank & INCOMING and home == home_below:
                    extras = [(1, 0), (0, 1)] if rank & SPACE else [(1, 0)]
                for waiting, space in extras:
                    way = aside, home, out - home - bottoms + waiting
                    best[way] = min(best.get(way, _NEVER), piles + bottoms + space)
    fewest = min(best.values(), default=_NEVER)
    return frozenset((*way, piles - fewest) for way, piles in best.items()), fewest


@lru_cache(maxsize=1 << 14)
def fits_in_colors(table: int, piles: int) -> bool:
    """The last rank lies on the first, so each number of its cards that could be home is tried."""
    cards = bytearray(table.to_bytes(52, "little"))
    # An incoming card of the last rank is let in as any other card, which can only make it fit.
    cards[12::13] = last = [
        card % INCOMING + OUT * bool(card & INCOMING) + LEADS * bool(card & SPACE)
        for card in cards[12::13]
    ]
    suits = [cards[start : start + 13] for start in range(0, 52, 13)]
    caps = [min(suit.translate(_OUTS)) for suit in suits]
    out, leads = _by_color([card & 3 for card in last]), _by_color([card >> 2 & 3 for card in last])
    for black, red in product(*(range(cap, -1, -1) for cap in _by_color(caps))):
        way = (4, out[0] - black), (4, out[1] - red)
        layer: _Layer = b"\2\2\2\2", leads, (black, red), frozenset([(way, 0)])
        needed = 0
        for rank in zip(*suits, strict=True):
            layer, more = _with_colors(layer, rank)
            if (needed := needed + more) > piles:
                break
        else:
            return True
    return False


@lru_cache(maxsize=1 << 14)
def _with_colors(layer: _Layer, rank: tuple[int, ...]) -> tuple[_Layer, int]:
    below, leads, last, ways = layer
    outs = [card & 3 for card in rank]
    arriving = [bool(card & INCOMING) for card in rank]
    caps = bytes(map(min, below, outs))
    out, cap, incoming = _by_color(outs), _by_color(caps), _by_color(arriving)
    # The incoming card goes home too if that makes no more than this.
    home_limit = _by_color(list(map(min, below, map(add, outs, arriving))))
    best: dict[tuple[_Pair, _Pair], int] = {}
    for way, piles in ways:
        choices: list[list[tuple[_Pair, int]]] = [[], []]
        for color, found in enumerate(choices):
            home_below, children = way[color][0], way[1 - color][1]
            for home in range(last[color], min(home_below, cap[color]) + 1):
                if (bottoms := max(children - out[color] + home, 0)) <= leads[1 - color]:
                    waits = incoming[color] and home >= min(home_below, home_limit[color])
                    found.append(((home, out[color] - home + waits), bottoms))
        for (black, some), (red, more) in product(*choices):
            best[black, red] = min(best.get((black, red), _NEVER), piles + some + more)
    fewest = min(best.values(), default=_NEVER)
    leads = _by_color([(card >> 2 & 3) + bool(card & SPACE) for card in rank])
    ways = frozenset((way, piles - fewest) for way, piles in best.items())
    return (caps, leads, last, ways), fewest


def _by_color(by_suit: Sequence[int]) -> _Pair:
    return by_suit[0] + by_suit[1], by_suit[2] + by_suit[3]
