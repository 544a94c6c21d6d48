"""Looking back over a game move by move, with or without the solver's review."""

from dataclasses import replace

from ...game import Game
from ...player.records.outcome import Help
from ...player.records.save import Save
from ...solver import Review, reviewing
from ...solver.misses import Misses, missing
from ...wording import reviews
from .. import review_text
from ..context import Context
from ..replaying import Replaying
from ..state import State
from ..worker import jobs
from ..worker.jobs import Answer
from . import hints, moving, page, refuting


def watch(context: Context, save: Save) -> None:
    if game := context.player.saved_games.replay(save):
        _open(context, game, is_review=False)
        seek(context, 0)


def review(context: Context) -> None:
    """It opens at once. The missed plays come next, and then the solver's verdicts."""
    game = context.state.game
    _open(context, game.copy(), is_review=True)
    if game.position.won:  # it takes no search, and only here is it known what Finish played
        context.work("review", reviewing(game), lambda found: _show(context, found.misses, found))
        return
    context.state.active.take_help(Help.NONE)
    context.work("misses", missing(game.copy()), lambda misses: _show(context, misses))
    context.ask("review", jobs.about("review", game), lambda answer: _reviewed(context, answer))


def seek(context: Context, move_count: int) -> None:
    replay = _replaying(context.state)
    refuting.pause(context)
    replay.game.seek(min(max(move_count, replay.first), replay.length))


def step(context: Context, moves: int) -> None:
    _go_to(context, context.state.shown.move_count + moves)


def step_back(context: Context) -> None:
    """Before a puzzle's refutation comes the losing move, which this takes back."""
    replay = _replaying(context.state)
    refutation = replay.refutation
    if refutation and not refutation.review and replay.game.move_count == replay.first:
        page.back_to_play(context)
        moving.undo(context)
    else:
        step(context, -1)


def step_on(context: Context) -> None:
    step(context, 1)


def next_miss(context: Context) -> None:
    """After the last comes the first again."""
    replay = _replaying(context.state)
    if misses := replay.misses:
        later = [index for index in misses if index > replay.game.move_count]
        _go_to(context, min(later or misses))


def to_turning_point(context: Context) -> None:
    if (move_count := _replaying(context.state).turning_point) is not None:
        _go_to(context, move_count)


def rewind(context: Context) -> None:
    """Back to the last winnable position, with its winning move. If none, the review says why."""

    def go_back(found: Review) -> None:
        page.back_to_play(context)
        moving.undo(context, found.last_winnable)
        hints.hint(context)

    def answered(answer: Answer) -> None:
        if (found := Review.from_json(answer)).instead:
            go_back(found)
        else:
            _open(context, context.state.game.copy(), is_review=True)
            _reviewed(context, answer)

    if not (replay := context.state.replay):
        hints.ask_about_game(context, "review", answered, reviews.REVIEWING)
    elif replay.review and replay.review.instead:
        go_back(replay.review)


def stop_if_closed(context: Context) -> None:
    replay = context.state.replay
    if not replay or not replay.is_review or replay.refutation:
        context.stop("misses", "review")


def _open(context: Context, game: Game, *, is_review: bool) -> None:
    hints.cancel(context)
    moving.release(context)
    context.state.peeking = False
    context.state.activity = replay = Replaying(game, game.move_count, game.position.won, is_review)
    context.say(review_text.summary(replay))


def _reviewed(context: Context, answer: Answer) -> None:
    found = Review.from_json(answer)
    context.stop("misses")
    _show(context, found.misses, found)


def _show(context: Context, misses: Misses, found: Review | None = None) -> None:
    """Go to the first thing worth seeing, unless the player is already looking round."""
    before = _replaying(context.state)
    context.state.activity = replay = replace(before, misses=misses, review=found)
    context.say(review_text.summary(replay))
    first = min(misses, default=None) if replay.turning_point is None else replay.turning_point
    if first is not None and not replay.is_won:
        context.state.active.take_help(Help.MOVE)
    is_where_it_was_put = before.game.move_count == min(before.misses or (), default=before.length)
    if first is not None and is_where_it_was_put:
        _go_to(context, first)


def _go_to(context: Context, move_count: int) -> None:
    seek(context, move_count)
    context.say(review_text.spoken(_replaying(context.state)))


def _replaying(state: State) -> Replaying:
    assert state.replay
    return state.replay
