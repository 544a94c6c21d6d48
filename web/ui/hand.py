"""Picking cards up and putting them down, for pointer and keyboard alike."""

from american_toad.piles import STOCK, pile_name
from american_toad.player import narration, taps

from . import dock
from .app import App


class Hand:
    def __init__(self, app: App) -> None:
        self._app = app
        self.held: tuple[str, int] | None = None  # a pile, and how many of its cards
        self.targets: list[str] = []
        app.on_leave.append(self.release)

    def send(self, pile: str, count: int) -> bool:
        """Send cards to their best place. True if a move was played."""
        self.release()
        return self._app.attempt(lambda position: taps.best_move(position, pile, count))

    def select(self, pile: str, count: int) -> bool:
        """Pick cards up or, with some held, put them on this pile. True if a move was played."""
        if pile == STOCK:
            return self.send(pile, count)
        if self.held:
            source, held = self.held
            self.release()
            if source != pile:
                return self._app.attempt(lambda at: taps.move_onto(at, source, held, pile))
            dock.say("Put back.")
            return False
        position = self._app.table.position
        if self._app.viewing or position.lift_refusal(pile, count):
            return self.send(pile, count)  # which fails, and says why
        self.hold(pile, count)
        self._app.marks.set("held", self._app.marks.cards(pile, count))
        places = " or ".join(map(pile_name, self.targets))
        where = f"It can go to {places}" if places else "It has nowhere to go"
        dock.say(f"Picked up {narration.held_text(position, pile, count)}. {where}.")
        return False

    def hold(self, pile: str, count: int) -> None:
        """Show where these cards may go."""
        self.release()
        table, marks = self._app.table, self._app.marks
        if table.layout.spread:
            table.spread(None)
        marks.point(None)
        self.held = pile, count
        self.targets = [move.target for move in taps.moves_of(table.position, pile, count)]
        marks.set("target", [card for target in self.targets for card in marks.cards(target)])

    def release(self) -> None:
        if self.held:
            self.held, self.targets = None, []
            for kind in ("held", "target", "over"):
                self._app.marks.set(kind)
