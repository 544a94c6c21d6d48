"""How a game ends: the offer to finish, dead ends, the loss and the celebration."""

from functools import partial

from ... import dead_ends
from ...game import Status
from ...moves import Move
from ...solver import Verdict, finishing_moves
from ...wording import Message, play
from ...wording.messages import SENTENCES
from ..context import Context
from ..effects import Stagger
from ..state import Analysis
from ..worker import jobs
from ..worker.jobs import Answer
from . import last_pass, puzzle, winning


def analyze(context: Context, before: Analysis | None) -> Analysis:
    """A new position is on the table."""
    state, position = context.state, context.state.game.position
    analysis = Analysis(state.active, position)
    context.stop("analysis", "verdict", "last pass")
    if before and before.active is not analysis.active:
        before = None
    if state.puzzle and state.status is not Status.WON:
        puzzle.judge(context, analysis)
        return analysis
    was_lost = before and before.ending and not before.position.won
    if before and was_lost and state.status is Status.LOST:
        analysis.ending = before.ending
    elif state.status is not Status.PLAYING:
        _announce(context, analysis, play.PROVEN_LOST, is_new=before is not None)
    if state.status is Status.WON:
        moving_for = sum(
            effect.seconds for effect in context.effects if isinstance(effect, Stagger)
        )
        celebrate = partial(_celebrate, context, analysis, is_new=before is not None)
        context.later("analysis", moving_for + 0.3 * state.duration_scale, celebrate)
    elif state.status is Status.PLAYING and (position.redealt or not position.stock):
        if before and not position.stock:
            analysis.stuck = before.stuck  # for now, so that it does not blink
        if position.redealt:
            last_pass.follow(context, analysis)
        _look_ahead(context, analysis)
    return analysis


def _celebrate(context: Context, analysis: Analysis, *, is_new: bool) -> None:
    if is_new and not analysis.celebrating:
        context.sound("won", range(0, 11, 2), 110)
    analysis.celebrating = True


def _look_ahead(context: Context, analysis: Analysis) -> None:
    """From the cheapest question to the dearest, all off the path that draws a move."""
    active, position = analysis.active, analysis.position
    game = active.game

    def tried_to_finish(moves: list[Move] | None) -> None:
        if moves:
            analysis.finishing, analysis.stuck = moves, None
            _tell(context, play.CAN_FINISH)
        elif not position.stock:
            context.work("analysis", dead_ends.stuck(position), looked_for_a_move)

    def looked_for_a_move(stuck: bool) -> None:
        if not stuck:
            analysis.stuck = None
        elif position.rules.takeback:  # the full search may take seconds, so say this much now
            tell_stuck(play.TAKEBACK_MAY_HELP)
        if not position.stock_move:
            context.work("analysis", dead_ends.lost(game.positions), partial(searched, stuck))

    def searched(stuck: bool, lost: bool) -> None:
        if lost:
            lose(play.NO_PROGRESS)
            return
        if stuck and not position.rules.takeback:
            tell_stuck(play.MAY_PLAY_ON)
        context.ask("analysis", jobs.about("judge", game), judged)

    def judged(answer: Answer) -> None:
        if answer["verdict"] == Verdict.LOST:
            lose(play.PROVEN_LOST)

    def tell_stuck(advice: Message) -> None:
        if not analysis.stuck:
            _tell(context, SENTENCES.join([play.STUCK, advice]))
        analysis.stuck = advice

    def lose(cause: Message) -> None:
        active.lose()
        analysis.stuck = None
        _announce(context, analysis, cause, is_new=True)

    context.work("analysis", finishing_moves(position), tried_to_finish)


def _announce(context: Context, analysis: Analysis, cause: Message, *, is_new: bool) -> None:
    """A game that was over when it was opened is no event for the host."""
    if context.state.status is Status.WON:
        winning.describe(context, analysis)
        context.state.revision += 1
    else:
        analysis.ending = cause
        _tell(context, SENTENCES.join([play.LOST, cause]))
    if is_new:
        context.tell_host(context.state.status)


def _tell(context: Context, news: Message) -> None:
    context.state.peeking = False  # those cards lie where the news is shown
    context.say(news)
