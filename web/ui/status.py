"""The facts that are always in view, and the spoken name of each pile."""

from american_toad import Game, Position
from american_toad.cards import RANK_LETTERS
from american_toad.moves import DRAW, REDEAL
from american_toad.piles import FOUNDATIONS, PILES, RESERVE, STOCK, WASTE
from american_toad.player import narration

from . import dom
from .app import App


class StatusLine:
    def __init__(self, app: App) -> None:
        self._app = app
        self._game: Game | None = None
        self._position: Position | None = None
        self._enabled: dict[str, bool] = {}
        app.on_draw.append(self._draw)
        dom.later(0.25, self._tick)

    def _draw(self) -> None:
        game = self._app.viewing or self._app.game
        if game is not self._game:
            self._game, self._position = game, None
            self._draw_deal(game)
        position, before = game.position, self._position
        self._position = position
        for index, name in enumerate(PILES):
            if not before or before.piles[index] is not position.piles[index] or name == STOCK:
                self._app.table.slots[name].ariaLabel = narration.pile_label(position, name)
        for name in (STOCK, WASTE, RESERVE):
            dom.set_text(f"count-{name}", len(position.pile(name)))
        if not before or before.stock_move != position.stock_move:
            self._draw_stock(position)
        dom.set_text("pass", narration.pass_text(position))
        dom.set_text("moves", game.move_count)
        self._enable("undo", self._app.game.move_count > 0)
        self._enable("redo", self._app.game.next_move is not None)
        self._draw_clock()

    def _draw_deal(self, game: Game) -> None:
        label = "Replay" if self._app.viewing else self._app.player.sitting.save.label
        rules = " · ".join(filter(None, (narration.rules_title(game.rules), label)))
        dom.set_text("rules", rules)
        dom.set_text("deal", f"Deal {game.deal}")
        dom.by_id("which").classList.toggle("long", len(rules) > 20 or game.deal > 10**12)
        base = RANK_LETTERS[game.position.base - 1].replace("T", "10")
        dom.set_text("base", base)
        for name in FOUNDATIONS:
            self._app.table.slots[name].dataset.base = base

    def _draw_stock(self, position: Position) -> None:
        offer = {DRAW: "", REDEAL: "Redeal", None: "No redeal"}[position.stock_move]
        dom.set_text("stock-offer", offer)
        icon = "#i-restart" if position.stock_move else "#i-close"
        dom.by_id("stock-icon").setAttribute("href", icon)
        self._app.table.slots[STOCK].className = "spent" if position.stock_move is None else ""

    def _enable(self, button: str, enabled: bool) -> None:
        # Not `disabled`, which would drop the keyboard's focus.
        if self._enabled.get(button) != enabled:
            self._enabled[button] = enabled
            dom.by_id(button).ariaDisabled = "false" if enabled else "true"

    def _draw_clock(self) -> None:
        time = narration.clock_time(self._app.player.sitting.clock.seconds)
        dom.set_text("time", "\u2013" if self._app.viewing else time)

    def _tick(self) -> None:
        self._draw_clock()
        to_next_second = 1 - self._app.player.sitting.clock.milliseconds % 1000 / 1000
        dom.later(max(to_next_second, 0.2), self._tick)
