"""What the guide says next. It follows from the moves made, so any move may be made."""

from typing import Literal, NamedTuple

from ..cards import a_rank
from ..game import Game
from ..links import Link
from ..moves import DRAW, Move
from ..piles import FOUNDATIONS, RESERVE, TABLEAU
from ..position import Position
from ..rules import CLASSIC
from ..solver.obvious import obvious_plays
from ..wording import Message, guide, wins
from ..wording.messages import SENTENCES
from .commands import taps

# An Easy deal whose first six moves are one of each kind, and leave no play missed.
DEAL = Link(355931, CLASSIC)
_LONGEST = 20  # moves


class Step(NamedTuple):
    stage: Literal["offer", "move", "end"]
    title: Message | None
    text: Message | None = None
    move: Move | None = None


OFFER = Step("offer", guide.GOAL)


def step_of(game: Game, *, counts: bool = True) -> Step | None:
    """For a game of the guide's deal. None from the move after its last words."""
    to_learn, step = list(guide.STEPS), None
    for position, move in zip(game.positions, [*game.moves, None], strict=True):
        if game.move_count > _LONGEST or (step and step.stage == "end"):
            return None
        step = _next(position, to_learn, counts=counts)
        if move and (kind := _kind(position, move)) in to_learn:
            to_learn.remove(kind)
    return step and step._replace(title=step.title if game.move_count else guide.GOAL)


def _next(position: Position, to_learn: list[str], *, counts: bool) -> Step:
    by_tap = (m for m in obvious_plays(position) if taps.best(position, m.source, m.count) == [m])
    moves = {_kind(position, move): move for move in reversed([*by_tap])} | {"draw": DRAW}
    for kind in to_learn:
        if move := moves.get(kind):
            onto = next((card.noun for card in reversed(position.pile(move.target))), None)
            card = None if move == DRAW else position.lifted(move).noun
            text = guide.STEPS[kind](card=card, onto=onto, a_rank=a_rank(position.base))
            return Step("move", None, text, move)
    corner = guide.CORNER if "corner" in to_learn else None
    stars = guide.STARS if counts else wins.GUIDE_HAS_NO_STARS
    return Step("end", guide.DONE, SENTENCES.join([corner, guide.SPACES, stars]))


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
