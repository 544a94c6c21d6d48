"""The answer to each move in a puzzle: praise for a key move, and the reason that one loses."""

from ...game import Status
from ...solver import Verdict
from ...solver.feedback import Feedback, feedback
from ...solver.reasons import called
from ...wording import puzzles
from ...wording.messages import SENTENCES
from .. import review_text
from ..context import Context
from ..state import Analysis


def judge(context: Context, analysis: Analysis) -> None:
    active, game = analysis.active, analysis.active.game

    def judged(found: Feedback) -> None:
        if found.verdict is Verdict.LOST:
            _lose(context, analysis, found)
        elif found.verdict is Verdict.WINNABLE:
            active.prove_winnable(game.move_count)
            if found.is_key:
                analysis.remark = puzzles.KEY_MOVE
                context.say(analysis.remark)

    if active.status is Status.LOST:
        analysis.ending = puzzles.PAST_SAVING
    if game.move_count > game.floor:
        context.work("analysis", feedback(game.copy(), context.memory), judged)


def _lose(context: Context, analysis: Analysis, found: Feedback) -> None:
    active, game, review = analysis.active, analysis.active.game, found.review
    analysis.ending, analysis.trapped, cause = puzzles.PAST_SAVING, found.trapped, None
    if review and review.last_winnable is not None:
        active.prove_winnable(review.last_winnable)
        earlier = game.copy()
        earlier.undo()
        if review.mistake and review.last_winnable >= earlier.move_count:
            analysis.ending = puzzles.MOVE_LOSES
            cause = review_text.cause(game.positions[review.last_winnable], review.mistake)
    trapped = found.trapped and puzzles.TRAPPED(card=called(game.position, found.trapped))
    analysis.remark = SENTENCES.join([cause, trapped])
    context.say(SENTENCES.join([analysis.ending, analysis.remark]))
    if active.status is not Status.LOST:
        active.lose()
        context.tell_host(Status.LOST)
