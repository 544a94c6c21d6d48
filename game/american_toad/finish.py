"""Can foundation moves alone win from here?"""

from dataclasses import replace

from .cards import Card, keyed
from .moves import Move
from .piles import RESERVE, TABLEAU, WASTE
from .position import Position
from .tasks import Task

_SOURCES = (*TABLEAU, RESERVE, WASTE)


def finishing_moves(position: Position) -> Task[list[Move] | None]:
    """The foundation moves that win, or None if no order of them does.

    All cards face up is not enough: a pile that wraps past the base rank buries its own next
    card. Playing up never hurts here, so the only choice is which of two twins goes first.
    """
    if position.stock:
        return None
    return (yield from _finish(replace(position, piles=keyed(position.piles)), frozenset(), set()))


def _finish(
    position: Position, waiting: frozenset[int], failed: set[tuple[Position, frozenset[int]]]
) -> Task[list[Move] | None]:
    """`waiting` holds the keys of the cards that must let their twin go first."""
    moves: list[Move] = []
    while not position.won:
        yield
        move, contested = _next_move(position, waiting)
        if move is None:
            return None
        if contested:
            if (position, waiting) in failed:
                return None
            rest = yield from _finish(position.after(move), waiting, failed)
            if rest is not None:
                return [*moves, move, *rest]
            failed.add((position, waiting))
            waiting |= {position.pile(move.source)[-1].key}
        else:
            moves.append(move)
            position = position.after(move)
    return moves


def _next_move(position: Position, waiting: frozenset[int]) -> tuple[Move | None, bool]:
    """A card to play up, and whether it takes a place that its twin may need first."""
    contested = None
    for source in _SOURCES:
        pile = position.pile(source)
        if pile and (targets := position.foundations_for(pile[-1])):
            if len(targets) > 1 or _twin_is_home(position, pile[-1]):
                return Move(source, targets[0]), False
            if contested is None and pile[-1].key not in waiting:
                contested = Move(source, targets[0])
    return contested, True


def _twin_is_home(position: Position, card: Card) -> bool:
    return any(card in pile for pile in position.foundations)
