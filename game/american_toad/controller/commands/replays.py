"""Looking back over a game move by move, with or without the solver's review."""

from collections.abc import Callable
from functools import reduce

from ...game import Game
from ...player.records.outcome import Help
from ...player.records.save import Save
from ...position import Position
from ...solver import Review, Verdict
from ...wording import Message, advice
from ...wording.messages import SENTENCES
from .. import narration
from ..context import Context
from ..state import Playing, Replaying, State
from . import hints, moving


def watch(context: Context, save: Save) -> None:
    if game := context.player.saved_games.replay(save):
        _open(context, game, advice.MOVE_BY_MOVE(deal=save.deal), None)


def review(context: Context) -> None:
    _ask_for_review(context, lambda found: open_review(context, found))


def open_review(context: Context, found: Review) -> None:
    game = context.state.game.copy()
    if found.instead:
        context.state.active.take_help(Help.MOVE)
    _open(context, game, _summary(game, found), found)


def seek(context: Context, move_count: int) -> None:
    replay = _replaying(context.state)
    replay.game.seek(min(max(move_count, 0), replay.length))


def step(context: Context, moves: int) -> None:
    seek(context, context.state.shown.move_count + moves)
    context.say(caption(context.state))


def step_back(context: Context) -> None:
    step(context, -1)


def step_on(context: Context) -> None:
    step(context, 1)


def rewind(context: Context) -> None:
    """Back to the last winnable position, with its winning move. If none, the review says why."""

    def reviewed(found: Review) -> None:
        if found.instead:
            context.state.activity = Playing()
            moving.undo(context, found.last_winnable)
            hints.hint(context)
        else:
            open_review(context, found)

    if not (replay := context.state.replay):
        _ask_for_review(context, reviewed)
    elif replay.review:
        reviewed(replay.review)


def caption(state: State) -> Message:
    """Where the replay stands."""
    replay, move = _replaying(state), state.pointed
    number, found = replay.game.move_count, replay.review
    words = advice.REVIEWED_MOVE[found.verdicts[number]] if found else advice.MOVE_OF
    where = words(number=number - replay.game.floor, length=replay.length - replay.game.floor)
    if not move or (found and number == found.last_winnable):  # the summary names that move
        return where
    return advice.NEXT_MOVE(where=where, move=narration.to_play(replay.game.position, move))


def _ask_for_review(context: Context, then: Callable[[Review], object]) -> None:
    hints.ask_about_game(context, "review", lambda found: then(Review.from_json(found)))


def _open(context: Context, game: Game, summary: Message, found: Review | None) -> None:
    hints.cancel(context)
    moving.release(context)
    context.state.activity = replay = Replaying(game, game.move_count, summary, found)
    seek(context, replay.opening)
    context.say(summary)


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
