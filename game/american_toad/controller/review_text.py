"""What a replay says: of the whole game, and of the position that it stands at."""

from ..piles import TABLEAU
from ..position import Position
from ..solver import Mistake, Slip, Verdict
from ..solver.reasons import called
from ..wording import Message, reviews
from ..wording.messages import LIST, SENTENCES
from . import narration
from .replaying import Replaying


def summary(replay: Replaying) -> Message:
    if not replay.is_review:
        return reviews.MOVE_BY_MOVE(deal=str(replay.game.deal))
    if replay.misses is None:
        return reviews.REVIEWING
    missed = reviews.MISSES(count=len(replay.misses)) if replay.misses else reviews.NO_MISSES
    return SENTENCES.join([missed, _finding(replay)])


def headline(replay: Replaying) -> Message | None:
    """A missed play speaks for itself."""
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
    if not move:
        return place(replay)
    if not better:
        return reviews.NEXT_MOVE(where=place(replay), move=narration.to_play(position, move))
    if replay.review and replay.is_at_turning_point:
        rescue = reviews.RESCUE(instead=narration.doing(position, better))
        if not (mistake := replay.review.mistake):
            return rescue
        lost = reviews.LOST_BY(played=narration.doing(position, move))
        blame = reviews.BLAMES.get(str(replay.review.blame))
        return SENTENCES.join([lost, cause(position, mistake), blame, rescue])
    misses = list(replay.misses or ())
    number = misses.index(replay.game.move_count) + 1
    return reviews.MISS(number=number, all=len(misses), move=narration.to_play(position, better))


def _finding(replay: Replaying) -> Message | None:
    found = replay.review
    if not found:
        return reviews.REVIEWING
    if (last := found.last_winnable) is None:
        return reviews.NEVER_WINNABLE if found.verdicts[0] is Verdict.LOST else reviews.NO_WIN_FOUND
    if not found.instead:
        return None if replay.is_won else reviews.STILL_WINNABLE
    words = reviews.BLUNDERS[found.blame] if found.blame else reviews.UNDECIDED
    return words(number=last + 1 - replay.game.floor)


def cause(position: Position, mistake: Mistake) -> Message:
    card, last = called(position, mistake.at_stake(position)), mistake.rescue[-1]
    if not mistake.other:
        return reviews.SLIPS[mistake.slip](card=card)
    is_parent = mistake.slip is Slip.SENT_HOME and last.target in TABLEAU
    words = reviews.NEEDED_AS_PARENT if is_parent else reviews.NEEDED_THE_PLACE
    return words(card=card, parent=mistake.card.noun)
