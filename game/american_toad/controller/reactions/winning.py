"""What there is to say about a win, on the table and to a friend."""

from ...links import Link
from ...player.personal_bests import personal_bests
from ...player.puzzle import Puzzle
from ...player.records.attempt import Help
from ...player.records.day import day_of
from ...player.records.result import Result
from ...player.statistics import results_in
from ...solver import Grade, grading
from ...wording import Message, dialogs, names, play, puzzles
from ...wording.messages import FACTS, LINES, SENTENCES
from .. import narration
from ..context import Context
from ..state import Analysis, Win
from . import daily


def describe(context: Context, analysis: Analysis) -> None:
    game, seconds = analysis.active.game, analysis.active.clock.seconds
    length = names.MOVE_COUNT(count=game.move_count - game.floor)
    context.say(play.WON(moves=length))
    if not context.state.settings.hide_clock:
        length = play.MOVES_IN(moves=length, time=narration.clock_time(seconds))
    analysis.ending = length
    if context.state.puzzle:
        _describe_puzzle(context, analysis, context.state.puzzle)
    else:
        _describe_deal(context, analysis, length)


def _describe_puzzle(context: Context, analysis: Analysis, puzzle: Puzzle) -> None:
    game, attempt = analysis.active.game, puzzle.attempt
    tries = puzzles.SLIPS(count=attempt.slips) if attempt.slips else puzzles.FIRST_TRY
    taken = min(attempt.help, Help.SOLUTION)
    how = FACTS.join([puzzles.HELP[taken], None if taken == Help.SOLUTION else tries])
    streak = _streak(context) if daily.is_for(context.state, context.clock.today()) else None
    heading = FACTS.join([names.GAME, puzzle.title, game.rules.noun, puzzle.difficulty])
    to_share = LINES.join([heading, SENTENCES.join([puzzles.SOLVED, how]), streak])
    analysis.win = Win(FACTS.join([how, streak]), to_share, puzzle.link_to_share)
    context.say(analysis.win.achievements)


def _describe_deal(context: Context, analysis: Analysis, length: Message) -> None:
    """The grade and the records follow a moment later, off the path that draws the last move."""
    game, result = analysis.active.game, _result(context)
    if result and result.outcome == "retry":
        analysis.ending = play.ON_RETRY(win=length)

    def graded(grade: Grade) -> None:
        day = day_of(game.deal, game.rules)
        which = names.DAILY(day=day) if day else names.DEAL(deal=str(game.deal))
        streak = _streak(context) if day else None
        set_now = (
            personal_bests(result, results_in(context.player.store, game.rules)) if result else []
        )
        achievements = FACTS.join(
            [play.GRADED[grade], *(play.RECORDS[name] for name in set_now), streak]
        )
        how = dialogs.SHARED_WIN[result.outcome if result else "won"](length=length)
        heading = FACTS.join([names.GAME, which, game.rules.noun, names.GRADES[grade]])
        link = str(Link(game.deal, game.rules))
        analysis.win = Win(achievements, LINES.join([heading, how, streak]), link)
        context.say(achievements)

    context.work("achievements", grading(game.deal, game.rules), graded)


def _result(context: Context) -> Result | None:
    """The deal's result, if it is this very win."""
    active, game = context.state.active, context.state.game
    result = (
        context.player.store.find(Result, deal=game.deal, rules=game.rules)
        if active.save.counts
        else None
    )
    is_this = result and (result.moves, result.seconds) == (game.move_count, active.clock.seconds)
    return result if is_this and result and result.won else None


def _streak(context: Context) -> Message | None:
    length = daily.streak(context).current
    return play.STREAK(count=length) if length else None
