"""How a game ends: the offer to finish, dead ends, the loss and the celebration."""

from functools import partial

from .. import dead_ends
from ..finish import finishing_moves
from ..game import Status
from ..moves import Move
from ..solver import Verdict
from ..wording import Message, play, puzzles
from ..wording.messages import SENTENCES
from . import habit, jobs, winning
from .flow import Flow
from .jobs import Answer
from .news import Flight
from .state import Outlook


def look_at(flow: Flow, before: Outlook | None) -> Outlook:
    """A new position is on the table."""
    state = flow.state
    outlook = Outlook(state.sitting, state.game.position, state.status)
    if state.puzzle:
        state.puzzle.sound_at = min(state.puzzle.sound_at, state.game.move_count)
    flow.stop("outlook", "verdict", "honors")
    if before and before.sitting is not outlook.sitting:
        before = None
    if before and before.status is outlook.status is Status.LOST:
        outlook.ending = before.ending
    elif outlook.status is not Status.PLAYING:
        cause = puzzles.PAST_SAVING if state.puzzle else play.PROVEN_LOST
        _announce(flow, outlook, cause, is_news=before is not None)
    if outlook.status is Status.WON:
        flying = sum(news.seconds for news in flow.news if isinstance(news, Flight))
        flow.later("outlook", flying + 0.3 * state.pace, lambda: setattr(outlook, "parading", True))
    elif outlook.status is Status.PLAYING and (state.puzzle or not outlook.position.stock):
        outlook.stuck = before.stuck if before else None  # for now, so that it does not blink
        _look_ahead(flow, outlook)
    return outlook


def _look_ahead(flow: Flow, outlook: Outlook) -> None:
    """From the cheapest question to the dearest, all off the path that draws a move."""
    game, position, puzzle = flow.state.game, outlook.position, flow.state.puzzle

    def tried_to_finish(moves: list[Move] | None) -> None:
        if moves:
            outlook.finishing, outlook.stuck = moves, None
            flow.say(play.CAN_FINISH)
        elif puzzle:  # where every move is judged, and a dead end may be the very point
            if game.move_count > puzzle.sound_at:
                flow.work("outlook", dead_ends.lost(game.positions), partial(searched, False))
        else:
            flow.work("outlook", dead_ends.stuck(position), looked_for_a_move)

    def looked_for_a_move(stuck: bool) -> None:
        if not stuck:
            outlook.stuck = None
        elif position.rules.takeback:  # the full search may take seconds, so say this much now
            tell_stuck(play.TAKEBACK_MAY_HELP)
        if not position.stock_move:
            flow.work("outlook", dead_ends.lost(game.positions), partial(searched, stuck))

    def searched(stuck: bool, lost: bool) -> None:
        if lost:
            lose(play.NO_PROGRESS)
            return
        if stuck and not position.rules.takeback:
            tell_stuck(play.MAY_PLAY_ON)
        flow.ask("outlook", jobs.about("judge", game), judged)

    def judged(answer: Answer) -> None:
        if answer["verdict"] == Verdict.LOST:
            lose(play.PROVEN_LOST)
        elif puzzle and answer["verdict"] == Verdict.WINNABLE:
            puzzle.sound_at = game.move_count

    def tell_stuck(comfort: Message) -> None:
        if not outlook.stuck:
            flow.say(SENTENCES.join([play.STUCK, comfort]))
        outlook.stuck = comfort

    def lose(cause: Message) -> None:
        if puzzle:
            is_this_move = game.move_count == puzzle.sound_at + 1
            cause = puzzles.MOVE_LOSES if is_this_move else puzzles.PAST_SAVING
        flow.state.subject.lose()
        flow.save()
        outlook.status, outlook.stuck = Status.LOST, None
        _announce(flow, outlook, cause, is_news=True)

    flow.work("outlook", finishing_moves(position), tried_to_finish)


def _announce(flow: Flow, outlook: Outlook, cause: Message, *, is_news: bool) -> None:
    """A game that was over when it was opened is no news to the host."""
    if outlook.status is Status.WON:
        winning.look_at(flow, outlook)
        habit.mark_today(flow)
    else:
        outlook.ending = cause
        home = play.CARDS_HOME(home=outlook.position.home)
        flow.say(cause if flow.state.puzzle else SENTENCES.join([play.LOST, cause, home]))
    if is_news:
        flow.tell_host(outlook.status)
        if outlook.status is Status.WON:
            flow.sound("won")
