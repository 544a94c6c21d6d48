"""Runs a command, brings the rest of the state into line with it, and has it drawn."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec

from . import advising, carrying, dealing, ending, habit, keeping, showing, tallying, tips
from .commands import dispatch
from .flow import Flow
from .news import News
from .ports import Ports
from .state import State

P = ParamSpec("P")


class Controller:
    def __init__(self, ports: Ports, draw: Callable[[State, list[News]], object]) -> None:
        self._flow = Flow(ports, self._run)
        self._draw = draw
        self.state = self._flow.state

    def start(self, link: str = "", deal: int | None = None) -> None:
        """`link` is the address's fragment. `deal` is for a player with no game to resume."""
        flow = self._flow
        dealing.first_game(flow, carrying.unpack(flow, link), deal)
        self._settle()
        tips.offer(flow)
        flow.tell_host("ready")
        # Thousands of results take a moment to parse. It passes unseen while the cards are dealt.
        flow.later("results", 0.02, lambda: flow.player.results(self.state.game.rules))
        self._show()

    def do(
        self, command: Callable[Concatenate[Flow, P], None], *arguments: P.args, **options: P.kwargs
    ) -> None:
        self._run(lambda: dispatch(self._flow, command, *arguments, **options))

    def _run(self, action: Callable[[], object]) -> None:
        toast = self.state.toast
        self._tick()
        action()
        if self._has_moved() and self.state.toast is toast:
            self._flow.clear_toast()
        self._settle()
        keeping.safeguard(self._flow)
        self._show()

    def _has_moved(self) -> bool:
        state, outlook = self.state, self.state.outlook
        return not (
            outlook and outlook.sitting is state.sitting and outlook.position is state.game.position
        )

    def _settle(self) -> None:
        """No command need clear up after itself: what was about another position ends here."""
        flow, state = self._flow, self.state
        if self._has_moved():
            state.held = None
            if state.outlook and state.outlook.sitting is state.sitting:
                state.way_back = state.way_back if state.puzzle else None
                habit.note_move(flow)
            if state.link and state.game.move_count < state.link.moves:
                state.link = None  # or a reload would bring the link's position back
            tips.count_move(flow)
            state.outlook = ending.look_at(flow, state.outlook)
            # Straight after this input is handled, so that a long game's save never delays it.
            flow.later("save", 0, flow.save)
        if state.question and state.question.position is not state.game.position:
            advising.cancel(flow)
        assert state.outlook
        advising.keep_verdict_live(flow, state.outlook)
        showing.keep_showing(flow)
        habit.keep_today(flow)
        tallying.keep_tally(flow)
        self._tick()
        if not state.clock_runs:
            flow.stop("second")
        elif not flow.is_running("second"):
            to_next = 1 - state.sitting.clock.milliseconds % 1000 / 1000
            flow.later("second", max(to_next, 0.2), lambda: None)

    def _tick(self) -> None:
        self.state.sitting.clock.tick(self._flow.clock.elapsed(), running=self.state.clock_runs)

    def _show(self) -> None:
        news, self._flow.news = self._flow.news, []
        self._draw(self.state, news)
