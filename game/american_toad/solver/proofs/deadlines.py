"""Dead ends in the waste: cards buried in the last pass that can never be uncovered.

When a waste card is played, all the cards below it are still in the waste, and every other card
drawn so far is on the table. Those must fit in eight piles, and leave a place for it. Each card
therefore has a deadline: the latest draw at which they could, for any length of the reserve, and
no later than the card below it. A waste whose top card is past its deadline is lost.
"""

from itertools import accumulate, repeat

from ...tasks import Task
from .capacity import (
    HOME,
    INCOMING,
    LEADS,
    ONE,
    OUT,
    SPACE,
    fits_in_colors,
    fits_in_suit,
    fits_with_reserve,
)
from .census import Census
from .relaxation import Relaxed

_WORK_A_NODE, _WORK_IN_COLORS = 8, 20  # where trying a table in suit counts one


class Deadlines:
    """For the positions that can follow from one in the last pass.

    `earlier` are those of a position that led here. No deadline can be later than it was there.
    """

    def __init__(self, start: Relaxed, earlier: "Deadlines | None" = None) -> None:
        self._work = 0  # the tables tried and not yet paused for
        suits, spaces, reserve, waste, stock, redealt = start
        # No deal has a space while the reserve lasts, but a position made by hand may.
        self._applies = redealt and not (spaces and reserve)
        if not self._applies:
            return
        self._in_suit, self._reserve = len(suits) == 4, reserve
        self._earlier: dict[bytes, tuple[int, int]] = (
            earlier._deadlines if earlier and earlier._applies else {}
        )
        table = sum(
            weight * int.from_bytes(counts, "little") * ONE[index]
            for index in range(4)
            for weight, counts in _counts(suits, index)
        )
        self._piles = spaces + sum(sum(suit.bottoms) for suit in suits)
        # For each length of the reserve, the table with no card from the stock or the waste.
        rests = _bottoms(reserve)
        self._tables = [table + (OUT + LEADS) * (rests[-1] - rest) for rest in rests]
        self._stocks = _bottoms(stock)
        self._deadlines: dict[bytes, tuple[int, int]] = {b"": (0, _bottoms(waste + stock)[-1])}
        self._too_short: dict[bytes, int] = {}  # by waste, where its scan of the stock got to

    def missed(self, waste: bytes, stock: bytes) -> bool:
        """Whether this waste is lost, with this stock left."""
        return self._applies and not self._deadline(waste, len(stock))

    def meeting(self, position: Relaxed) -> Task[bool]:
        """Whether a position misses no deadline, with a pause for each node's worth of work."""
        missed = self.missed(position[3], position[4])
        nodes, self._work = divmod(self._work, _WORK_A_NODE)
        yield from repeat(None, nodes)
        return not missed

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
        least, incoming = max(below[0], self._earlier.get(waste, below)[0]), ONE[waste[-1]]
        cards = below[1] - incoming
        for left in range(max(least, self._too_short.get(waste, -1) + 1), most + 1):
            if self._fits(cards - self._stocks[left], incoming):
                found = self._deadlines[waste] = left, cards
                return found
        self._too_short[waste] = most
        return None

    def _fits(self, played: int, incoming: int) -> bool:
        """Only once the reserve is gone can a card from the waste have a pile of its own."""
        loose = OUT * played + INCOMING * incoming
        last = self._tables[0] + loose + LEADS * played + SPACE * incoming
        if self._in_suit:
            self._work += 2 if self._reserve else 1
            return fits_in_suit(last, self._piles) or (
                bool(self._reserve)
                and fits_with_reserve(self._tables[-1] + loose, self._reserve, self._piles)
            )
        for table in (last, *(table + loose for table in self._tables[1:])):
            self._work += _WORK_IN_COLORS
            if fits_in_colors(table, self._piles):
                return True
        return False


def _counts(table: tuple[Census, ...], suit: int) -> list[tuple[int, bytes]]:
    """A suit's cards by rank. In colors, a census does not know which suit is home."""
    if len(table) == 1:
        return [(OUT, table[0].loose[suit::4]), (OUT + LEADS, table[0].bottoms[suit::4])]
    census = table[suit]
    return [(OUT, census.loose), (OUT + LEADS, census.bottoms), (HOME, census.min_home)]


def _bottoms(pile: bytes) -> list[int]:
    """What is left of a pile, for each length."""
    return list(accumulate((ONE[card] for card in pile), initial=0))
