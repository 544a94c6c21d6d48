"""What the guide says next. It follows from the moves made, so any move may be made."""

from typing import Literal, NamedTuple

from ..cards import a_rank
from ..game import Game
from ..links import Link
from ..moves import DRAW, Move
from ..piles import FOUNDATIONS, RESERVE, TABLEAU
from ..player.active_game import ActiveGame
from ..position import Position
from ..rules import CLASSIC
from ..solver.obvious import obvious_plays
from ..wording import Message, guide, wins
from ..wording.messages import SENTENCES
from .commands import taps

# An Easy deal whose first six moves are one of each kind, and leave no play missed.
DEAL = Link(355931, CLASSIC)
_LONGEST = 20  # moves
_OFFERED_FOR = 5  # of the player's own moves


class Instruction(NamedTuple):
    stage: Literal["offer", "move", "end"]
    title: Message | None
    text: Message | None = None
    move: Move | None = None


OFFER = Instruction("offer", guide.GOAL)


def instruction_for(
    active: ActiveGame, came_with: int, last: Instruction | None
) -> Instruction | None:
    """In any other game it is only offered. `came_with` counts the moves that a link gave."""
    game = active.game
    if game.origin == DEAL and not active.puzzle:
        return next_instruction(game, counts=active.save.counts)
    own_moves = game.move_count - max(game.floor, came_with)
    return OFFER if own_moves < _OFFERED_FOR and last in (None, OFFER) else None


def next_instruction(game: Game, *, counts: bool = True) -> Instruction | None:
    """For a game of the guide's deal. None from the move after its last words."""
    if game.move_count > _LONGEST:
        return None
    to_learn = list(guide.STEPS)
    for position, move in zip(game.positions, game.moves, strict=False):
        if _next(position, to_learn, counts=counts).stage == "end":
            return None
        if (kind := _kind(position, move)) in to_learn:
            to_learn.remove(kind)
    instruction = _next(game.position, to_learn, counts=counts)
    return instruction if game.move_count else instruction._replace(title=guide.GOAL)


def _next(position: Position, to_learn: list[str], *, counts: bool) -> Instruction:
    moves = {"draw": DRAW}
    for play in obvious_plays(position):
        if taps.best(position, play.source, play.count) == [play]:
            moves.setdefault(_kind(position, play), play)
    for kind in to_learn:
        if move := moves.get(kind):
            target = position.pile(move.target)
            onto = target[-1].noun if target else None
            card = None if move == DRAW else position.lifted(move).noun
            text = guide.STEPS[kind](card=card, onto=onto, a_rank=a_rank(position.base))
            return Instruction("move", None, text, move)
    corner = guide.CORNER if "corner" in to_learn else None
    stars = guide.STARS if counts else wins.GUIDE_HAS_NO_STARS
    return Instruction("end", guide.DONE, SENTENCES.join([corner or guide.SPACES, stars]))


def _kind(position: Position, move: Move) -> str:
    if move == position.stock_move:
        return "draw"
    if move.target in TABLEAU and position.lifted(move).rank == 13:
        return "corner"
    if move.source == RESERVE:
        return "reserve"
    if move.target in FOUNDATIONS:
        return "up" if position.lifted(move).rank == position.base else ""
    return "whole" if move.count > 1 else "build"
