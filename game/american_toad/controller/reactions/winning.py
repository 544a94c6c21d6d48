"""What there is to say about a win, on the table and to a friend. It all comes from its outcome."""

from ...player import days
from ...player.puzzle import Puzzle
from ...player.records.outcome import Outcome
from ...player.statistics import personal_bests
from ...solver import Grade, grading
from ...wording import Message, dialogs, names, play, puzzles
from ...wording.messages import FACTS, LINES, SENTENCES
from .. import narration
from ..context import Context
from ..state import Analysis, Win


def describe(context: Context, analysis: Analysis) -> None:
    win, puzzle = analysis.active.win, analysis.active.puzzle
    length = names.MOVE_COUNT(count=win.moves)
    context.say(play.WON(moves=length))
    if not context.state.settings.hide_clock:
        length = play.MOVES_IN(moves=length, time=narration.clock_time(win.seconds))
    analysis.ending = length if puzzle or win.first_try else play.ON_RETRY(win=length)
    if puzzle:
        _describe_puzzle(context, analysis, win, puzzle)
    else:
        _describe_deal(context, analysis, win, length)


def _describe_puzzle(context: Context, analysis: Analysis, win: Outcome, puzzle: Puzzle) -> None:
    if win.retry:
        tries = puzzles.SOLVED_BEFORE
    else:
        tries = puzzles.SLIPS(count=win.slips) if win.slips else puzzles.FIRST_TRY
    how = FACTS.join([puzzles.HELP[win.help], None if win.was_shown else tries])
    streak, rules = _streak(context, win), analysis.active.game.rules
    heading = FACTS.join([names.GAME, puzzle.title, rules.noun, puzzle.difficulty])
    to_share = LINES.join([heading, SENTENCES.join([puzzles.SOLVED, how]), streak])
    analysis.win = Win(FACTS.join([how, streak]), to_share, puzzle.link)
    context.say(analysis.win.achievements)


def _describe_deal(context: Context, analysis: Analysis, win: Outcome, length: Message) -> None:
    """The grade and the records follow a moment later, off the path that draws the last move."""
    game, save = analysis.active.game, analysis.active.save

    def graded(grade: Grade) -> None:
        day, streak = days.day_of(game.deal, game.rules), _streak(context, win)
        which = names.DAILY(day=day) if day else names.DEAL(deal=str(game.deal))
        bests = personal_bests(win, context.player.outcomes.every())
        shown = puzzles.HELP[win.help] if win.was_shown else None
        achievements = FACTS.join(
            [play.GRADED[grade], shown, *(play.RECORDS[name] for name in bests), streak]
        )
        how = "shown" if shown else win.result if save.counts else "from a link"
        heading = FACTS.join([names.GAME, which, game.rules.noun, names.GRADES[grade]])
        to_share = LINES.join([heading, dialogs.SHARED_WIN[how](length=length), streak])
        analysis.win = Win(achievements, to_share, save.start)
        context.say(achievements)

    context.work("achievements", grading(game.deal, game.rules), graded)


def _streak(context: Context, win: Outcome) -> Message | None:
    """Only a win that counted for it speaks of the streak."""
    length = win.daily and days.streak(context.player.outcomes.every(), context.clock).current
    return play.STREAK(count=length) if length else None
