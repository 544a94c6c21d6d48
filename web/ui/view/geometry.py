"""Where each card lies, what is under a finger, and which pile a drop means. No DOM here."""

import itertools
import math
import operator
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import NamedTuple

from american_toad.cards import Pile
from american_toad.piles import TABLEAU

LARGE = 74  # from this width in pixels, cards show pips and courts
WIDE = 1.1  # the shape of table from which table.css has the stock at the side
SPREADER = 30  # room under a tight pile for the button that spreads it


class Fan(NamedTuple):
    """Steps from card to card, in card widths. Each of the three sets of faces has its own."""

    widest: float
    strip: float  # shows the whole rank and suit
    legible: float


FANS = {
    "large": Fan(0.31, 0.26, 0.22),
    "small": Fan(0.56, 0.46, 0.36),
    "upright": Fan(0.8, 0.64, 0.48),
}


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def middle(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def moved(self, right: float, down: float) -> "Rect":
        return Rect(self.x + right, self.y + down, self.width, self.height)

    def down_to(self, bottom: float) -> "Rect":
        return Rect(self.x, self.y, self.width, bottom - self.y)

    def contains(self, x: float, y: float) -> bool:
        return 0 <= x - self.x <= self.width and 0 <= y - self.y <= self.height

    def overlap(self, other: "Rect") -> float:
        across = min(self.x + self.width, other.x + other.width) - max(self.x, other.x)
        down = min(self.bottom, other.bottom) - max(self.y, other.y)
        return max(across, 0) * max(down, 0)


class _Measures(NamedTuple):
    table: Rect
    slots: Mapping[str, Rect]
    field: Rect
    panel: Rect = Rect(0, 0, 0, 0)
    spread: str | None = None  # the pile that is laid out over the whole field


class Layout(_Measures):
    """The measured table. `field` is the tableau's area, and `panel` covers the foot of it."""

    @cached_property
    def card(self) -> Rect:
        return self.slots["t1"]

    @property
    def large(self) -> bool:
        return self.card.width >= LARGE

    @cached_property
    def step(self) -> float:
        """From card to card in a pile that has room."""
        return self.card.width * self._fan.widest

    @property
    def open_field(self) -> Rect:
        return self.field.down_to(self._bottom_edge(self.field))

    def tight(self, pile: str, size: int) -> bool:
        """Whether a pile is too compressed for its ranks to be read."""
        if pile not in TABLEAU or size < 3:
            return False
        return self._room[pile] / (size - 1) < self.card.width * self._fan.legible

    def place(self, pile: str, index: int, size: int) -> Rect:
        slot = self.slots[pile]
        if pile == self.spread:
            return self._spread_place(index, size)
        if pile not in TABLEAU:
            return slot.moved(0, -(index // 15) * slot.width * 0.012)  # a thick pile stands taller
        if not index:
            return slot
        if not self.tight(pile, size):
            return slot.moved(0, index * min(self.step, self._room[pile] / (size - 1)))
        # The first card stays legible: it says where the whole pile can go.
        room = max(self._room[pile] - SPREADER, 0)
        first = min(self.card.width * self._fan.strip, room / 2)
        return slot.moved(0, first + (index - 1) * (room - first) / (size - 2))

    def extent(self, pile: str, size: int, count: int) -> Rect:
        """The outline of a pile's top `count` cards, or of its slot if it is empty."""
        if not size:
            return self.slots[pile]
        first = self.place(pile, size - min(count, size), size)
        if pile == self.spread:
            return first
        return first.down_to(self.place(pile, size - 1, size).bottom)

    def at(self, x: float, y: float, sizes: Mapping[str, int]) -> tuple[str, int] | None:
        """The pile at a point, and how many cards a finger there would lift, which may be none."""
        covered = self.spread is not None and self.open_field.contains(x, y)
        for pile in [self.spread] if self.spread and covered else self.slots:
            size = sizes[pile]
            if covered or self.column(pile).contains(x, y):
                for count in range(1, (size if pile in TABLEAU else min(size, 1)) + 1):
                    if pile not in TABLEAU or self.place(pile, size - count, size).contains(x, y):
                        return pile, count
                return None if covered else (pile, 0)
        return None

    def column(self, pile: str) -> Rect:
        """All that counts as this pile: for the tableau, down to the foot of the field."""
        slot = self.slots[pile]
        return slot.down_to(self.field.bottom) if pile in TABLEAU else slot

    def most_overlapped(self, card: Rect, piles: Iterable[str]) -> str | None:
        def overlap(pile: str) -> float:
            return card.overlap(self.column(pile))

        best = max(piles, key=overlap, default=None)
        return best if best and overlap(best) else None

    def ring(self, index: int, size: int) -> tuple[Rect, float]:
        """A place and an angle in the ring that celebrates a win."""
        angle = math.tau * index / size
        across, down = ((side - self.card.height) / 2 - 6 for side in self.table[2:])
        across, down = min(across, down * 1.7), min(down, across * 1.7)
        x, y = self.table.middle
        x, y = x + across * math.sin(angle), y - down * math.cos(angle)
        outward = math.degrees(math.atan2(down * math.sin(angle), across * math.cos(angle)))
        card = self.card
        return Rect(x - card.width / 2, y - card.height / 2, card.width, card.height), outward

    @cached_property
    def _fan(self) -> Fan:
        if self.large:
            return FANS["large"]
        return FANS["upright" if self.table.width < WIDE * self.table.height else "small"]

    def _bottom_edge(self, column: Rect) -> float:
        blocked = column.down_to(self.field.bottom).overlap(self.panel)
        return self.panel.y - 4 if blocked else self.field.bottom

    @cached_property
    def _room(self) -> dict[str, float]:
        """Under the first card of each pile."""
        slots = self.slots
        return {
            pile: max(self._bottom_edge(slots[pile]) - slots[pile].bottom, 0) for pile in TABLEAU
        }

    def _spread_place(self, index: int, size: int) -> Rect:
        room = max(self.open_field.bottom - SPREADER - self.card.bottom - 4, 0)
        step = self.card.width * self._fan.strip
        columns = min(math.ceil(size / (room // step + 1)), 8)
        rows = math.ceil(size / columns)
        column, row = divmod(index, rows)
        slot = self.slots[TABLEAU[(8 - columns) // 2 + column]]
        return slot.moved(0, 4 + row * min(self.step, room / max(rows - 1, 1)))


def cards_kept(was: Pile, pile: Pile) -> int:
    """How many cards at the bottom of a pile have stayed."""
    changed = itertools.compress(itertools.count(), map(operator.is_not, was, pile))
    return next(changed, min(len(was), len(pile)))


def arrow(start: Rect, end: Rect) -> str:
    """An SVG path that bows from one card to another, with a head."""
    (x0, y0), (x1, y1) = start.middle, end.middle
    bow = 0.18 if x1 >= x0 else -0.18  # always downwards, away from the ranks
    bend_x, bend_y = (x0 + x1) / 2 - (y1 - y0) * bow, (y0 + y1) / 2 + (x1 - x0) * bow
    back = math.atan2(bend_y - y1, bend_x - x1)
    left, right = (
        f"{x1 + 14 * math.cos(back + turn):.0f} {y1 + 14 * math.sin(back + turn):.0f}"
        for turn in (-0.55, 0.55)
    )
    tip = f"{x1:.0f} {y1:.0f}"
    return f"M{x0:.0f} {y0:.0f}Q{bend_x:.0f} {bend_y:.0f} {tip}M{left}L{tip}L{right}"
