"""Showing why a position is lost: obvious play goes on from it until the game sticks."""

from typing import NamedTuple

from ..cards import Card
from ..moves import Move
from ..position import Position
from ..tasks import Task
from .model.move_generator import after, move_generator
from .model.packed import Packed, pack, pack_card, shape
from .obvious import obvious_play

_NODES = 1000


class Refutation(NamedTuple):
    """`buried` and `blocker` are true of the position that the moves lead to."""

    moves: list[Move]
    buried: Card | None  # a foundation is waiting for it
    blocker: Card | None  # the top card of its pile, if that has no legal move


def refuting(position: Position, played: Card | None = None) -> Task[Refutation]:
    """`played` is the card of the losing move, which is the one to name if it ends up buried."""
    moves, end = obvious_play(position)
    cards = (card for pile in (end.waste, *end.tableau, end.reserve) for card in pile[::-1])
    waited_for = sorted(
        filter(end.foundations_for, cards), key=lambda at: (at.rank - end.base) % 13
    )
    if not waited_for:
        return Refutation(moves, None, None)
    own = [card for card in waited_for if played and card.key == played.key]
    buried = own[0] if own else (yield from _hardest_to_free(waited_for, position, end))
    pile, _ = end.find(buried)
    return Refutation(moves, buried, None if any(end.moves_from(pile)) else end.pile(pile)[-1])


def _hardest_to_free(cards: list[Card], position: Position, end: Position) -> Task[Card]:
    """The first that a short search from the lost position does not free, if there is one."""
    movegen, stuck = move_generator(position.rules), pack(end)
    values = [pack_card(card, position.base) for card in cards]
    stack = [pack(position)]
    seen: set[bytes] = set()
    freed: set[int] = set()
    while stack and len(seen) < _NODES:
        if (key := shape(packed := stack.pop())) not in seen:
            seen.add(key)
            freed |= {card for card in values if _copies(packed, card) < _copies(stuck, card)}
            stack += [after(packed, step) for step in movegen.legal(packed)][::-1]
            yield
    return min(cards, key=lambda card: pack_card(card, position.base) in freed)


def _copies(packed: Packed, card: int) -> int:
    """How many of this card are not yet home."""
    return sum(wanted <= card and wanted % 4 == card % 4 for wanted in packed[1])
