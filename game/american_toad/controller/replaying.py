"""Looking back over a game move by move, with or without the solver's review."""

from collections.abc import Callable
from functools import reduce

from ..game import Game
from ..player import narration
from ..player.attempts import Help
from ..player.saves import Save
from ..position import Position
from ..solver import Review, Verdict
from ..wording import Message, advice
from ..wording.messages import SENTENCES
from . import advising, moving
from .flow import Flow
from .state import Playing, Replaying, State


def watch(flow: Flow, save: Save) -> None:
    if sitting := flow.player.shelf.take(save):
        _open(flow, sitting.game, advice.MOVE_BY_MOVE(deal=save.deal), None)


def review(flow: Flow) -> None:
    ask_for_review(flow, lambda found: open_review(flow, found))


def ask_for_review(flow: Flow, then: Callable[[Review], object]) -> None:
    advising.ask_about_game(flow, "review", lambda found: then(Review.from_json(found)), Help.MOVE)


def open_review(flow: Flow, found: Review) -> None:
    game = flow.state.game.copy()
    _open(flow, game, _summary(game, found), found)


def seek(flow: Flow, move_count: int) -> None:
    replay = _replaying(flow.state)
    replay.game.seek(min(max(move_count, 0), replay.length))


def step(flow: Flow, moves: int) -> None:
    seek(flow, flow.state.shown.move_count + moves)
    flow.say(caption(flow.state))


def step_back(flow: Flow) -> None:
    step(flow, -1)


def step_on(flow: Flow) -> None:
    step(flow, 1)


def rewind(flow: Flow) -> None:
    """Back to the last winnable position of the game that was reviewed, with its winning move."""
    found = _replaying(flow.state).review
    if found and found.instead:
        flow.state.activity = Playing()
        moving.undo(flow, found.last_winnable)
        advising.hint(flow)


def caption(state: State) -> Message:
    """Where the replay stands."""
    replay, move = _replaying(state), state.pointed
    number, found = replay.game.move_count, replay.review
    words = advice.REVIEWED_MOVE[found.verdicts[number]] if found else advice.MOVE_OF
    where = words(number=number - replay.game.floor, length=replay.length - replay.game.floor)
    if not move or (found and number == found.last_winnable):  # the summary names that move
        return where
    return advice.NEXT_MOVE(where=where, move=narration.to_play(replay.game.position, move))


def _open(flow: Flow, game: Game, summary: Message, found: Review | None) -> None:
    advising.cancel(flow)
    moving.release(flow)
    flow.state.activity = replay = Replaying(game, game.move_count, summary, found)
    seek(flow, replay.opening)
    flow.say(summary)


def _summary(game: Game, found: Review) -> Message:
    last = found.last_winnable
    if last is None:
        return advice.NEVER_WINNABLE if found.verdicts[0] is Verdict.LOST else advice.NO_WIN_FOUND
    if not found.instead:
        return advice.NO_BLUNDER if game.position.won else advice.STILL_WINNABLE
    position = game.positions[last]
    instead = narration.doing(position, found.instead)
    if not (mistake := found.mistake):
        return advice.UNDECIDED_AFTER(number=last - game.floor, instead=instead)
    played = narration.doing(position, game.moves[last])
    blunder = advice.BLUNDER(number=last + 1 - game.floor, played=played)
    *first, freeing = mistake.rescue
    goal = narration.doing(reduce(Position.after, first, position), freeing)
    rescue = (advice.LONG_RESCUE if first else advice.RESCUE)(instead=instead, goal=goal)
    return SENTENCES.join([blunder, advice.SLIPS[mistake.slip](card=mistake.card.noun), rescue])


def _replaying(state: State) -> Replaying:
    assert state.replay
    return state.replay
