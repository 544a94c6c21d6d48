"""What there is to say about a win, on the table and to a friend."""

from ..player import days, narration
from ..player.attempts import Help
from ..player.honors import records_set
from ..player.puzzle import Puzzle
from ..player.stats import Result
from ..solver import Grade, grading
from ..wording import Message, names, play, puzzles, records
from ..wording.messages import FACTS, LINES, SENTENCES
from . import habit
from .flow import Flow
from .state import Outlook, Win


def look_at(flow: Flow, outlook: Outlook) -> None:
    game, seconds = outlook.sitting.game, outlook.sitting.clock.seconds
    length = names.MOVE_COUNT(count=game.move_count - game.floor)
    flow.say(play.WON(moves=length))
    if not flow.state.settings.hide_clock:
        length = play.MOVES_IN(moves=length, time=narration.clock_time(seconds))
    outlook.ending = length
    if flow.state.puzzle:
        _look_at_puzzle(flow, outlook, flow.state.puzzle)
    else:
        _look_at_deal(flow, outlook, length)


def _look_at_puzzle(flow: Flow, outlook: Outlook, puzzle: Puzzle) -> None:
    game, attempt = outlook.sitting.game, puzzle.attempt
    tries = puzzles.SLIPS(count=attempt.slips) if attempt.slips else puzzles.FIRST_TRY
    taken = min(attempt.help, Help.SOLUTION)
    how = FACTS.join([puzzles.HELP[taken], None if taken == Help.SOLUTION else tries])
    streak = _streak(flow) if habit.is_for(flow.state, flow.clock.today()) else None
    heading = FACTS.join([names.GAME, puzzle.title, game.rules.noun, puzzle.difficulty])
    to_share = LINES.join([heading, SENTENCES.join([puzzles.SOLVED, how]), streak])
    outlook.win = Win(FACTS.join([how, streak]), to_share, puzzle.link_to_share)
    flow.say(outlook.win.honors)


def _look_at_deal(flow: Flow, outlook: Outlook, length: Message) -> None:
    """The grade and the records follow a moment later, off the path that draws the last move."""
    game, result = outlook.sitting.game, _result(flow)
    if result and result.outcome == "retry":
        outlook.ending = play.ON_RETRY(win=length)

    def graded(grade: Grade) -> None:
        day = days.day_of(game.deal, game.rules)
        which = names.DAILY(day=day) if day else names.DEAL(deal=str(game.deal))
        streak = _streak(flow) if day else None
        set_now = records_set(result, flow.player.ledger.results(game.rules)) if result else []
        honors = FACTS.join([play.GRADED[grade], *(play.RECORDS[name] for name in set_now), streak])
        how = records.SHARED_WIN[result.outcome if result else "won"](length=length)
        heading = FACTS.join([names.GAME, which, game.rules.noun, names.GRADES[grade]])
        link = str(game.record._replace(moves=[]))
        outlook.win = Win(honors, LINES.join([heading, how, streak]), link)
        flow.say(honors)

    flow.work("honors", grading(game.deal, game.rules), graded)


def _result(flow: Flow) -> Result | None:
    """The deal's result, if it is this very win."""
    sitting, game = flow.state.sitting, flow.state.game
    result = flow.player.ledger.get(game.deal, game.rules) if sitting.save.counts else None
    is_this = result and (result.moves, result.seconds) == (game.move_count, sitting.clock.seconds)
    return result if is_this and result and result.won else None


def _streak(flow: Flow) -> Message | None:
    length = habit.streak(flow).current
    return play.STREAK(count=length) if length else None
