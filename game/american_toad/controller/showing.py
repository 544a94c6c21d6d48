"""Show me: the solver's win, played on the table until the player takes over."""

from dataclasses import replace

from ..moves import DRAW, Move
from ..player.attempts import Help
from ..solver import Verdict
from ..wording import advice
from . import advising, moving
from .flow import Flow
from .jobs import Answer
from .state import Playing, Showing


def show(flow: Flow) -> None:
    def answered(answer: Answer) -> None:
        if answer["verdict"] == Verdict.WINNABLE:
            moves = tuple(map(Move.parse, answer["moves"]))
            flow.state.activity = Showing(flow.state.game.position, moves)
            flow.say(advice.SHOWING)
        else:
            advising.give_verdict(flow, answer)

    advising.ask_about_game(flow, "judge", answered, Help.SOLUTION)


def pause(flow: Flow) -> None:
    flow.state.activity = replace(_showing(flow), paused=True)


def pause_or_go_on(flow: Flow) -> None:
    flow.state.activity = replace(_showing(flow), paused=not _showing(flow).paused)


def step(flow: Flow) -> None:
    showing = _showing(flow)
    moving.play(flow, showing.moves[0])
    position = flow.state.game.position
    rest = replace(showing, position=position, moves=showing.moves[1:])
    flow.state.activity = Playing() if position.won else rest


def keep_showing(flow: Flow) -> None:
    """It ends at any move but its own, and waits behind a dialog."""
    state = flow.state
    if isinstance(state.activity, Showing) and state.activity.position is not state.game.position:
        state.activity = Playing()
    if isinstance(state.activity, Showing) and state.dialog:
        pause(flow)
    if not isinstance(state.activity, Showing) or state.activity.paused:
        flow.stop("show")
    elif not flow.is_running("show"):
        seconds = (0.45 if state.activity.moves[0] == DRAW else 1.1) * max(state.pace, 0.3)
        flow.later("show", seconds, lambda: step(flow))


def _showing(flow: Flow) -> Showing:
    assert isinstance(flow.state.activity, Showing)
    return flow.state.activity
