"""Where an arrow key takes the keyboard's cursor. No DOM here."""

from collections.abc import Sequence
from typing import NamedTuple

from american_toad import Position
from american_toad.controller.commands.taps import can_pick_up
from american_toad.piles import TABLEAU


class Rows(NamedTuple):
    """Piles in the order that they lie on screen."""

    hand: Sequence[str]  # stock, waste and reserve
    foundations: Sequence[str]


class Cursor(NamedTuple):
    pile: str
    cards: int = 1

    def sideways(self, step: int, rows: Rows) -> "Cursor":
        """Round all the piles."""
        ring = (*rows.hand, *TABLEAU, *rows.foundations)
        return Cursor(ring[(ring.index(self.pile) + step) % len(ring)])

    def upwards(self, step: int, rows: Rows, position: Position | None) -> "Cursor":
        """Along the runs that can be lifted, then on to the foundation above.

        With no position, as when cards are already held, it goes from pile to pile.
        """
        hand, foundations = rows
        if self.pile in hand:
            return Cursor(hand[(hand.index(self.pile) - step) % len(hand)])
        column = (TABLEAU if self.pile in TABLEAU else foundations).index(self.pile)
        pile = TABLEAU[column]
        stops = [Cursor(pile)]
        if position:
            counts = range(2, len(position.pile(pile)) + 1)
            stops += [Cursor(pile, n) for n in counts if can_pick_up(position, pile, n)]
        stops.append(Cursor(foundations[column]))
        here = stops.index(self) if self in stops else 0
        return stops[(here + step) % len(stops)]
