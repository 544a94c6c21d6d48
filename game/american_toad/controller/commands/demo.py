"""Show me: the solver's win, played on the table until the player takes over."""

from dataclasses import replace

from ...moves import DRAW, Move
from ...player.records.outcome import Help
from ...solver import Verdict
from ...wording import advice
from ..context import Context
from ..state import Demo, Playing
from ..worker.jobs import Answer
from . import hints, moving


def show(context: Context) -> None:
    def answered(answer: Answer) -> None:
        if answer["verdict"] == Verdict.WINNABLE:
            moves = tuple(map(Move.parse, answer["moves"]))
            context.state.activity = Demo(context.state.game.position, moves)
            context.state.active.take_help(Help.SOLUTION)
            context.say(advice.SHOWING)
        else:
            hints.give_verdict(context, answer)

    hints.ask_about_game(context, "judge", answered)


def pause(context: Context) -> None:
    context.state.activity = replace(_demo(context), paused=True)


def pause_or_go_on(context: Context) -> None:
    context.state.activity = replace(_demo(context), paused=not _demo(context).paused)


def step(context: Context) -> None:
    demo = _demo(context)
    moving.play(context, [demo.moves[0]])
    position = context.state.game.position
    rest = replace(demo, position=position, moves=demo.moves[1:])
    context.state.activity = Playing() if position.won else rest


def advance(context: Context) -> None:
    """It ends at any move but its own, and waits behind a dialog."""
    state = context.state
    if isinstance(state.activity, Demo) and state.activity.position is not state.game.position:
        state.activity = Playing()
    if isinstance(state.activity, Demo) and state.dialog:
        pause(context)
    if not isinstance(state.activity, Demo) or state.activity.paused:
        context.stop("show")
    elif not context.is_running("show"):
        seconds = (0.45 if state.activity.moves[0] == DRAW else 1.1) * max(
            state.duration_scale, 0.3
        )
        context.later("show", seconds, lambda: step(context))


def _demo(context: Context) -> Demo:
    assert isinstance(context.state.activity, Demo)
    return context.state.activity
