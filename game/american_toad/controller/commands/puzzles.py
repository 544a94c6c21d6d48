"""Commands that put a puzzle on the table, and leave it again."""

from functools import partial

from ...errors import RefusalError
from ...links import Link
from ...player.puzzle import SHARED, puzzle_rules
from ...player.statistics import results
from ...solver import daily_puzzle, puzzle_count
from ...wording import puzzles
from ..context import Context
from . import dealing, moving


def choose(context: Context, number: int, *, is_daily: bool = False) -> None:
    """Under the rules of the open dialog, or of the table."""
    start = Link(rules=puzzle_rules(context.state.rules_on_offer), puzzle=number)
    context.state.dialog = None
    dealing.begin(context, partial(context.player.open_game, start, is_daily=is_daily))


def todays(context: Context) -> None:
    choose(context, daily_puzzle(context.clock.today()), is_daily=True)


def next_puzzle(context: Context) -> None:
    """The first that is not yet solved, counting on from the one on the table."""
    state = context.state
    rules, here = puzzle_rules(state.rules_on_offer), state.puzzle.number if state.puzzle else 0
    tried = results(context.player.outcomes.every(), rules, "puzzle")
    count, solved = puzzle_count(rules), {int(each.number) for each in tried if each.won}
    numbers = [(here + step) % count + 1 for step in range(count)]
    choose(context, min(numbers, key=lambda number: number in solved))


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
    if context.state.puzzle and (deal := context.player.deal):
        dealing.resume(context, deal)
    if context.state.puzzle:
        dealing.new_game(context)


def latest_own(context: Context, link: Link) -> Link:
    """What `puzzle=own` means with no deal."""
    for save in context.player.saved_games.saves():
        if (save.kind, save.rules) == ("own", str(link.rules)) and save.label != SHARED:
            return Link.parse(save.start)
    raise RefusalError(puzzles.NONE_OF_YOURS)
