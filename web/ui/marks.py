"""Highlights on the table: held cards, their targets, and the move that a hint points at."""

from collections.abc import Iterable

from american_toad import Move
from american_toad.piles import STOCK

from . import dom, geometry
from .table import Table


class Marks:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._marked: dict[str, list[dom.Element]] = {}
        self._pointing: Move | None = None
        table.on_layout.append(self._draw_arrow)

    def set(self, kind: str, elements: Iterable[dom.Element] = ()) -> None:
        """Give these elements, and no others, the class `kind`."""
        for element in self._marked.get(kind, ()):
            element.classList.remove(kind)
        self._marked[kind] = list(elements)
        for element in self._marked[kind]:
            element.classList.add(kind)

    def cards(self, pile: str, count: int = 1) -> list[dom.Element]:
        """The top cards of a pile or, if it has none, its slot."""
        sprites = self._table.top(pile, count)
        return [sprite.element for sprite in sprites] or [self._table.slots[pile]]

    def point(self, move: Move | None) -> None:
        if move or self._pointing:
            self._pointing = None
            dom.by_id("arrow").style.display = "none"
            self.set("pointed")
        if move and STOCK in (move.source, move.target):
            self.set("pointed", self.cards(STOCK))
        elif move:
            self.set("pointed", self.cards(move.source, move.count) + self.cards(move.target))
        self._pointing = move
        self._draw_arrow()

    def _draw_arrow(self) -> None:
        if (move := self._pointing) and STOCK not in (move.source, move.target):
            layout, sizes = self._table.layout, self._table.sizes
            start = layout.extent(move.source, sizes[move.source], move.count)
            end = layout.extent(move.target, sizes[move.target], 1)
            for name in ("arrow-edge", "arrow-line"):
                dom.by_id(name).setAttribute("d", geometry.arrow(start, end))
            dom.by_id("arrow").style.display = "none" if layout.spread else ""
