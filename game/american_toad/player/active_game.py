"""The game that is being played: its moves, its clock, and the help that was taken."""

from ..cards import Card
from ..game import Game, Status
from ..moves import Move
from ..piles import FOUNDATIONS
from ..position import Position
from ..solver import safe_move
from .records.save import Save, new_id

LONGEST_GAP = 5  # seconds between two ticks. Over a longer gap the device was asleep


class Stopwatch:
    """It is ticked at least once a second while it runs."""

    def __init__(self, milliseconds: int) -> None:
        self.milliseconds = milliseconds
        self._since: float | None = None

    @property
    def seconds(self) -> int:
        return self.milliseconds // 1000

    def tick(self, now: float, *, running: bool) -> None:
        """Count the time since the last tick, and say whether the time from now on counts."""
        if self._since is not None and 0 <= now - self._since <= LONGEST_GAP:
            self.milliseconds += round((now - self._since) * 1000)
        self._since = now if running else None


class ActiveGame:
    """`save` is the game as it was last stored, and holds the facts that play does not change."""

    def __init__(self, save: Save, game: Game | None = None) -> None:
        self.save = save
        self.game = game or save.replay()
        self.clock = Stopwatch(save.clock)
        self.has_moved = save.touched
        self.aided = save.aided
        self.kept: set[Card] = save.kept_cards
        # The move at which a loss was proven. It stands until that move is undone.
        self.lost_at = self.game.move_count if save.status == Status.LOST else None

    @classmethod
    def of(
        cls, game: Game, *, label: str = "", link: str = "", counts: bool = True
    ) -> "ActiveGame":
        return cls(Save(new_id(), str(game), label=label, link=link, counts=counts), game)

    @property
    def status(self) -> Status:
        """Costs no search: a loss shows once it has been reported."""
        if self.game.position.won:
            return Status.WON
        return Status.PLAYING if self.lost_at is None else Status.LOST

    def play(self, move: Move, *, autoplay: bool = False) -> list[Move]:
        """Play a move and, with `autoplay`, whatever is safe after it. Return all of them."""
        before = self.game.position
        moves = [self.game.play(move)]
        self.has_moved = True
        if move.target in FOUNDATIONS:
            self.kept.discard(before.pile(move.source)[-1])
        self._keep_cards_taken_back(before)
        while autoplay and (safe := safe_move(self.game.position, keep=self.kept)):
            moves.append(self.game.play(safe, automatic=True))
        return moves

    def finish(self, moves: list[Move]) -> None:
        """Play the foundation moves that win. One undo takes them all back."""
        for move in moves:
            self.game.play(move, automatic=True)

    def undo(self, to: int | None = None) -> bool:
        """Take back one move, or all of them after the first `to`."""
        before = self.game.position
        if to is None:
            self.game.undo()
        else:
            self.game.seek(to)
        if self.game.position is before:
            return False
        self.aided = True
        self._keep_cards_taken_back(before)
        if self.lost_at is not None and self.game.move_count < self.lost_at:
            self.lost_at = None
        return True

    def snapshot(self) -> Save:
        return self.save._replace(
            game=str(self.game),
            undone=".".join(self.game.undone),
            automatic=".".join(map(str, self.game.automatic)),
            kept=".".join(sorted(map(str, self.kept))),
            clock=self.clock.milliseconds,
            touched=self.has_moved,
            aided=self.aided,
            status=str(self.status),
        )

    def _keep_cards_taken_back(self, before: Position) -> None:
        for was, now in zip(before.foundations, self.game.position.foundations, strict=True):
            self.kept.update(was[len(now) :])
