"""What there is to say about the last move, where the player can see the cards to come."""

from typing import NamedTuple

from .. import dead_ends
from ..game import Game
from ..tasks import Task
from .cache import NODES, Memory, judging
from .key_moves import first_in_view, key_moves
from .reviews import reviewing
from .verdicts import Verdict

_KEY_NODES = 10_000


class Feedback(NamedTuple):
    verdict: Verdict
    is_key: bool = False
    last_winnable: int | None = None  # the move count, in a game that is lost
    is_blunder: bool = False  # the very last move lost it


def feedback(game: Game, memory: Memory) -> Task[Feedback]:
    """On a move in a puzzle."""
    verdict = (yield from judging(game, memory=memory)).verdict
    if verdict is Verdict.UNKNOWN and (yield from dead_ends.lost(game.positions)):
        verdict = Verdict.LOST
    if verdict is not Verdict.LOST:
        return Feedback(verdict, (yield from was_key_move(game, memory)))
    review = yield from reviewing(game, nodes=NODES, memory=memory)
    is_blunder = review.blunder is not None and review.blunder >= _last_step(game)
    return Feedback(verdict, last_winnable=review.last_winnable, is_blunder=is_blunder)


def was_key_move(game: Game, memory: Memory) -> Task[bool]:
    """The cheap question comes first, since it is asked after every move."""
    positions, last = game.positions, _last_step(game)
    first = first_in_view(game)
    if last < first or not (yield from key_moves(positions, last)):
        return False
    if (yield from judging(game, nodes=_KEY_NODES, memory=memory)).verdict is not Verdict.WINNABLE:
        return False
    return max((yield from key_moves(positions, first)), default=-1) >= last


def _last_step(game: Game) -> int:
    """The move count before all that one undo takes back."""
    earlier = game.copy()
    earlier.undo()
    return earlier.move_count
