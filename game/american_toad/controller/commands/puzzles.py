"""Commands that put a puzzle on the table, and leave it again."""

from functools import partial

from ...errors import RefusalError
from ...links import Link
from ...player import puzzle_choice
from ...player.days import puzzles_of
from ...player.puzzle import puzzle_rules
from ...player.records.came_from import FRIEND
from ...player.statistics import results
from ...wording import puzzles
from ..context import Context
from . import dealing, moving


def choose(context: Context, number: int) -> None:
    """Under the rules of the open dialog, or of the table."""
    _open(context, Link(rules=puzzle_rules(context.state.rules_on_offer), puzzle=number))


def _open(context: Context, start: Link) -> None:
    context.state.dialog = None
    dealing.begin(context, partial(context.player.open_game, start))


def todays(context: Context) -> None:
    today, rules = context.clock.today(), puzzle_rules(context.state.rules_on_offer)
    starts = [Link(rules=rules, puzzle=number) for number in puzzles_of(today)]
    _open(context, context.player.outcomes.counted_for(today, starts) or starts[0])


def next_puzzle(context: Context) -> None:
    """After a lesson comes the next lesson, while there is one."""
    puzzle = context.state.puzzle
    _go_on(context, with_lessons=bool(puzzle and puzzle.lesson and not context.state.dialog))


def next_lesson(context: Context) -> None:
    _go_on(context, with_lessons=True)


def _go_on(context: Context, *, with_lessons: bool) -> None:
    state = context.state
    rules, here = puzzle_rules(state.rules_on_offer), state.puzzle.number if state.puzzle else 0
    tried = results(context.player.outcomes.every(), rules, "puzzle")
    lesson = puzzle_choice.next_lesson(tried, rules, here) if with_lessons else None
    choose(context, lesson or puzzle_choice.next_puzzle(tried, rules, context.clock.today(), here))


def from_loss(context: Context) -> None:
    """Try the game that was reviewed as a puzzle, from the last position that could be won."""
    state = context.state
    found, game = state.replay.review if state.replay else None, state.game
    if found and found.instead and not state.puzzle:
        start = Link(game.deal, game.rules, tuple(game.line[: found.last_winnable]), "own")
        dealing.begin(context, partial(context.player.open_game, start))


def try_again(context: Context) -> None:
    """Back to the last position that is known to be winnable."""
    if context.state.puzzle:
        moving.undo(context, context.state.active.winnable_at)


def leave(context: Context) -> None:
    """For the deal that waits, or else a new one."""
    if context.state.puzzle and (deal := context.player.previous or context.player.own_deal):
        dealing.resume(context, deal)
    if context.state.puzzle:
        dealing.new_game(context)


def latest_own(context: Context, link: Link) -> Link:
    """What `puzzle=own` means with no deal."""
    for save in context.player.saved_games.saves():
        if (save.kind, save.rules) == ("own", str(link.rules)) and save.came_from != FRIEND:
            return Link.parse(save.start)
    raise RefusalError(puzzles.NONE_OF_YOURS)
