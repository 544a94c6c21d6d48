"""Commands that put a puzzle on the table, and leave it again."""

from ...errors import RefusalError
from ...player.puzzle import Puzzle, attempts, puzzle_rules
from ...player.records.attempt import OWN, Attempt
from ...rules import Rules
from ...solver import Review, daily_puzzle, puzzle_count
from ...wording import puzzles
from ...wording.messages import SENTENCES
from ..context import Context
from ..state import Address
from . import moving, replays


def choose(context: Context, number: int) -> None:
    """Under the rules of the open dialog, or of the table."""
    rules = puzzle_rules(context.state.rules_on_offer)
    context.state.dialog = None
    begin(context, load(context, number, rules))
    if context.state.game.position.won:
        context.state.subject.restart()


def todays(context: Context) -> None:
    choose(context, daily_puzzle(context.clock.today()))


def next_puzzle(context: Context) -> None:
    """The first that is not yet solved, counting on from the one on the table."""
    state = context.state
    rules, here = puzzle_rules(state.rules_on_offer), state.puzzle.number if state.puzzle else 0
    count, done = puzzle_count(rules), attempts(context.player.store, rules)
    numbers = [(here + step) % count + 1 for step in range(count)]
    choose(context, min(numbers, key=lambda number: number in done and done[number].solved > 0))


def from_loss(context: Context) -> None:
    """Try the player's own game as a puzzle, from the last position that could be won."""

    def reviewed(found: Review) -> None:
        if found.last_winnable is None or not found.instead:
            replays.open_review(context, found)
            return
        game = state.game.copy()
        game.seek(found.last_winnable)
        puzzle = _make(context, Attempt(str(game.rules), OWN, str(game), saved=context.clock.now()))
        context.player.store.put(puzzle.attempt)
        begin(context, puzzle)

    state = context.state
    if state.puzzle:
        return
    if state.replay and state.replay.review:
        reviewed(state.replay.review)
    elif not state.replay:
        replays.ask_for_review(context, reviewed)


def try_again(context: Context) -> None:
    """Back to the last position that is known to be winnable."""
    if context.state.puzzle:
        moving.undo(context, context.state.puzzle.winnable_at)


def leave(context: Context) -> None:
    if context.state.puzzle:
        context.save()
        context.switch_to(context.player)
        context.state.address = None
        moving.finish_if_due(context, context.state.game.position)


def begin(context: Context, puzzle: Puzzle, link: str = "") -> None:
    context.save()
    context.switch_to(puzzle)
    context.state.address = Address(link or puzzle.link)
    context.say(SENTENCES.join([puzzles.BEGUN(name=puzzle.title), puzzle.task]))


def load(context: Context, number: int, rules: Rules) -> Puzzle:
    context.save()  # it may be this very puzzle
    attempt = context.player.store.find(Attempt, rules=rules, number=number)
    if not attempt and number == OWN:
        raise RefusalError(puzzles.NONE_OF_YOURS)
    return _make(context, attempt or Attempt(str(rules), number))


def _make(context: Context, attempt: Attempt) -> Puzzle:
    return Puzzle(attempt, context.player.store, context.clock.now)
