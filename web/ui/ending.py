"""How a game ends: the Finish button, dead ends, the loss and the celebration."""

import asyncio

from american_toad import Move, Status, dead_ends
from american_toad.finish import finishing_moves
from american_toad.player import narration
from american_toad.player.sitting import Sitting
from american_toad.solver import Verdict

from . import dock, dom, host
from .app import App
from .jobs import line_of
from .slices import sliced

_NO_PROGRESS = "No move can make progress."
_PROVEN = "However it is played from here, it cannot be won."


class Ending:
    def __init__(self, app: App) -> None:
        self._app = app
        self._finishing: list[Move] = []
        self._told: tuple[Sitting, Status] | None = None
        app.on_change.append(self._changed)
        app.on_leave.append(lambda: dock.hide("won", "finish"))
        dom.commands({"finish": lambda: app.finish(self._finishing)})

    def _changed(self) -> None:
        status = self._tell()
        position = self._app.game.position
        if status is Status.WON:
            self._app.until_change(self._celebrate())
        if status is Status.PLAYING and not position.stock:
            self._app.until_change(self._look_ahead())
        else:
            dock.hide("stuck")

    def _tell(self, cause: str = _PROVEN) -> Status:
        """Show how the game stands, and announce it if that is news."""
        sitting = self._app.player.sitting
        before, status = self._told, sitting.status
        if before == (sitting, status):
            return status
        self._told = sitting, status
        dom.root.dataset.state = str(status)
        if status is Status.LOST:
            dom.set_text("lost-text", cause)
            dock.show("lost", f"This game is lost. {cause}")
        else:
            dock.hide("lost")
        if status is Status.WON:
            moves = narration.counted(sitting.game.move_count, "move")
            time = f" in {narration.clock_time(sitting.clock.seconds)}"
            player = self._app.player
            result = player.ledger.get(sitting.game.deal, sitting.game.rules)
            retry = ", on retry" if result and result.outcome == "retry" else ""
            dom.set_text("won-text", moves + time * (not player.settings.hide_clock) + retry)
            dock.say(f"You won! All the cards are home after {moves}.")
        if before and before[0] is sitting and status is not Status.PLAYING:
            host.tell(status, sitting)
            if status is Status.WON:
                self._app.sound("won")
        return status

    async def _celebrate(self) -> None:
        wait = self._app.flight + 0.3 * self._app.pace
        dom.by_id("won").style.setProperty("--after", f"{wait}s")
        dock.show("won")
        await asyncio.sleep(wait)
        if not self._app.viewing:
            self._app.table.parade()

    async def _look_ahead(self) -> None:
        """From the cheapest question to the dearest, all off the path that draws a move."""
        game = self._app.game
        position = game.position
        if moves := await sliced(finishing_moves(position)):
            self._finishing = moves
            dock.hide("stuck")
            dock.show("finish", "Every card can go home from here: the Finish button plays them.")
            return
        stuck = await sliced(dead_ends.stuck(position))
        if not stuck:
            dock.hide("stuck")
        elif position.rules.takeback:  # the full search may take seconds, so say this much now
            self._tell_stuck("Taking cards back from the foundations may still help.")
        if position.stock_move:
            return
        if await sliced(dead_ends.lost(game.positions)):
            self._lose(_NO_PROGRESS)
            return
        if stuck and not position.rules.takeback:
            self._tell_stuck("You may play on.")
        if (await self._app.solver.ask("judge", line_of(game)))["verdict"] == Verdict.LOST:
            self._lose(_PROVEN)

    def _tell_stuck(self, comfort: str) -> None:
        dom.set_text("stuck-text", comfort)
        if dom.by_id("stuck").hidden:
            dock.show("stuck", f"No useful move is left. {comfort}")

    def _lose(self, cause: str) -> None:
        self._app.player.lose()
        self._app.save()
        dock.hide("stuck")
        self._tell(cause)
