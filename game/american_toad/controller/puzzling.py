"""Commands that put a puzzle on the table, and leave it again."""

from ..errors import RefusalError
from ..player.attempts import OWN, Attempt
from ..player.puzzle import Puzzle, attempts, puzzle_rules
from ..rules import Rules
from ..solver import Review, daily_puzzle, puzzle_count, puzzle_number
from ..wording import puzzles
from ..wording.messages import SENTENCES
from . import moving, replaying
from .flow import Flow
from .state import Link


def choose(flow: Flow, number: int) -> None:
    """Under the rules of the open dialog, or of the table."""
    rules = puzzle_rules(flow.state.rules_on_offer)
    flow.state.dialog = None
    begin(flow, _load(flow, number, rules))
    if flow.state.game.position.won:
        flow.state.subject.restart()


def todays(flow: Flow) -> None:
    choose(flow, daily_puzzle(flow.clock.today()))


def next_puzzle(flow: Flow) -> None:
    """The first that is not yet solved, counting on from the one on the table."""
    state = flow.state
    rules, here = puzzle_rules(state.rules_on_offer), state.puzzle.number if state.puzzle else 0
    count, done = puzzle_count(rules), attempts(flow.player.store, rules)
    numbers = [(here + step) % count + 1 for step in range(count)]
    choose(flow, min(numbers, key=lambda number: number in done and done[number].solved > 0))


def from_loss(flow: Flow) -> None:
    """Try the player's own game as a puzzle, from the last position that could be won."""

    def reviewed(found: Review) -> None:
        if found.last_winnable is None or not found.instead:
            replaying.open_review(flow, found)
            return
        game = state.game.copy()
        game.seek(found.last_winnable)
        puzzle = _make(flow, Attempt(str(game.rules), OWN, str(game), saved=flow.clock.now()))
        flow.player.store.put(puzzle.attempt)
        begin(flow, puzzle)

    state = flow.state
    if state.puzzle:
        return
    if state.replay and state.replay.review:
        reviewed(state.replay.review)
    elif not state.replay:
        replaying.ask_for_review(flow, reviewed)


def try_again(flow: Flow) -> None:
    """Back to the last position that is known to be winnable."""
    if flow.state.puzzle:
        moving.undo(flow, flow.state.puzzle.sound_at)


def leave(flow: Flow) -> None:
    if flow.state.puzzle:
        flow.save()
        flow.take_up(flow.player)
        flow.state.link = None
        moving.finish_if_due(flow, flow.state.game.position)


def linked(flow: Flow, name: str, rules: Rules) -> Puzzle:
    """Raises if a link's `puzzle` names none."""
    if name == "own":
        return _load(flow, OWN, rules)
    number = daily_puzzle(flow.clock.today()) if name == "daily" else name
    return _load(flow, puzzle_number(number, rules), rules)


def begin(flow: Flow, puzzle: Puzzle, link: str = "") -> None:
    flow.save()
    flow.take_up(puzzle)
    flow.state.link = Link(link or puzzle.link)
    flow.say(SENTENCES.join([puzzles.BEGUN(name=puzzle.title), puzzle.task]))


def _load(flow: Flow, number: int, rules: Rules) -> Puzzle:
    flow.save()  # it may be this very puzzle
    attempt = flow.player.store.find(Attempt, rules=rules, number=number)
    if not attempt and number == OWN:
        raise RefusalError(puzzles.NONE_OF_YOURS)
    return _make(flow, attempt or Attempt(str(rules), number))


def _make(flow: Flow, attempt: Attempt) -> Puzzle:
    return Puzzle(attempt, flow.player.store, flow.clock.now)
