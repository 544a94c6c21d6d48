"""The table with its arrangement forgotten: which cards have come out, and which lead a pile.

A card that has left the stock, waste and reserve is either the `bottom` of a pile or `loose`: on
a foundation, or lying on a parent. Every real table meets three conditions, whatever lies where:

- Only loose cards are home, and a suit has no more of a rank home than of the rank below.
- The loose cards of a kind that are not home have as many parents that are not home.
- A last-rank card on a base card stays there until it can go home without that base card.

So where no heights of the foundations meet them, there is no real table. The converse may fail.

Building in suit, each suit has a census of its own. Building in colors, one census holds all four
suits. `colors` is the number of kinds of card in each rank: 1 in the first case, 2 in the second.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate
from operator import add, gt

from ...rules import Rules
from ..model.move_generator import MoveGenerator
from ..model.packed import BYTE, Packed
from .locks import barred

Counts = Sequence[int]


class Census:
    """Immutable, and shared through `known`, so that each change is worked out only once."""

    __slots__ = (
        "_lifts",
        "_next",
        "bar",
        "bottoms",
        "colors",
        "known",
        "loose",
        "min_home",
        "pinned",
    )

    def __init__(
        self,
        known: "Known",
        loose: bytes,
        bottoms: bytes,
        min_home: bytes,
        pinned: bytes,
        bar: bytes,
    ):
        self.known = known
        self.loose, self.bottoms = loose, bottoms  # by rank, or by card when building in colors
        self.min_home = (
            min_home  # by kind, the fewest that can be home. Empty if cards can come back
        )
        self.pinned = pinned  # by color, the fewest base cards that hold a last-rank card
        self.bar = bar  # the rank, if any, that is still barred: see `locks.py`
        self.colors = len(pinned)
        self._next: dict[int, Census | None] = {}
        self._lifts: list[tuple[int, Census]] | None = None

    def is_locked(self) -> bool:
        """Whether a base card is pinned for good.

        Once all the last rank is loose, the cards of it that wait on base cards need just the
        foundations that those would start.
        """
        return any(self.pinned) and min(self.loose[-self.colors * self.colors :]) == 2

    def loosened(self, place: int) -> "Census | None":
        """With one more loose card, unless there is nowhere for it."""
        if place not in self._next:
            self._next[place] = self._settled(_plus(self.loose, place), self.bottoms, place)
        return self._next[place]

    def with_bottom(self, place: int) -> "Census":
        """With a card in a pile of its own."""
        if not (census := self._next.get(~place)):
            census = self._next[~place] = self._settled(self.loose, _plus(self.bottoms, place))
        assert census
        return census

    def lifts(self) -> list[tuple[int, "Census"]]:
        """Each bottom card that can come loose, and what that leaves."""
        if self._lifts is None:
            self._lifts = [
                (at, census)
                for at, count in enumerate(self.bottoms)
                if count
                and (
                    census := self._settled(_plus(self.loose, at), _plus(self.bottoms, at, -1), at)
                )
            ]
        return self._lifts

    def most_home(self, ceiling: Counts = ()) -> list[int]:
        """By kind, the most cards that can be home at once. Empty if `ceiling` is too low."""
        loose, out, caps = _by_kind(self.loose, self.bottoms)
        if ceiling:
            caps = list(map(min, caps, ceiling))
        settled = _settle(loose, out, caps, self.pinned)
        return settled[0] if settled else []

    def _settled(self, cards: bytes, bottoms: bytes, newest: int = 0) -> "Census | None":
        key = cards + bottoms + self.min_home + self.pinned + self.bar
        if key not in self.known:
            self.known[key] = self._worked_out(cards, bottoms, newest)
        return self.known[key]

    def _worked_out(self, cards: bytes, bottoms: bytes, newest: int) -> "Census | None":
        loose, out, caps = _by_kind(cards, bottoms)
        colors, kind = self.colors, newest // self.colors
        if kind >= colors and not caps[kind] and not out[(kind + colors) % len(out) ^ colors - 1]:
            return None  # the commonest refusal, and quick to see: no parent and no way home
        bar = self.bar if self.bar and out[self.bar[0] + 2] < 2 else b""
        if (bar and loose[bar[0]] == 2) or not (settled := _settle(loose, out, caps, self.pinned)):
            return None
        most, pinned = settled
        min_home = self.min_home and _fewest_home(loose, out, self.min_home, most)
        return (
            None if min_home is None else _shared(self.known, cards, bottoms, min_home, pinned, bar)
        )


Known = dict[bytes, Census | None]  # what the parts of a census settle into


def has_census(packed: Packed, movegen: MoveGenerator) -> bool:
    """Every real table has. One made by hand may have a third twin, or a pile that is no run."""
    piles, wanted, reserve, waste, stock, _ = packed
    cards = Counter(b"".join((*piles, reserve, waste, stock)))
    cards.update(card for want in wanted for card in range(want % 4, want, 4))
    return max(cards.values(), default=0) <= 2 and all(
        pile[1:].translate(movegen.parent) == pile[:-1].translate(movegen.kind) for pile in piles
    )


def censuses(packed: Packed, rules: Rules, known: Known | None = None) -> tuple[Census, ...]:
    """One for each suit, or one in all when building in colors."""
    piles, wanted = packed[:2]
    home = [card for want in wanted for card in range(want % 4, want, 4)]
    built = b"".join(pile[1:] for pile in piles)
    homes, on_top = bytes(map(home.count, range(52))), bytes(map(built.count, range(52)))
    loose = bytes(map(add, homes, on_top))
    bottoms = bytes(map([pile[0] for pile in piles if pile].count, range(52)))
    known = {} if known is None else known
    if rules.colors:
        parts = [(loose, bottoms, bytes(_pairs(homes)), bytes(_pairs(on_top[48:])[::-1]))]
    else:
        suits = (slice(suit, None, 4) for suit in range(4))
        parts = [(loose[at], bottoms[at], homes[at], on_top[at][12:]) for at in suits]
    # Settling frees the base cards that are pinned now but need not stay so.
    bars = {card & 3: BYTE[card >> 2] for card in barred(packed, rules)}
    settled = [
        Census(
            known, cards, leads, b"" if rules.takeback else min_home, pinned, bars.get(index, b"")
        )._settled(cards, leads)
        for index, (cards, leads, min_home, pinned) in enumerate(parts)
    ]
    assert all(settled), "a real table meets the conditions"
    return tuple(filter(None, settled))


def _shared(known: Known, *parts: bytes) -> Census:
    key = b"".join(parts)
    census = known[key] = known.get(key) or Census(known, *parts)
    return census


def _plus(counts: bytes, place: int, change: int = 1) -> bytes:
    changed = bytearray(counts)
    changed[place] += change
    return bytes(changed)


def _pairs(counts: Counts) -> list[int]:
    return list(map(add, counts[::2], counts[1::2]))


def _by_kind(loose: bytes, bottoms: bytes) -> tuple[Counts, Counts, Counts]:
    """How many of each kind are loose, are out, and have all lower cards of their suit loose."""
    out = list(map(add, loose, bottoms))
    if len(loose) == 13:
        return loose, out, list(accumulate(loose, min))
    caps = list(loose)
    for card in range(4, 52):
        if caps[card] > caps[card - 4]:
            caps[card] = caps[card - 4]
    return _pairs(loose), _pairs(out), _pairs(caps)


def _settle(
    loose: Counts, out: Counts, caps: Counts, pinned: bytes
) -> tuple[list[int], bytes] | None:
    """The most that can be home, and the base cards that are pinned even then.

    Going up the ranks, all that the rank below can spare goes home, since a card that stays
    only asks more of the ranks above. The last rank then asks something of the first: more base
    cards are pinned until it is content, and those it lets go of are freed.
    """
    colors = len(pinned)
    flip = colors - 1
    while True:
        home = [min(caps[kind], out[kind] - pinned[kind]) for kind in range(colors)]
        for kind in range(colors, len(out)):
            child = kind - colors ^ flip
            most = out[kind] - loose[child] + home[child]
            if most < 0:
                return None
            if most > caps[kind]:
                most = caps[kind]
            home.append(most if most < home[kind - colors] else home[kind - colors])
        if min(home[:colors]) < 0:
            return None
        waiting = bytes([loose[-1 - color] - home[-1 - color] for color in range(colors)])
        if waiting == pinned:
            return home, pinned
        pinned = bytes(map(max, waiting, pinned)) if any(map(gt, waiting, pinned)) else waiting


def _fewest_home(loose: Counts, out: Counts, min_home: bytes, most: Counts) -> bytes | None:
    """`min_home`, raised by the cards that have no parent and by all below them in their suit."""
    home, size = bytearray(min_home), len(min_home)
    colors = size // 13
    while True:
        base = home[:colors]
        for kind in reversed(range(size)):
            above = kind + colors
            parent = above % size ^ colors - 1
            fewest = loose[kind] - out[parent] + home[parent]
            if above < size and home[above] > fewest:
                fewest = home[above]
            if fewest > home[kind]:
                home[kind] = fewest
            if home[kind] > most[kind]:
                return None
        if home[:colors] == base:
            return bytes(home)
