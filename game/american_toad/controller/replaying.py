"""A game that is being looked back over, and what its review has found so far."""

from dataclasses import dataclass

from ..cards import Card
from ..game import Game
from ..moves import Move
from ..solver import Review
from ..solver.misses import Misses


@dataclass(frozen=True)
class Refuting:
    """A replay of what follows a losing move. The cards are those of its last position."""

    start: int  # the move count after the losing move
    played: Card | None  # the card that it moved or drew past, if that is known
    buried: Card | None
    blocker: Card | None
    review: "Replaying | None"  # to go back to


@dataclass(frozen=True)
class Replaying:
    """`game` is a copy, of any game, and stands at the move that is being looked at."""

    game: Game
    length: int
    is_won: bool
    is_review: bool = False
    misses: Misses | None = None  # they are known sooner than the rest
    review: Review | None = None
    refutation: Refuting | None = None

    @property
    def first(self) -> int:
        """The least move count that can be looked at."""
        return self.refutation.start if self.refutation else self.game.floor

    @property
    def next_move(self) -> Move | None:
        return self.game.next_move if self.game.move_count < self.length else None

    @property
    def turning_point(self) -> int | None:
        """The move count at the last position that is proven winnable, if play went on."""
        return self.review.last_winnable if self.review and self.review.instead else None

    @property
    def is_at_turning_point(self) -> bool:
        return self.game.move_count == self.turning_point

    @property
    def better_move(self) -> Move | None:
        if self.review and self.is_at_turning_point:
            return self.review.instead
        return (self.misses or {}).get(self.game.move_count)

    @property
    def losing_move(self) -> Move | None:
        """The next move, if it is proven to lose."""
        is_blunder = self.review and self.review.blunder == self.game.move_count
        return self.next_move if is_blunder else None

    @property
    def named_cards(self) -> list[Card]:
        """Those that the caption speaks of."""
        if self.refutation:
            cards = () if self.next_move else (self.refutation.buried, self.refutation.blocker)
            return [card for card in cards if card]
        move = self.better_move
        return [self.game.position.lifted(move)] if move and not self.is_at_turning_point else []
