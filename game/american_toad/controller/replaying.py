"""A game that is being looked back over, and what its review has found so far."""

from dataclasses import dataclass

from ..cards import Card
from ..game import Game
from ..moves import Move
from ..solver import Review
from ..solver.misses import Misses


@dataclass(frozen=True)
class Replaying:
    """`game` is a copy, of any game, and stands at the move that is being looked at."""

    game: Game
    length: int
    is_won: bool
    is_review: bool = False
    misses: Misses | None = None  # they are known sooner than the rest
    review: Review | None = None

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
    def card_at_stake(self) -> Card | None:
        move, position = self.better_move, self.game.position
        if self.review and self.review.mistake and self.is_at_turning_point:
            return self.review.mistake.at_stake(position)
        return position.lifted(move) if move and move != position.stock_move else None
