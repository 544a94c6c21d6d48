"""Runs a command, brings the rest of the state into line with it, and has it drawn."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec

from .commands import dealing, demo, guide, hints, links, preview, replays
from .context import Context
from .dispatch import dispatch
from .effects import Effect
from .ports import Ports
from .reactions import daily, ending, eviction, poster, stars, statistics
from .state import State

P = ParamSpec("P")
_UNSAVED = 5000  # milliseconds of thinking, since a tab may be ended with no warning


class Controller:
    def __init__(self, ports: Ports, draw: Callable[[State, list[Effect]], object]) -> None:
        self._context = Context(ports, self._run)
        self._draw = draw
        self.state = self._context.state

    def start(self, link: str = "", early: str = "") -> None:
        """`link` is the address's fragment.

        `early` tells of the game that the page has painted already, and of the moves made in it.
        """
        context = self._context
        preview.store_early_moves(context, early)
        links.follow(context, link)
        dealing.open_any_game(context)
        preview.note_what_was_seen(context, early)
        self._settle()
        stars.count_later(context)
        eviction.protect_storage(context)
        context.tell_host("ready")
        self._show()

    def do(
        self,
        command: Callable[Concatenate[Context, P], None],
        *arguments: P.args,
        **options: P.kwargs,
    ) -> None:
        self._run(lambda: dispatch(self._context, command, *arguments, **options))

    def _run(self, action: Callable[[], object]) -> None:
        toast = self.state.toast
        self._tick()
        action()
        if self._position_changed() and self.state.toast is toast:
            self._context.clear_toast()
        self._settle()
        eviction.protect_storage(self._context)
        poster.update(self._context)
        self._show()

    def _position_changed(self) -> bool:
        state, analysis = self.state, self.state.analysis
        return not (
            analysis
            and analysis.active is state.active
            and analysis.position is state.game.position
        )

    def _settle(self) -> None:
        """No command need clear up after itself: what was about another position ends here."""
        context, state = self._context, self.state
        if self._position_changed():
            state.held = None
            if state.address and state.game.move_count < state.address.moves:
                state.address = None  # or a reload would bring the link's position back
            state.analysis = ending.analyze(context, state.analysis)
            # Straight after this input is handled, so that a long game's save never delays it.
            context.later("save", 0, context.save)
        if state.question and state.question.position is not state.game.position:
            hints.cancel(context)
        assert state.analysis
        hints.update_live_verdict(context, state.analysis)
        guide.update(context)
        demo.advance(context)
        replays.stop_if_closed(context)
        hints.count_marks(context)
        daily.update(context)
        statistics.update(context)
        self._tick()
        if not state.clock_runs:
            context.stop("second")
        elif not context.is_running("second"):
            to_next = 1 - state.active.clock.milliseconds % 1000 / 1000
            context.later("second", max(to_next, 0.2), lambda: None)
            if state.active.clock.milliseconds - state.active.save.clock > _UNSAVED:
                context.later("save", 0, context.save)

    def _tick(self) -> None:
        self.state.active.clock.tick(self._context.clock.elapsed(), running=self.state.clock_runs)

    def _show(self) -> None:
        effects, self._context.effects = self._context.effects, []
        self._draw(self.state, effects)
