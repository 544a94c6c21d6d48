"""Cards on their way under a finger."""

from american_toad import Move
from american_toad.piles import PILES
from american_toad.player import taps

from .app import App
from .hand import Hand


class Drag:
    """Lasts from the lift until `drop` or `end`. The position cannot change meanwhile."""

    def __init__(self, app: App, hand: Hand, pile: str, count: int) -> None:
        self._app, self._hand, self._pile, self._count = app, hand, pile, count
        table = app.table
        self._sizes = table.sizes
        size = self._sizes[pile]
        start = table.layout.place(pile, size - count, size)
        hand.hold(pile, count)  # gathers a spread pile, so `start` is read first
        card, (x, y) = table.layout.card, start.middle
        self._card = self._start = card._replace(x=x - card.width / 2, y=y - card.height / 2)
        run = table.layout.extent(pile, size, count)
        self._step = (run.height - start.height) / max(count - 1, 1)
        self._over: str | None = None
        self._sprites = table.lift(pile, count)
        app.marks.set("dragged", [sprite.element for sprite in self._sprites])

    def move(self, right: float, down: float) -> None:
        self._card = card = self._start.moved(right, down)
        for index, sprite in enumerate(self._sprites):
            sprite.carry(card.x, card.y + index * self._step)
        if (over := self._legal_pile()) != self._over:
            self._over = over
            target = over if over != self._pile else None
            self._app.marks.set("over", self._app.marks.cards(target) if target else ())

    def drop(self) -> None:
        layout = self._app.table.layout
        target = self._legal_pile() or layout.most_overlapped(self._card, PILES, self._sizes)
        self.end()
        if target and target != self._pile:
            move = Move(self._pile, target, self._count)
            self._app.attempt(lambda position: taps.checked_drop(position, move))

    def end(self) -> None:
        """Let the cards glide back."""
        self._app.marks.set("dragged")
        self._hand.release()
        self._app.table.settle(self._pile)

    def _legal_pile(self) -> str | None:
        """Its own pile is one of them: a card dropped mostly there is put back."""
        layout = self._app.table.layout
        if not layout.most_overlapped(self._card, self._hand.targets, self._sizes):
            return None
        return layout.most_overlapped(self._card, [*self._hand.targets, self._pile], self._sizes)
