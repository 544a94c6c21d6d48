"""A deal and its history. Undo is a cursor over the positions reached."""

import copy
from collections.abc import Iterable
from enum import StrEnum

from . import dead_ends, deals
from .errors import IllegalMoveError, NotationError
from .links import Link
from .moves import Move
from .position import Position
from .rules import CLASSIC, Rules
from .tasks import run
from .wording import notation


class Status(StrEnum):
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


class Game:
    """One numbered deal under one set of rules, with unlimited undo and redo."""

    def __init__(self, deal: int | str, rules: Rules | str = CLASSIC) -> None:
        self.deal = deals.deal_number(deal)
        self.rules = rules if isinstance(rules, Rules) else Rules.parse(rules)
        self._positions = [deals.deal(self.deal, self.rules)]
        self._line: list[str] = []  # notation, so that saving a long game formats nothing
        self._automatic: set[int] = set()
        self._cursor = self._floor = 0
        self._judged: tuple[Position, bool] | None = None
        self.hint_memory: object = None  # the solver's, for hints that are given no other

    @classmethod
    def parse(cls, text: str, default: Rules = CLASSIC) -> "Game":
        """Read the one-line form or a link. An error names the move at fault."""
        link = Link.parse(text, default)
        if link.deal is None:
            raise NotationError(notation.NO_DEAL)
        game = cls(link.deal, link.rules or default)
        game.play_all(link.moves)
        return game

    @property
    def origin(self) -> Link:
        """The link to the position before any move."""
        return Link(self.deal, self.rules)

    @property
    def position(self) -> Position:
        return self._positions[self._cursor]

    @property
    def positions(self) -> list[Position]:
        """Every position from the deal to this one."""
        return self._positions[: self._cursor + 1]

    @property
    def furthest(self) -> Position:
        """The position that redoing every move would reach."""
        return self._positions[-1]

    @property
    def moves(self) -> list[Move]:
        """The moves that led here."""
        return [Move.parse(name) for name in self._line[: self._cursor]]

    @property
    def move_count(self) -> int:
        return self._cursor

    @property
    def floor(self) -> int:
        """The move count behind which nothing goes back, such as a puzzle's start. 0 at first."""
        return self._floor

    @floor.setter
    def floor(self, move_count: int) -> None:
        if type(move_count) is not int or not 0 <= move_count <= self._cursor:
            raise ValueError(f"The floor is a move count up to {self._cursor}, not {move_count!r}")
        self._floor = move_count
        self._automatic.discard(move_count)  # it has no move before it to be undone with

    @property
    def line(self) -> list[str]:
        """The notation of the moves that led here."""
        return self._line[: self._cursor]

    @property
    def next_move(self) -> Move | None:
        """The move that redo would play."""
        return Move.parse(self._line[self._cursor]) if self._cursor < len(self._line) else None

    @property
    def undone(self) -> list[str]:
        """The notation of the moves that redo would play again, in order."""
        return self._line[self._cursor :]

    @property
    def automatic(self) -> list[int]:
        """The indexes of the moves, played or undone, that were made for the player."""
        return sorted(self._automatic)

    @property
    def status(self) -> Status:
        """Worked out when asked for, since a loss takes a search."""
        if self.position.won:
            return Status.WON
        if self._judged is None or self._judged[0] is not self.position:
            self._judged = self.position, run(dead_ends.lost(self.positions))
        return Status.LOST if self._judged[1] else Status.PLAYING

    def play(self, move: Move | str, *, automatic: bool = False) -> Move:
        """Play a move and return it in full. A refused move raises and changes nothing.

        An `automatic` move is undone and redone together with the move before it.
        """
        move = self.position.checked(move)
        if self._cursor < len(self._line):
            del self._line[self._cursor :], self._positions[self._cursor + 1 :]
            self._automatic = {index for index in self._automatic if index < self._cursor}
        if automatic and self._cursor > self._floor:
            self._automatic.add(self._cursor)
        self._positions.append(self.position.after(move))
        self._line.append(str(move))
        self._cursor += 1
        return move

    def play_all(self, moves: Iterable[Move | str], automatic: Iterable[int] = ()) -> None:
        """Play moves in turn. An error names the move at fault, and those before it stand."""
        indexes = set(automatic)
        for move in moves:
            try:
                self.play(move, automatic=self._cursor in indexes)
            except NotationError as error:
                fault = notation.BAD_MOVE(number=str(self._cursor + 1), cause=error.message)
                raise NotationError(fault) from None
            except IllegalMoveError as error:
                number, name = str(self._cursor + 1), Move.parse(str(move))
                fault = notation.ILLEGAL_MOVE(number=number, move=name, cause=error.message)
                raise IllegalMoveError(fault) from None

    def undo(self) -> bool:
        """Take back the last move. False if there is none above the floor."""
        if self._cursor == self._floor:
            return False
        self._cursor -= 1
        while self._cursor in self._automatic:
            self._cursor -= 1
        return True

    def redo(self) -> bool:
        """Play again the last move undone. False if there is none."""
        if self._cursor == len(self._line):
            return False
        self._cursor += 1
        while self._cursor in self._automatic:
            self._cursor += 1
        return True

    def seek(self, move_count: int) -> None:
        """Undo or redo until exactly this many moves are played. Zero restarts, from the floor."""
        if not 0 <= move_count <= len(self._line):
            raise ValueError(f"This game has {len(self._line)} moves, not {move_count}")
        self._cursor = max(move_count, self._floor)

    def copy(self) -> "Game":
        """A game with the same history, which then goes its own way."""
        twin = copy.copy(self)
        twin._positions, twin._line = list(self._positions), list(self._line)
        twin._automatic = set(self._automatic)
        return twin

    def __str__(self) -> str:
        return str(self.origin._replace(moves=tuple(self.line)))

    def __repr__(self) -> str:
        return f"Game.parse({str(self)!r})"
