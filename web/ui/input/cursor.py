"""Where an arrow key takes the keyboard's cursor. No DOM here."""

from collections.abc import Sequence
from typing import NamedTuple

from american_toad import Position
from american_toad.piles import FOUNDATIONS, TABLEAU


class Cursor(NamedTuple):
    pile: str
    cards: int = 1

    def sideways(self, step: int, hand: Sequence[str]) -> "Cursor":
        """Round all the piles. `hand` is stock, waste and reserve in the order that they lie."""
        ring = (*hand, *TABLEAU, *FOUNDATIONS)
        return Cursor(ring[(ring.index(self.pile) + step) % len(ring)])

    def upwards(self, step: int, hand: Sequence[str], position: Position | None) -> "Cursor":
        """Along the runs that can be lifted, then on to the foundation above.

        With no position, as when cards are already held, it goes from pile to pile.
        """
        if self.pile in hand:
            return Cursor(hand[(hand.index(self.pile) - step) % len(hand)])
        column = int(self.pile[1]) - 1
        pile = TABLEAU[column]
        stops = [Cursor(pile)]
        if position:
            counts = range(2, len(position.pile(pile)) + 1)
            stops += [Cursor(pile, n) for n in counts if not position.lift_objection(pile, n)]
        stops.append(Cursor(FOUNDATIONS[column]))
        here = stops.index(self) if self in stops else 0
        return stops[(here + step) % len(stops)]
