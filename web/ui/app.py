"""The hub: a move goes to the engine, the table is drawn, the game is saved, and others hear."""

import asyncio
from collections.abc import Callable, Coroutine, Sequence
from typing import Any

from pyscript import document, window

from american_toad import Game, IllegalMoveError, Move, Position, Status
from american_toad.finish import finishing_moves
from american_toad.player import narration
from american_toad.player.player import Player
from american_toad.tasks import run

from . import dock, dom, sounds
from .marks import Marks
from .solver import Solver
from .table import Table

_PACE = {"slow": 1.6, "normal": 1, "fast": 0.5, "off": 0}


class App:
    def __init__(self, player: Player) -> None:
        self.player = player
        self.table = Table()
        self.marks = Marks(self.table)
        self.solver = Solver()
        self.viewing: Game | None = None  # a game shown in place of the one being played
        self.on_leave: list[Callable[[], None]] = []  # told before the table shows another position
        self.on_draw: list[Callable[[], None]] = []
        self.on_change: list[Callable[[], None]] = []  # told when the game in play has changed
        self.flight = 0.0  # seconds until the last card that was sent off has left
        self._errands: set[asyncio.Future[None]] = set()
        self._unsaved: asyncio.Handle | None = None
        dom.commands({"undo": self.undo, "redo": self.redo})
        dom.on(document, "visibilitychange", lambda _: self.save())
        dom.on(window, "pagehide", lambda _: self.save())

    @property
    def game(self) -> Game:
        return self.player.sitting.game

    @property
    def pace(self) -> float:
        return _PACE[self.player.settings.speed]

    def attempt(self, choose: Callable[[Position], Move]) -> bool:
        """Play the move that `choose` finds, or say why there is none."""
        try:
            if self.viewing:
                raise IllegalMoveError("Close the replay to play on")
            move = choose(self.game.position)
        except IllegalMoveError as error:
            dock.toast(str(error))
            self.sound("refused")
            return False
        self.play(move, autoplay=self.player.settings.autoplay)
        return True

    def play(self, move: Move, *, autoplay: bool = False) -> None:
        before = self.game.position
        moves = self.player.play(move, autoplay=autoplay)
        dock.say(narration.played_text(before, moves))
        self.sound("home" if self.game.position.home > before.home else "card")
        self.changed(before, moves + self._finish_if_due())

    def finish(self, moves: list[Move]) -> None:
        before = self.game.position
        self.player.finish(moves)
        self.changed(before, moves)

    def undo(self, to: int | None = None) -> None:
        count = self.game.move_count
        if not self.player.sitting.undo(to):
            dock.say("Nothing to undo.")
            return
        move = self.game.next_move
        assert move
        more = count - self.game.move_count - 1
        rest = f", and {narration.counted(more, 'move')} after it" if more else ""
        dock.say(f"Undid: {narration.move_text(self.game.position, move)}{rest}.")
        self.changed()

    def redo(self) -> None:
        before, count = self.game.position, self.game.move_count
        if not self.game.redo():
            dock.say("Nothing to redo.")
            return
        moves = [Move.parse(name) for name in self.game.record.moves[count:]]
        dock.say(f"Redid: {narration.played_text(before, moves[:5])}")
        self.changed(before, moves)

    def switch(self, sit_down: Callable[[], object]) -> None:
        """Put another game on the table. If `sit_down` raises, the present one stays."""
        if self.player.seated:
            self.save()
        sit_down()
        self.changed()
        if moves := self._moves_that_finish():
            self.finish(moves)

    def changed(self, before: Position | None = None, moves: Sequence[Move] = ()) -> None:
        """Show the game in play as it now stands, after `moves` were played from `before`."""
        for errand in self._errands:
            errand.cancel()
        dock.clear_toast()
        self.show(None, before, moves)
        for listener in self.on_change:
            listener()
        # Straight after this input is handled, so that a long game's save never delays it.
        self._unsaved = self._unsaved or dom.later(0, self.save)

    def show(
        self, viewing: Game | None, before: Position | None = None, moves: Sequence[Move] = ()
    ) -> None:
        for listener in self.on_leave:
            listener()
        self.marks.point(None)
        self.viewing = viewing
        self._run_clock()
        in_turn = []
        for move in moves if len(moves) > 1 else ():
            assert before
            in_turn.append(before.pile(move.source)[-1])
            before = before.after(move)
        gap = round(self.pace * min(160, 2200 / (len(in_turn) or 1)))
        self.flight = gap * len(in_turn) / 1000
        self.table.draw((viewing or self.game).position, in_turn, gap)
        for listener in self.on_draw:
            listener()

    def until_change(self, errand: Coroutine[Any, Any, None]) -> asyncio.Future[None]:
        """Run something about this position, and drop it once the position is left."""
        future = asyncio.ensure_future(errand)
        self._errands.add(future)
        future.add_done_callback(self._errands.discard)
        return future

    def sound(self, name: str) -> None:
        if self.player.settings.sounds:
            sounds.play(name)

    def save(self) -> None:
        """Also starts or stops the clock, as the page is shown or hidden."""
        if self._unsaved:
            self._unsaved.cancel()
        self._unsaved = None
        self._run_clock()
        self.player.save()

    def _moves_that_finish(self) -> list[Move]:
        position = self.game.position
        if position.stock or position.waste or position.reserve:
            return []
        return run(finishing_moves(position)) or []

    def _finish_if_due(self) -> list[Move]:
        self.player.finish(moves := self._moves_that_finish())
        return moves

    def _run_clock(self) -> None:
        sitting = self.player.sitting
        playing = sitting.touched and sitting.status is Status.PLAYING
        sitting.clock.run(playing and not self.viewing and not document.hidden)
