"""What there is to say about a win, on the table and to a friend. It all comes from its outcome."""

from datetime import date
from typing import NamedTuple

from ...game import Game
from ...links import Link
from ...player import days
from ...player.puzzle import Puzzle
from ...player.puzzle_choice import next_lesson
from ...player.records.outcome import MOST_MISSED, Outcome
from ...player.statistics import personal_best, results
from ...score import Score
from ...solver import Grade
from ...solver.content.daily import day_of
from ...solver.content.listed_deals import grade_of_deal
from ...solver.grades import FAIR
from ...solver.key_moves import first_in_view, key_moves
from ...solver.misses import Misses, missing, plays_found
from ...tasks import Task
from ...wording import Message, dialogs, names, puzzles, wins
from ...wording.messages import FACTS, LINES, SENTENCE, SENTENCES, verbatim
from .. import narration, result_picture
from ..context import Context
from ..state import Analysis, Win


class _Scored(NamedTuple):
    win: Outcome
    grade: Grade
    misses: Misses
    key_moves: int


def describe(context: Context, analysis: Analysis) -> None:
    win, puzzle = analysis.active.win, analysis.active.puzzle
    context.say(puzzles.SOLVED if puzzle else wins.YOU_WON)
    analysis.ending = FACTS.join([_time(context, win)])
    if puzzle:
        _describe_puzzle(context, analysis, win, puzzle)
    else:
        # Under a name of its own, so that its star is stored even if another game is begun.
        scoring = _scoring(context, analysis.active.game.copy(), win)
        context.work(f"stars {win.id}", scoring, lambda found: _score(context, analysis, found))


def _describe_puzzle(context: Context, analysis: Analysis, win: Outcome, puzzle: Puzzle) -> None:
    if win.retry:
        tries = puzzles.SOLVED_BEFORE
    else:
        tries = puzzles.SLIPS(count=win.slips) if win.slips else puzzles.FIRST_TRY
    how = FACTS.join([puzzles.HELP[win.help], None if win.was_shown else tries])
    streak, game = _streak(context, win), analysis.active.game
    which = names.DAILY_PUZZLE(day=date.fromisoformat(win.daily)) if win.daily else puzzle.title
    heading = FACTS.join([names.GAME, which, game.rules.noun, puzzle.difficulty])
    picture = verbatim(result_picture.of_puzzle(win))
    to_share = LINES.join([heading, picture, SENTENCES.join([puzzles.SOLVED, how]), streak])
    taught = puzzles.TAUGHT[puzzle.idea] if puzzle.lesson and puzzle.idea else None
    analysis.ending = SENTENCES.join([taught])
    not_counted = wins.NOT_TODAYS if analysis.active.save.day and not win.daily else None
    analysis.win = Win(
        LINES.join([FACTS.join([how, streak]), not_counted]),
        to_share,
        puzzle.link,
        is_daily=bool(win.daily or analysis.active.save.day),
    )
    if puzzle.lesson:
        tried = results(context.player.outcomes.every(), game.rules, "puzzle")
        has_next = next_lesson(tried, game.rules, puzzle.number) is not None
        analysis.win = analysis.win._replace(leads_to_lesson=has_next)
    context.say(SENTENCES.join([analysis.ending, analysis.win.achievements]))


def _scoring(context: Context, game: Game, win: Outcome) -> Task[_Scored]:
    """Off the path that draws the last move."""
    misses = yield from missing(game)
    if win.missed < 0:
        win = context.player.outcomes.add_misses(win, len(misses))
        context.state.revision += 1
    grade = yield from grade_of_deal(game.deal, game.rules)
    keys = yield from key_moves(game.positions, first_in_view(game))
    return _Scored(win, grade, misses, len(keys))


def _score(context: Context, analysis: Analysis, scored: _Scored) -> None:
    win, grade = scored.win, scored.grade
    if context.state.analysis is not analysis:
        return
    game, save = analysis.active.game, analysis.active.save
    is_from_link = not (save.counts or save.is_guide)
    time, how = _time(context, win), wins.FROM_A_LINK if is_from_link else _how(win)
    day, streak = day_of(game.deal, game.rules, context.clock.today()), _streak(context, win)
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
    result = FACTS.join([verbatim(narration.star_signs(win.stars)), time, how])
    finds = picture = None
    if not win.was_shown:  # or they would be the solver's
        finds = _finds(game, scored)
        picture = verbatim(result_picture.of_deal(game.move_count, scored.misses, scored.key_moves))
    analysis.win = card = Win(
        LINES.join([finds, record, streak, not_counted, _compared(context, score)]),
        LINES.join([heading, result, picture, finds, streak]),
        str(Link(game.deal, game.rules, score=score)),
        win.stars,
        _to_earn(win),
        is_daily=bool(win.daily or save.day),
    )
    earned = SENTENCE(text=FACTS.join([wins.STARS(count=win.stars), analysis.ending]))
    lacking = [wins.FOR_A_STAR, *card.to_earn] if card.to_earn else []
    context.say(SENTENCES.join([earned, *lacking, card.achievements]))


def _finds(game: Game, scored: _Scored) -> Message:
    found = plays_found(game)
    plays = wins.PLAYS_FOUND(found=found, all=found + scored.win.missed)
    has_keys = scored.key_moves or scored.grade in FAIR
    return FACTS.join([plays, wins.KEY_MOVES_FOUND(found=scored.key_moves) if has_keys else None])


def _to_earn(win: Outcome) -> tuple[Message, ...]:
    aid = wins.USE_NO_AID if win.aided else None
    care = wins.MISS_FEWER(most=MOST_MISSED) if win.missed > MOST_MISSED else None
    return tuple(filter(None, (aid, care)))


def _how(win: Outcome) -> Message | None:
    if win.was_shown:
        return puzzles.HELP[win.help]
    return None if win.first_try else wins.ON_RETRY


def _compared(context: Context, score: Score | None) -> Message | None:
    if not (score and (friends := context.state.friends_score)):
        return None
    return wins.COMPARED[score.compare(friends)](score=narration.score(friends))


def _time(context: Context, win: Outcome) -> Message | None:
    return (
        None if context.state.settings.hide_clock else verbatim(narration.clock_time(win.seconds))
    )


def _streak(context: Context, win: Outcome) -> Message | None:
    """Only a win that counted for it speaks of the streak."""
    if not win.daily:
        return None
    length = days.streak(context.player.outcomes.every(), context.clock).current
    if not length:
        return None
    return FACTS.join([wins.STREAK(count=length), wins.MILESTONES.get(length)])
