"""Cards on their way under a finger."""

from american_toad.controller.state import Held
from american_toad.piles import PILES

from ..view.geometry import Rect
from ..view.screen import Screen


class Drag:
    """`start` is where the first card lay, which may have been in a pile that was spread out."""

    def __init__(self, screen: Screen, held: Held, start: Rect) -> None:
        self._table, self._marks, self._held = screen.table, screen.marks, held
        layout, (pile, count, _) = self._table.layout, held
        card, (x, y) = layout.card, start.middle
        self._card = self._start = card._replace(x=x - card.width / 2, y=y - card.height / 2)
        run = layout.extent(pile, self._table.sizes[pile], count)
        self._step = (run.height - start.height) / max(count - 1, 1)
        self._over: str | None = None
        self._sprites = self._table.lift(pile, count)
        self._marks.set("dragged", [sprite.element for sprite in self._sprites])

    @property
    def pile(self) -> str | None:
        """Where a drop would go."""
        return self._over or self._table.layout.most_overlapped(self._card, PILES)

    def move(self, right: float, down: float) -> None:
        card = self._start.moved(right, down)
        if card == self._card and self._over is not None:  # as when the finger lifts
            return
        self._card = card
        for index, sprite in enumerate(self._sprites):
            sprite.drag(card.x, card.y + index * self._step)
        if (over := self._legal_pile()) != self._over:
            self._over = over
            self._marks.set("over", self._marks.cards(over) if over in self._held.targets else ())

    def end(self) -> None:
        """Let the cards glide back."""
        self._marks.set("dragged")
        self._marks.set("over")
        self._table.settle(self._held.pile, self._held.cards)

    def _legal_pile(self) -> str:
        """Its own pile is one of them: a card dropped mostly there is put back."""
        layout, (pile, _, targets) = self._table.layout, self._held
        if not layout.most_overlapped(self._card, targets):
            return ""
        return layout.most_overlapped(self._card, [*targets, pile]) or ""
