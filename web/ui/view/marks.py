"""Highlights on the table: held cards, their targets, the guide's card, and the arrow."""

from collections.abc import Iterable

from american_toad import Move
from american_toad.controller import State
from american_toad.piles import STOCK

from .. import dom
from . import geometry
from .table import Table


class Marks:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._marked: dict[str, list[dom.Element]] = {}
        self._arrow: Move | None = None

    def draw(self, state: State) -> None:
        held, move, position = state.held, state.pointed, state.shown.position
        if dom.changed("held", held):
            self.set("held", self.cards(held.pile, held.cards) if held else ())
            self.set("target", [self.cards(pile)[0] for pile in held.targets] if held else ())
        if dom.changed("pointed", move and (move, position)):
            self._arrow = None if not move or STOCK in (move.source, move.target) else move
            if move and self._arrow:
                self.set("pointed", self.cards(move.source, move.count) + self.cards(move.target))
            else:
                self.set("pointed", self.cards(STOCK) if move else ())
            self.draw_arrow()
        if dom.changed("marked", state.marked and (state.marked, position)):
            self.set("marked", [self.cards(*place)[0] for place in state.marked])
        playable = state.playable
        if dom.changed("playable", playable and (playable, position)):
            self.set("playable", [self.cards(*place)[0] for place in playable])
        if dom.changed("taught", state.taught and (state.taught, position)):
            self.set("taught", [self.cards(*place)[0] for place in state.taught])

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

    def draw_arrow(self) -> None:
        layout, path = self._table.layout, ""
        if (move := self._arrow) and not layout.spread:
            sizes = self._table.sizes
            start = layout.extent(move.source, sizes[move.source], move.count)
            path = geometry.arrow(start, layout.extent(move.target, sizes[move.target], 1))
        for name in ("arrow-edge", "arrow-line"):
            dom.set_attribute(name, "d", path)
