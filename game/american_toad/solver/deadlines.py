"""Dead ends in the waste: cards buried in the last pass that can never be dug out.

When a waste card is played, all the cards below it are still in the waste, and every other card
drawn so far is on the table. Those must fit in eight piles, and leave a place for it. Each card
therefore has a deadline: the latest draw at which they could, for any length of the reserve, and
no later than the card below it. A waste whose top card is past its deadline is lost.

The piles needed are counted suit by suit, so this is for building in suit alone.
"""

from functools import cache, lru_cache
from itertools import accumulate

from .outlines import Outline

# The table is one number with a byte for each card: how many are out, how many of those may
# lead a pile, and how many are home for good. A card that is loose now can never lead a pile.
_OUT, _LEADS, _HOME = 1, 4, 16
# The card being played is a guest: it needs a place, but gives none yet. It may have a space.
_GUEST, _SPACE = 64, 128
_SUIT_BITS = 13 * 8
_SUIT = (1 << _SUIT_BITS) - 1
_ONE = [1 << _SUIT_BITS * (card % 4) + 8 * (card // 4) for card in range(52)]
_NEVER = 99

# The ways to lay out a suit up to some rank: base cards set aside for the last rank, cards of
# this rank home, cards of this rank waiting for a parent, and piles more than the best way's.
_Ways = frozenset[tuple[int, int, int, int]]
_AT_FIRST: _Ways = frozenset((aside, 2, aside, 0) for aside in range(3))


class Deadlines:
    """For the positions that can follow from one in the last pass."""

    def __init__(self, start: Outline) -> None:
        suits, spaces, reserve, waste, stock, redealt = start
        # No deal has a space while the reserve lasts, but a position made by hand may.
        self._applies = redealt and len(suits) == 4 and not (spaces and reserve)
        if not self._applies:
            return
        table = sum(
            weight * int.from_bytes(counts, "little") << _SUIT_BITS * index
            for index, suit in enumerate(suits)
            for weight, counts in (
                (_OUT, suit.loose),
                (_OUT + _LEADS, suit.bottoms),
                (_HOME, suit.floor),
            )
        )
        self._room = spaces + sum(sum(suit.bottoms) for suit in suits)
        # For each length of the reserve, the table with no card from the stock or the waste.
        rests = _bottoms(reserve)
        self._tables = [table + (_OUT + _LEADS) * (rests[-1] - rest) for rest in rests]
        self._stocks = _bottoms(stock)
        self._deadlines = {b"": (0, _bottoms(waste + stock)[-1])}
        self._too_short: dict[bytes, int] = {}  # by waste, where its scan of the stock got to

    def missed(self, waste: bytes, stock: bytes) -> bool:
        """Whether this waste is lost, with this stock left."""
        return self._applies and not self._deadline(waste, len(stock))

    def _deadline(self, waste: bytes, most: int) -> tuple[int, int] | None:
        """The shortest stock at which the top card can leave, and the cards played or to come.

        None if that is longer than `most`.
        """
        if found := self._deadlines.get(waste):
            return found if found[0] <= most else None
        if self._too_short.get(waste, -1) >= most:
            return None
        if not (below := self._deadline(waste[:-1], most)):
            return None
        least, guest = below[0], _ONE[waste[-1]]
        cards = below[1] - guest
        for left in range(max(least, self._too_short.get(waste, -1) + 1), most + 1):
            if self._fits(cards - self._stocks[left], guest):
                found = self._deadlines[waste] = left, cards
                return found
        self._too_short[waste] = most
        return None

    def _fits(self, played: int, guest: int) -> bool:
        """Only once the reserve is gone can a card from the waste have a pile of its own."""
        loose = _OUT * played + _GUEST * guest
        return self._has_room(self._tables[0] + loose + _LEADS * played + _SPACE * guest) or any(
            self._has_room(table + loose) for table in self._tables[1:]
        )

    def _has_room(self, table: int) -> bool:
        piles = _piles(table & _SUIT) + _piles(table >> _SUIT_BITS & _SUIT)
        piles += _piles(table >> 2 * _SUIT_BITS & _SUIT) + _piles(table >> 3 * _SUIT_BITS)
        return piles <= self._room


def _bottoms(pile: bytes) -> list[int]:
    """What is left of a pile, for each length."""
    return list(accumulate((_ONE[card] for card in pile), initial=0))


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
    out, leads, floor = rank & 3, rank >> 2 & 3, rank >> 4 & 3
    best: dict[tuple[int, int, int], int] = {}
    for aside, home_below, children, piles in ways:
        for home in range(floor, min(home_below, out - children) + 1):
            for bottoms in range(min(leads, out - home) + 1):
                # What a guest with no place on a foundation adds: a card waiting, or a pile.
                extras = [(0, 0)]
                if rank & _GUEST and home == home_below:
                    extras = [(1, 0), (0, 1)] if rank & _SPACE else [(1, 0)]
                for waiting, space in extras:
                    way = aside, home, out - home - bottoms + waiting
                    best[way] = min(best.get(way, _NEVER), piles + bottoms + space)
    fewest = min(best.values(), default=_NEVER)
    return frozenset((*way, piles - fewest) for way, piles in best.items()), fewest
