"""The deal or puzzle that is being played. Every move, undo, redo and use of help comes here."""

import copy
from datetime import date
from typing import Any

from ..cards import Card
from ..game import Game, Status
from ..moves import Move
from ..piles import FOUNDATIONS
from ..position import Position
from ..solver import safe_move
from ..solver.content.listed_deals import known_grade
from .clocks import Stopwatch
from .outcomes import Outcomes
from .puzzle import Puzzle
from .records.outcome import Help, Outcome
from .records.save import Save, new_id
from .saved_games import SavedGames


class ActiveGame:
    """`save` is the game as it was last stored, and `latest` is what has become of it since."""

    def __init__(self, save: Save, game: Game, saved_games: SavedGames, outcomes: Outcomes) -> None:
        self.save = self.latest = save
        self.game = game
        self.puzzle = Puzzle.of(save, game)
        self.grade = None if self.puzzle else known_grade(game.deal, game.rules)  # or not yet
        self.clock = Stopwatch(save.clock)
        self.kept: set[Card] = save.kept_cards
        # The move at which a loss was proven. It stands until that move is undone.
        self.lost_at = game.move_count if save.status == Status.LOST else None
        # A win stays as it was stored. Undo and redo only look back over it.
        self.has_won = game.furthest.won
        self._saved_games, self._outcomes = saved_games, outcomes
        self._has_played = False  # since it was last stored
        self._on_record: date | None = None  # the last day for which its outcome was written

    @property
    def status(self) -> Status:
        """Costs no search: a loss shows once it has been reported."""
        if self.game.position.won:
            return Status.WON
        return Status.PLAYING if self.lost_at is None else Status.LOST

    @property
    def has_moved(self) -> bool:
        return self.latest.touched

    @property
    def winnable_at(self) -> int:
        """The move count at a puzzle's last position that is known to be winnable."""
        return min(max(self.latest.winnable_at, self.game.floor), self.game.move_count)

    @property
    def win(self) -> Outcome:
        """Of a game that is won. If this very win is not on record, its save tells of it."""
        save = self.snapshot()
        stored, own = self._outcomes.of(save), save.outcome()
        if stored and stored.won and stored.moves == own.moves:
            return stored
        return own._replace(won=1, retry=stored is not None)

    def play(self, *moves: Move, autoplay: bool = False, automatic: bool = False) -> list[Move]:
        """Play moves and, with `autoplay`, whatever is safe after them. Return all of them.

        One undo takes them all back and, if they are `automatic`, the move before them too.
        """
        winnable_at = self.winnable_at
        played: list[Move] = []
        for move in moves:
            before = self.game.position
            played.append(self.game.play(move, automatic=automatic or bool(played)))
            self._note_kept_cards(before, move)
        while autoplay and (safe := safe_move(self.game.position, keep=self.kept)):
            played.append(self.game.play(safe, automatic=True))
        self._note_new_moves(winnable_at, automatic=automatic)
        return played

    def undo(self, to: int | None = None) -> bool:
        """Take back one move, or all of them after the first `to`.

        It is no aid to take back only the last move, if that showed no new card.
        """
        before = self.game.position
        is_last_move = to is None and not self.game.next_move and self.status is Status.PLAYING
        if to is None:
            self.game.undo()
        else:
            self.game.seek(to)
        if self.game.position is before:
            return False
        if not is_last_move or self.game.position.unseen != before.unseen:
            self._note(aided=True)
        self._note_kept_cards(before)
        self._note_play()
        if self.lost_at is not None and self.game.move_count < self.lost_at:
            self.lost_at = None
        return True

    def redo(self) -> bool:
        before, move = self.game.position, self.game.next_move
        if not self.game.redo():
            return False
        self._note_kept_cards(before, move)
        self._note_play()
        return True

    def take_help(self, given: Help) -> None:
        """Any answer of the solver's is an aid, though it may give no help."""
        self._note(aided=True, help=max(int(given), self.latest.help))
        self.store()

    def prove_winnable(self, move_count: int) -> None:
        self._note(winnable_at=move_count)
        self.store()

    def lose(self) -> None:
        """It is proven that the position cannot be won. A puzzle may be tried until it is."""
        self.lost_at = self.game.move_count
        if self.puzzle:
            self._note_slip()
        self.store()
        if not self.puzzle:
            self.give_up()

    def give_up(self) -> None:
        if self._is_counted() and not self.has_won:
            self._outcomes.lose(self.snapshot())

    def store(self, **fields: Any) -> None:
        """The save goes first, so that no outcome is of a play that cannot be resumed."""
        self._note(**fields)
        save = self.snapshot()
        has_changed = save._replace(clock=self.save.clock) != self.save and not self.has_won
        if fields or has_changed:
            self.save = self.latest = self._saved_games.put(save, before=self.save)
        else:
            self.save = self.latest = self._saved_games.put_clock(save)
        today = self._outcomes.today()
        if (
            self._has_played
            and self._is_counted()
            and not self.has_won
            and self._on_record != today
        ):
            self._on_record = today
            self._outcomes.begin(self.save)
        self._has_played = False

    def copy(self) -> "ActiveGame":
        """One to try moves on."""
        twin = copy.copy(self)
        twin.game, twin.kept = self.game.copy(), set(self.kept)
        return twin

    def snapshot(self) -> Save:
        return self.latest.at(self.game)._replace(
            kept=".".join(sorted(map(str, self.kept))),
            clock=self.clock.milliseconds,
            status=str(self.status),
        )

    def _is_counted(self) -> bool:
        return self.latest.counts and self.has_moved

    def _note(self, **fields: Any) -> None:
        self.latest = self.latest._replace(**fields)

    def _note_play(self) -> None:
        """A deal leads back to the one before it only until it is played in."""
        self._has_played = True
        if not (self.puzzle or self.latest.is_guide):
            self._note(previous="")

    def _note_new_moves(self, winnable_at: int, *, automatic: bool) -> None:
        if self.has_won:
            self._note(id=new_id(), play=new_id())
            self.has_won, self._on_record = False, None
        self._note(touched=True, winnable_at=winnable_at)
        if not automatic:
            self._note_play()
        if self.game.position.won:
            self._record_win()

    def _record_win(self) -> None:
        stored = self._outcomes.of(self.latest)
        if stored and stored.won:  # another tab has won this play, so this is a second
            self._note(play=new_id())
        self._has_played = False
        self.store()
        self.has_won = True
        if self._is_counted():
            self._outcomes.win(self.save, self._saved_games.copies_of(self.save))

    def _note_slip(self) -> None:
        """A line that is part of a losing one, or goes on from it, is the same slip."""
        line, lines = ".".join(self.game.line[self.game.floor :]), self.latest.losing.split()
        if not any(f"{line}.".startswith(f"{known}.") for known in lines):
            others = [known for known in lines if not known.startswith(f"{line}.")]
            slips = self.latest.slips + 1 if others == lines else self.latest.slips
            self._note(slips=slips, losing=" ".join([*others, line]))

    def _note_kept_cards(self, before: Position, move: Move | None = None) -> None:
        """Autoplay leaves alone a card that was taken back, until the player plays it up."""
        if move and move.target in FOUNDATIONS:
            self.kept.discard(before.pile(move.source)[-1])
        for was, now in zip(before.foundations, self.game.position.foundations, strict=True):
            self.kept.update(was[len(now) :])
