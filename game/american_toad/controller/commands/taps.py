"""Where a tap sends a card, and which move a drop on a pile means."""

from ...errors import IllegalMoveError
from ...moves import DRAW, Move
from ...piles import FOUNDATIONS, STOCK, TABLEAU
from ...position import Position
from ...wording import refusals


def moves_of(position: Position, source: str, count: int) -> list[Move]:
    """The legal moves of the top `count` cards of a pile."""
    moves = [] if position.won else position.moves_from(source)
    return [move for move in moves if move.count == count]


def best_move(position: Position, source: str, count: int = 1) -> Move:
    """A foundation, else a pile to build on, else a space. Raises if there is nowhere."""
    if source == STOCK:
        return position.checked(position.stock_move or DRAW)
    if moves := moves_of(position, source, count):
        return min(moves, key=lambda move: _preference(position, move))
    if reason := position.lift_objection(source, count):
        raise IllegalMoveError(reason)
    raise IllegalMoveError(refusals.NOWHERE(card=position.pile(source)[-count].noun))


def move_onto(position: Position, source: str, count: int, target: str) -> Move:
    """The move that puts held cards on `target`. Holding the top card offers any run under it."""
    meant = Move(source, target, count)
    if count == 1 and position.objection(meant):
        meant = next((move for move in position.moves_from(source) if move.target == target), meant)
    return checked_drop(position, meant)


def checked_drop(position: Position, move: Move) -> Move:
    """Like `Position.checked`, but the waste's card put on the stock is not taken as a redeal."""
    if move.target == STOCK:
        raise IllegalMoveError(refusals.ONTO_STOCK)
    return position.checked(move)


def _preference(position: Position, move: Move) -> tuple[bool, bool, int]:
    if move.target in FOUNDATIONS:
        return False, False, -1
    # Counting on from the source lets repeated taps visit every pile that takes the card.
    start = TABLEAU.index(move.source) if move.source in TABLEAU else 0
    return True, not position.pile(move.target), (TABLEAU.index(move.target) - start) % 8
