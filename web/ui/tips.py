"""A first-time player's pointers, on the real table. They block nothing."""

from american_toad import Position
from american_toad.cards import a_rank, below, rank_name
from american_toad.piles import FOUNDATIONS, RESERVE, STOCK, TABLEAU

from . import dock, dom
from .app import App

_MOVES_ENOUGH = 15  # someone who plays this far without looking does not want them


def _tips(position: Position) -> list[tuple[str, str, tuple[str, ...]]]:
    """A title, a text, and the piles to point at."""
    corner = "" if position.base == 1 else ", round the corner,"
    building = "in alternating colors" if position.rules.colors else "in suit"
    return [
        (
            f"The base rank is {rank_name(position.base)}.",
            f"Each foundation starts with {a_rank(position.base)} and climbs in suit{corner}"
            f" to {a_rank(below(position.base))}.",
            FOUNDATIONS,
        ),
        (
            "Ranks wrap round.",
            f"Piles build down {building}, and a King goes on an Ace. Tap a card, or drag it.",
            TABLEAU,
        ),
        (
            "The reserve",
            "refills an emptied pile at once. Its top card is in play too.",
            (RESERVE,),
        ),
        ("Two passes.", "Tap the stock to turn a card. You may redeal it only once.", (STOCK,)),
    ]


class Tips:
    def __init__(self, app: App) -> None:
        self._app = app
        self._index: int | None = None
        self._changes = 0
        app.on_change.append(self._changed)
        dom.commands({"tips": self.start, "tip-next": self._next, "tips-done": self._done})

    def offer(self) -> None:
        """To a player who has neither seen them through nor played on without them."""
        if not self._app.player.settings.tips_seen and self._app.game.move_count <= _MOVES_ENOUGH:
            self.start()

    def start(self) -> None:
        self._index, self._changes = 0, 0
        self._draw(speak=True)

    def _next(self) -> None:
        if self._index is not None:
            self._index += 1
            self._draw(speak=True)

    def _changed(self) -> None:
        self._changes += 1
        self._draw(speak=False)

    def _draw(self, *, speak: bool) -> None:
        if self._index is None:
            return
        tips = _tips(self._app.game.position)
        if self._index == len(tips) or self._changes > _MOVES_ENOUGH:
            self._done()
            return
        title, text, piles = tips[self._index]
        last = self._index == len(tips) - 1
        dom.set_text("tip-title", title)
        dom.set_text("tip-text", text)
        dom.set_text("tip-next", "Got it" if last else "Next")
        dom.by_id("tip-skip").hidden = last
        self._app.marks.set("taught", [self._app.table.slots[pile] for pile in piles])
        dock.show("tip", f"Tip: {title} {text}" if speak else "")

    def _done(self) -> None:
        self._index = None
        self._app.marks.set("taught")
        dock.hide("tip")
        self._app.player.choose(tips_seen=True)
