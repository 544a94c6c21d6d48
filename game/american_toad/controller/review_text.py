"""What a replay says: of the whole game, and of the position that it stands at."""

from ..moves import DRAW
from ..position import Position
from ..solver import Verdict
from ..wording import Message, puzzles, refusals, reviews, wins
from ..wording.messages import LIST, SENTENCE, SENTENCES
from . import narration
from .replaying import Refuting, Replaying


def summary(replay: Replaying) -> Message:
    if not replay.is_review:
        return reviews.MOVE_BY_MOVE(deal=str(replay.game.deal))
    if replay.misses is None:
        return reviews.REVIEWING
    missed = reviews.MISSES(count=len(replay.misses)) if replay.misses else reviews.NO_MISSES
    keys = replay.review.key_moves if replay.review else ()
    found = SENTENCE(text=wins.KEY_MOVES_FOUND(found=len(keys))) if keys else None
    return SENTENCES.join([missed, found, _finding(replay)])


def headline(replay: Replaying) -> Message | None:
    """A missed play speaks for itself."""
    if replay.refutation:
        return puzzles.MOVE_LOSES
    if replay.is_at_turning_point:
        return _finding(replay)
    return None if replay.better_move else summary(replay)


def place(replay: Replaying) -> Message:
    """Where the replay stands. Moves are numbered as the summary numbers them."""
    game, found = replay.game, replay.review
    number, length = game.move_count + 1 - game.floor, replay.length - game.floor
    where = (
        reviews.BEFORE_MOVE(number=number, length=length)
        if replay.next_move
        else reviews.AT_THE_END
    )
    return LIST.join([where, reviews.VERDICTS[found.verdicts[game.move_count]]]) if found else where


def caption(replay: Replaying) -> Message:
    position, move, better = replay.game.position, replay.next_move, replay.better_move
    if replay.refutation:
        return reviews.WATCH if move else _stuck(replay.refutation, position)
    if not move:
        return place(replay)
    if not better:
        return reviews.NEXT_MOVE(where=place(replay), move=narration.to_play(position, move))
    if replay.losing_move:
        unseen = reviews.UNSEEN(count=len(position.unseen)) if position.unseen[1:] else None
        marks = reviews.DREW_INSTEAD if replay.losing_move == DRAW else reviews.BOTH_MOVES
        return SENTENCES.join([marks, unseen])
    if replay.is_at_turning_point:
        return reviews.WINNING_MOVE
    misses = list(replay.misses or ())
    number = misses.index(replay.game.move_count) + 1
    return reviews.MISS(number=number, all=len(misses), move=narration.to_play(position, better))


def spoken(replay: Replaying) -> Message:
    """The caption, and what its arrows show."""
    position, lost, better = replay.game.position, replay.losing_move, replay.better_move
    if not (replay.is_at_turning_point and better):
        return caption(replay)
    played = reviews.PLAYED(move=narration.to_play(position, lost)) if lost else None
    return SENTENCES.join([played, reviews.WINS(move=narration.to_play(position, better))])


def _stuck(refutation: Refuting, position: Position) -> Message:
    buried, blocker = refutation.buried, refutation.blocker
    if not buried:
        return reviews.STICKS
    if blocker:
        blocked = reviews.BLOCKED(card=buried.noun, top=blocker.noun)
        has_space = () in position.tableau  # which would look like a place
        return SENTENCES.join([blocked, SENTENCE(text=refusals.SPACE) if has_space else None])
    return reviews.BURIED(card=buried.noun)


def _finding(replay: Replaying) -> Message | None:
    found = replay.review
    if not found:
        return reviews.REVIEWING
    if (last := found.last_winnable) is None:
        return reviews.NEVER_WINNABLE if found.verdicts[0] is Verdict.LOST else reviews.NO_WIN_FOUND
    if not found.instead:
        return None if replay.is_won else reviews.STILL_WINNABLE
    words = reviews.UNDECIDED if found.blunder is None else reviews.BLUNDER
    return words(number=last + 1 - replay.game.floor)
