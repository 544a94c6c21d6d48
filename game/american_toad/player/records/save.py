"""A game as it is stored: the one-line form, and what only the player's own copy needs."""

import os
import re
from typing import NamedTuple

from ...cards import Card
from ...game import Game
from ...rules import Rules
from ...storage.quarantine import digest
from ...storage.schema import check_choice, check_numbers, wrong_value
from ...wording import storage
from .result import RULE_NAMES

_HEAD = re.compile(r"deal=([1-9][0-9]{0,20})&rules=([a-z+]+)(?:&moves=|$)")
_INDEXES = re.compile(r"([0-9]{1,9}(\.[0-9]{1,9})*)?")
_ID_DIGITS = 12


class Save(NamedTuple):
    id: str = ""
    game: str = ""
    undone: str = ""  # the moves that redo would play, joined by dots
    automatic: str = ""  # indexes of the moves made for the player, joined by dots
    kept: str = ""  # cards that autoplay must leave alone, joined by dots
    clock: int = 0  # milliseconds played
    touched: bool = False  # the player has made a move
    aided: bool = False
    counts: bool = True  # false for a game picked up in mid-play from a link
    status: str = "playing"
    label: str = ""  # such as "Expert"
    link: str = ""  # digest of the link that opened it
    seat: str = ""  # the id of the embed that it is played in, if any
    saved: int = 0

    def check(self) -> None:
        if not re.fullmatch("[0-9a-f]{1,32}", self.id):
            raise wrong_value("id", self.id, storage.NOT_AN_ID)
        if self.rules not in RULE_NAMES:
            raise wrong_value("rules", self.rules, storage.NOT_RULES)
        check_choice(self, "status", ("playing", "won", "lost"))
        check_numbers(self, "clock", "saved")
        if not _INDEXES.fullmatch(self.automatic):
            raise wrong_value("automatic", self.automatic, storage.NOT_INDEXES)

    def verify(self) -> None:
        """Raise unless every move plays, and every card is one."""
        _ = self.replay(), self.kept_cards

    @property
    def deal(self) -> str:
        return self._head()[1]

    @property
    def rules(self) -> str:
        return self._head()[2]

    @property
    def moves(self) -> list[str]:
        return _split(self.game[self._head().end() :])

    @property
    def begun(self) -> bool:
        """Whether there is anything to remember: a move, or help that was taken."""
        return self.touched or self.aided

    @property
    def kept_cards(self) -> set[Card]:
        return set(map(Card.parse, _split(self.kept)))

    def same_play(self, other: "Save") -> bool:
        return (self.game, self.undone) == (other.game, other.undone)

    def is_of(self, game: Game) -> bool:
        return (self.deal, self.rules) == (str(game.deal), str(game.rules))

    def goes_on_from(self, game: Game) -> bool:
        """Whether this is that very game, or was played on from there."""
        return self.is_of(game) and self.moves[: game.move_count] == game.line

    @property
    def id_prefix(self) -> str:
        """What the copies of one game that a merge has parted have in common."""
        return self.id[:_ID_DIGITS].ljust(_ID_DIGITS, "0")

    def covers(self, other: "Save") -> bool:
        """Whether the other is this line of play, as it stood at some time."""
        line = self.moves + _split(self.undone)
        # Playing on after an undo gives up the moves undone. The game's own clock tells which
        # came first, whatever the time of day was on either device.
        shared = other.moves + _split(other.undone if self.clock < other.clock else "")
        return (self.deal, self.rules) == (other.deal, other.rules) and line[
            : len(shared)
        ] == shared

    def merged(self, other: "Save") -> "Save":
        """The later of two copies of one line of play, or else the other under an id of its own."""
        ahead = [a for a, b in ((self, other), (other, self)) if a.covers(b)]
        if not ahead:
            return other._replace(id=self.id_prefix + digest(self.id + other.game + other.undone))
        later = max(ahead, key=lambda save: (save.clock, save.saved))
        kept = self if later.same_play(self) else later
        return kept._replace(id=self.id, aided=self.aided or other.aided)

    def replay(self) -> Game:
        """The game with its undo and redo history. Unlike a link, it may be of any length."""
        game, moves = Game(self.deal, Rules.parse(self.rules)), self.moves
        game.play_all(moves + _split(self.undone), map(int, _split(self.automatic)))
        game.seek(len(moves))
        return game

    def _head(self) -> re.Match[str]:
        if head := _HEAD.match(self.game):
            return head
        raise wrong_value("game", self.game, storage.NOT_A_GAME)


def new_id() -> str:
    return os.urandom(_ID_DIGITS // 2).hex()


def _split(text: str) -> list[str]:
    return text.split(".") if text else []
