"""The answer to each move in a puzzle: a key move is confirmed, and one that loses is refuted."""

from ...game import Status
from ...solver import Verdict
from ...solver.feedback import Feedback, feedback
from ...wording import puzzles
from ..commands import refuting
from ..context import Context
from ..state import Analysis, Playing
from . import last_pass


def judge(context: Context, analysis: Analysis) -> None:
    active, game = analysis.active, analysis.active.game

    def judged(found: Feedback) -> None:
        if found.verdict is Verdict.LOST:
            _lose(context, analysis, found)
        elif found.verdict is Verdict.WINNABLE:
            active.prove_winnable(game.move_count)
            if found.is_key:
                last_pass.confirm_key_move(context, analysis)

    if active.status is Status.LOST:
        analysis.ending = puzzles.PAST_SAVING
    if game.move_count > game.floor:
        context.work("analysis", feedback(game.copy(), context.memory), judged)


def _lose(context: Context, analysis: Analysis, found: Feedback) -> None:
    active = analysis.active
    analysis.ending = puzzles.MOVE_LOSES if found.is_blunder else puzzles.PAST_SAVING
    if found.last_winnable is not None:
        active.prove_winnable(found.last_winnable)
    context.say(analysis.ending)
    if active.status is not Status.LOST:
        active.lose()
        context.tell_host(Status.LOST)
        if context.state.activity == Playing():
            refuting.show(context)
