"""The last pass of a fair deal: the call to think, and the confirming of key moves."""

from ...moves import REDEAL
from ...solver import Grade
from ...solver.content.listed_deals import grade_of_deal
from ...solver.feedback import was_key_move
from ...wording import play
from ...wording.messages import SENTENCES
from ..context import Context
from ..state import Analysis


def follow(context: Context, analysis: Analysis) -> None:
    active, game = analysis.active, analysis.active.game

    def graded(grade: Grade) -> None:
        active.grade = grade
        follow(context, analysis)

    def judged(is_key: bool) -> None:
        if is_key:
            confirm_key_move(context, analysis)

    if not active.grade:
        context.work("last pass", grade_of_deal(game.deal, game.rules), graded)
    elif context.state.is_time_to_think and game.line[-1] == str(REDEAL):
        context.say(SENTENCES.join([play.TIME_TO_THINK, play.LOOK_AHEAD]))
    elif context.state.is_time_to_think:
        context.work("last pass", was_key_move(game.copy(), context.memory), judged)


def confirm_key_move(context: Context, analysis: Analysis) -> None:
    analysis.is_key_move = True
    context.say(SENTENCES.join([play.KEY_MOVE, play.STILL_WINNABLE]))
