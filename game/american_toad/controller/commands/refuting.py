"""Showing why a move loses, on a copy of the game: play goes on from it until it sticks."""

from ...cards import Card
from ...game import Game, Status
from ...solver.refutation import Refutation, refuting
from ...wording import puzzles
from .. import review_text
from ..context import Context
from ..replaying import Refuting, Replaying
from ..state import Playing
from . import hints, moving

_PAUSE = 0.9  # seconds, in which the losing move is seen
_GAP = 0.32  # seconds from one step to the next
_MOST_STEPS = 16  # a longer line has several moves in each


def show(context: Context) -> None:
    """Of the losing move in a review, or of a puzzle as it stands."""
    state, review = context.state, context.state.replay
    if review and review.losing_move:
        game = review.game.copy()
        game.seek(game.move_count + 1)
    elif not review and state.puzzle and state.status is Status.LOST:
        game = state.game.copy()
    else:
        return
    played = _losing_card(context, game, review)
    asked_in = state.activity, state.game.position

    def found(refutation: Refutation) -> None:
        if asked_in == (state.activity, state.game.position):
            _open(context, game, played, refutation, review)

    context.work("refuting", refuting(game.position, played), found)


def skip(context: Context) -> None:
    if (replay := context.state.replay) and replay.refutation:
        replay.game.seek(replay.length)
        pause(context)
        context.say(review_text.spoken(replay))


def pause(context: Context) -> None:
    context.stop("refuting")


def close(context: Context) -> None:
    """Back to the review that it came from, or to play. Any other replay just ends."""
    replay = context.state.replay
    pause(context)
    review = replay.refutation.review if replay and replay.refutation else None
    context.state.activity = review or Playing()


def _losing_card(context: Context, game: Game, review: Replaying | None) -> Card | None:
    """The card that it moved, or that a draw passed over. None if the move is not known."""
    analysis = context.state.analysis
    if not review and not (analysis and analysis.ending == puzzles.MOVE_LOSES):
        return None
    index = review.game.move_count if review else context.state.active.winnable_at
    position, move = game.positions[index], game.moves[index]
    if move == position.stock_move:
        return position.waste[-1] if position.waste else None
    return position.lifted(move)


def _open(
    context: Context, game: Game, played: Card | None, found: Refutation, review: Replaying | None
) -> None:
    start = game.move_count
    game.play_all(found.moves)
    game.seek(start)
    hints.cancel(context)
    moving.release(context)
    shown = Refuting(start, played, found.buried, found.blocker, review)
    replay = Replaying(game, start + len(found.moves), False, is_review=True, refutation=shown)
    context.state.activity = replay
    scale, stride = context.state.duration_scale, len(found.moves) // _MOST_STEPS + 1

    def step() -> None:
        if context.state.activity is not replay:
            return
        if game.move_count + stride >= replay.length:
            skip(context)
        else:
            game.seek(game.move_count + stride)
            context.later("refuting", _GAP * scale, step)

    if scale and found.moves:
        context.later("refuting", _PAUSE * scale, step)
    else:
        skip(context)
