"""What there is to say about a win, on the table and to a friend. It all comes from its outcome."""

from ...game import Game
from ...links import Link
from ...player import days
from ...player.puzzle import Puzzle
from ...player.puzzle_choice import next_lesson
from ...player.records.friends_score import FriendsScore
from ...player.records.outcome import Outcome
from ...player.statistics import personal_best, results
from ...score import Score
from ...solver import Grade, grading
from ...solver.feedback import freed_card
from ...tasks import Task
from ...wording import Message, dialogs, names, puzzles, wins
from ...wording.messages import FACTS, LINES, SENTENCE, SENTENCES, verbatim
from .. import narration
from ..context import Context
from ..state import Analysis, Win
from . import stars


def describe(context: Context, analysis: Analysis) -> None:
    win, puzzle = analysis.active.win, analysis.active.puzzle
    context.say(puzzles.SOLVED if puzzle else wins.YOU_WON)
    analysis.ending = FACTS.join([_time(context, win)])
    if puzzle:
        _describe_puzzle(context, analysis, win, puzzle)
    else:
        # Under a name of its own, so that its star is stored even if another game is begun.
        scoring = _scoring(context, analysis.active.game.copy(), win)
        context.work(f"stars {win.id}", scoring, lambda found: _score(context, analysis, *found))


def _describe_puzzle(context: Context, analysis: Analysis, win: Outcome, puzzle: Puzzle) -> None:
    if win.retry:
        tries = puzzles.SOLVED_BEFORE
    else:
        tries = puzzles.SLIPS(count=win.slips) if win.slips else puzzles.FIRST_TRY
    how = FACTS.join([puzzles.HELP[win.help], None if win.was_shown else tries])
    streak, game = _streak(context, win), analysis.active.game
    heading = FACTS.join([names.GAME, puzzle.title, game.rules.noun, puzzle.difficulty])
    to_share = LINES.join([heading, SENTENCES.join([puzzles.SOLVED, how]), streak])
    card = freed_card(game)
    freed = card and puzzles.FREED(card=card.noun)
    taught = puzzles.TAUGHT[puzzle.idea] if puzzle.lesson and puzzle.idea else None
    analysis.ending = SENTENCES.join([freed, taught])
    not_counted = wins.NOT_TODAYS if analysis.active.save.day and not win.daily else None
    analysis.win = Win(LINES.join([FACTS.join([how, streak]), not_counted]), to_share, puzzle.link)
    if puzzle.lesson:
        tried = results(context.player.outcomes.every(), game.rules, "puzzle")
        has_next = next_lesson(tried, game.rules, puzzle.number) is not None
        analysis.win = analysis.win._replace(leads_to_lesson=has_next)
    context.say(SENTENCES.join([analysis.ending, analysis.win.achievements]))


def _scoring(context: Context, game: Game, win: Outcome) -> Task[tuple[Outcome, Grade]]:
    """Off the path that draws the last move."""
    win = yield from stars.with_misses(context.player, game, win)
    return win, (yield from grading(game.deal, game.rules))


def _score(context: Context, analysis: Analysis, win: Outcome, grade: Grade) -> None:
    if context.state.analysis is not analysis:
        return
    game, save = analysis.active.game, analysis.active.save
    is_from_link = not (save.counts or save.is_guide)
    time, how = _time(context, win), wins.FROM_A_LINK if is_from_link else _how(win)
    day, streak = days.day_of(game.deal, game.rules), _streak(context, win)
    which = names.DAILY(day=day) if day else names.DEAL(deal=str(game.deal))
    heading = FACTS.join([names.GAME, which, game.rules.noun, names.GRADES[grade]])
    analysis.ending = FACTS.join([wins.GRADED[grade], time, how])
    if not save.counts:
        result = FACTS.join([dialogs.STATUSES["won"], time, how])
        reason = LINES.join([wins.GUIDE_HAS_NO_STARS if save.is_guide else None])
        analysis.win = Win(reason, LINES.join([heading, result]), save.start)
        context.say(SENTENCES.join([analysis.ending, reason]))
        return
    score = None if win.was_shown else Score(win.stars, win.seconds if time else 0)
    not_counted = wins.NOT_TODAYS if day and not win.daily else None
    record = wins.RECORDS.get(personal_best(win, context.player.outcomes.every()) or "")
    news = FACTS.join([record, streak]) if record or streak else None
    result = FACTS.join([verbatim(narration.star_signs(win.stars)), time, how])
    analysis.win = card = Win(
        LINES.join([news, not_counted, _compared(context, win, score)]),
        LINES.join([heading, result, streak]),
        str(Link(game.deal, game.rules, score=score)),
        win.stars,
        _to_earn(win),
        is_daily=bool(win.daily),
    )
    earned = SENTENCE(text=FACTS.join([wins.STARS(count=win.stars), analysis.ending]))
    lacking = [wins.FOR_A_STAR, *card.to_earn] if card.to_earn else []
    context.say(SENTENCES.join([earned, *lacking, card.achievements]))


def _to_earn(win: Outcome) -> tuple[Message, ...]:
    aid = wins.USE_NO_AID if win.aided else None
    return tuple(filter(None, (aid, wins.MISS_NO_PLAY(count=win.missed) if win.missed else None)))


def _how(win: Outcome) -> Message | None:
    if win.was_shown:
        return puzzles.HELP[win.help]
    return None if win.first_try else wins.ON_RETRY


def _compared(context: Context, win: Outcome, score: Score | None) -> Message | None:
    friends = context.player.store.find(FriendsScore, rules=win.rules, deal=win.number)
    if not (score and friends):
        return None
    return wins.COMPARED[score.compare(friends.score)](score=narration.score(friends.score))


def _time(context: Context, win: Outcome) -> Message | None:
    return (
        None if context.state.settings.hide_clock else verbatim(narration.clock_time(win.seconds))
    )


def _streak(context: Context, win: Outcome) -> Message | None:
    """Only a win that counted for it speaks of the streak."""
    length = win.daily and days.streak(context.player.outcomes.every(), context.clock).current
    return wins.STREAK(count=length) if length else None
