"""A game as it is stored: the one-line form, and what only the player's own copy needs."""

import os
import re
from typing import NamedTuple

from american_toad.cards import Card
from american_toad.game import Game
from american_toad.rules import Rules

from .errors import wrong_value
from .stats import RULE_NAMES, check_numbers

_HEAD = re.compile(r"deal=([1-9][0-9]{0,20})&rules=([a-z+]+)(?:&moves=|$)")


class Save(NamedTuple):
    id: str = ""
    game: str = ""
    undone: str = ""  # the moves that redo would play, joined by dots
    automatic: str = ""  # indexes of the moves made for the player, joined by dots
    kept: str = ""  # cards that autoplay must leave alone, joined by dots
    clock: int = 0  # milliseconds played
    touched: bool = False
    aided: bool = False
    counts: bool = True  # false for a game picked up in mid-play from a link
    status: str = "playing"
    label: str = ""  # "Expert", "Daily 25 Dec"
    link: str = ""  # digest of the link that opened it
    seat: str = ""  # digest of the embed that it is played in
    saved: int = 0

    def check(self) -> None:
        if not re.fullmatch("[0-9a-f]{1,32}", self.id):
            raise wrong_value("id", self.id, "hexadecimal digits")
        if self.rules not in RULE_NAMES:
            raise wrong_value("rules", self.rules, "a rule set")
        if self.status not in ("playing", "won", "lost"):
            raise wrong_value("status", self.status, "playing, won or lost")
        check_numbers(self, "clock", "saved")

    @property
    def key(self) -> str:
        return f"game:{self.id}"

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
    def kept_cards(self) -> set[Card]:
        return set(map(Card.parse, _split(self.kept)))

    def same_play(self, other: "Save") -> bool:
        return (self.game, self.undone) == (other.game, other.undone)

    def replay(self) -> Game:
        """The game with its undo and redo history. Unlike a link, it may be of any length."""
        game, moves = Game(self.deal, Rules.parse(self.rules)), self.moves
        game.play_all(moves + _split(self.undone), map(int, _split(self.automatic)))
        game.seek(len(moves))
        return game

    def _head(self) -> re.Match[str]:
        if head := _HEAD.match(self.game):
            return head
        raise wrong_value("game", self.game, "like deal=1&rules=classic")


def new_id() -> str:
    return os.urandom(6).hex()


def _split(text: str) -> list[str]:
    return text.split(".") if text else []
