"""Runs a command, brings the rest of the state into line with it, and has it drawn."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec

from .commands import dealing, demo, early, guide, hints, links, replays
from .context import Context
from .cursor import Cursor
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

    def start(self, link: str = "", early_moves: str = "") -> None:
        """`link` is the address's fragment.

        `early_moves` tells of the game that the page has painted, and of the moves made in it.
        """
        context = self._context
        early.store(context, early_moves)
        in_this_tab = context.player.saved_games.in_this_tab("")
        links.follow(context, link)
        dealing.open_any_game(context)
        is_reload = in_this_tab is not None and in_this_tab.id == self.state.active.save.id
        daily.open_if_due(context, has_link=bool(link), is_reload=is_reload)
        self._settle()
        # Thousands of outcomes take a moment to parse. It passes unseen while the cards are dealt.
        context.later("outcomes", 0.02, context.player.outcomes.every)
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
        toasts = self.state.toasts
        self._tick()
        action()
        if self._position_changed() and self.state.toasts == toasts:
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
        """End what was about another position, and run the reactions."""
        context, state = self._context, self.state
        if self._position_changed():
            state.held, state.cursor = None, Cursor(state.cursor.pile)
            if state.address and state.game.move_count < state.address.moves:
                state.address = None  # or a reload would bring the link's position back
            state.friends_score = links.friends_score(context)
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
            context.redraw_after("second", max(to_next, 0.2))
            if state.active.clock.milliseconds - state.active.save.clock > _UNSAVED:
                context.later("save", 0, context.save)

    def _tick(self) -> None:
        self.state.active.clock.tick(self._context.clock.elapsed(), running=self.state.clock_runs)

    def _show(self) -> None:
        effects, self._context.effects = self._context.effects, []
        self._draw(self.state, effects)
