"""A deal or a puzzle as it is stored: its link with the moves made, and what else play needs."""

import os
import re
from typing import NamedTuple

from ...cards import Card
from ...game import Game
from ...links import Link
from ...rules import Rules
from ...solver import Grade
from ...solver.content.games import game_of
from ...storage.quarantine import digest
from ...storage.schema import Data, check_choice, check_numbers, wrong_value
from ...wording import storage
from .came_from import CHOICE, DAY, FORM, FRIEND, GRADE, GUIDE, POSITION, detail
from .outcome import FIRST_PLAY, Outcome, check_help, check_id, check_rules

_HEAD = re.compile(
    r"(?:puzzle=(?P<puzzle>[1-9][0-9]{0,5})|(?P<own>puzzle=own&)?deal=(?P<deal>[1-9][0-9]{0,20}))"
    r"&rules=(?P<rules>[a-z+]+)(?:&moves=|$)"
)
_INDEXES = re.compile(r"([0-9]{1,9}(\.[0-9]{1,9})*)?")
_ID_DIGITS = 12


class Save(NamedTuple):
    id: str = ""
    game: str = ""
    floor: int = 0  # how many of those moves lead to the start of an `own` puzzle
    undone: str = ""  # the moves that redo would play, joined by dots
    automatic: str = ""  # indexes of the moves made for the player, joined by dots
    kept: str = ""  # cards that autoplay must leave alone, joined by dots
    clock: int = 0  # milliseconds played
    touched: bool = False  # the player has made a move
    aided: bool = False
    help: int = 0
    slips: int = 0
    losing: str = ""  # the lines of play that those slips were, parted by spaces
    winnable_at: int = 0  # the move count at a puzzle's last position known to be winnable
    status: str = "playing"
    came_from: str = CHOICE
    previous: str = ""  # the id of the game to go back to
    embed: str = ""  # the id of the embed that it is played in, if any
    play: str = FIRST_PLAY  # the id of its outcome
    saved: int = 0

    def check(self) -> None:
        check_id(self, "id")
        check_id(self, "play")
        check_rules(self)
        check_choice(self, "status", ("playing", "won", "lost"))
        check_numbers(self, "floor", "clock", "slips", "winnable_at", "saved")
        check_help(self)
        if not FORM.fullmatch(self.came_from):
            kinds = ", ".join((CHOICE, GRADE, DAY, POSITION, FRIEND, GUIDE))
            raise wrong_value("came_from", self.came_from, storage.NOT_A_CHOICE(choices=kinds))
        if not _INDEXES.fullmatch(self.automatic):
            raise wrong_value("automatic", self.automatic, storage.NOT_INDEXES)

    def verify(self) -> None:
        """Raise unless every move plays, and every card is one."""
        _ = self.replay(), self.kept_cards

    @property
    def kind(self) -> str:
        """`deal`, `puzzle`, or `own` for a puzzle made from a player's game."""
        head = self._head()
        return "puzzle" if head["puzzle"] else "own" if head["own"] else "deal"

    @property
    def deal(self) -> str:
        """Empty for a numbered puzzle."""
        return self._head()["deal"] or ""

    @property
    def rules(self) -> str:
        return self._head()["rules"]

    @property
    def start(self) -> str:
        """The link to the deal or puzzle, before any move."""
        return self._with_moves([])

    @property
    def moves(self) -> list[str]:
        """Those since the start."""
        return self._all_moves()[self.floor :]

    @property
    def is_guide(self) -> bool:
        return self.came_from == GUIDE

    @property
    def counts(self) -> bool:
        """Whether its play has an outcome."""
        return not (self.is_guide or self.came_from.startswith(POSITION))

    @property
    def is_players_own(self) -> bool:
        """The guide's deal is not, and nor is a position that was only looked at."""
        return self.counts or (self.touched and not self.is_guide)

    @property
    def grade(self) -> str:
        return detail(self.came_from, GRADE)

    @property
    def day(self) -> str:
        return detail(self.came_from, DAY)

    @property
    def begun(self) -> bool:
        """Whether there is anything to remember: a move, help that was taken, or a new puzzle."""
        return self.touched or self.aided or self.kind == "own"

    @property
    def kept_cards(self) -> set[Card]:
        return set(map(Card.parse, _split(self.kept)))

    @property
    def id_prefix(self) -> str:
        """What the copies of one game that a merge has parted have in common."""
        return self.id[:_ID_DIGITS].ljust(_ID_DIGITS, "0")

    def outcome(self) -> Outcome:
        """Of this play as it stands, with no moments or days."""
        kind = self.kind
        number = self._head()[kind] if kind != "own" else str(int(digest(self.start), 16) + 1)
        return Outcome(
            rules=self.rules,
            kind=kind,
            number=number,
            id=self.play,
            seconds=self.clock // 1000,
            moves=len(self.moves),
            help=self.help,
            aided=self.aided,
            slips=self.slips,
        )

    def at(self, game: Game) -> "Save":
        """With the history of a game that has the same start."""
        return self._replace(
            game=self._with_moves(game.line[game.floor :]),
            undone=".".join(game.undone),
            automatic=".".join(map(str, game.automatic)),
        )

    def with_moves(self, moves: list[str]) -> "Save":
        return self._replace(game=self._with_moves(moves))

    def with_help_of(self, other: "Save") -> "Save":
        worse = max(self, other, key=lambda save: save.slips)
        return self._replace(
            aided=self.aided or other.aided,
            help=max(self.help, other.help),
            slips=worse.slips,
            losing=worse.losing,
        )

    def same_play(self, other: "Save") -> bool:
        return (self.game, self.undone) == (other.game, other.undone)

    def goes_on_from(self, other: "Save") -> bool:
        """Whether this is at the other's position, or was played on from there."""
        return self.start == other.start and self.moves[: len(other.moves)] == other.moves

    def covers(self, other: "Save") -> bool:
        """Whether the other is this line of play, as it stood at some time."""
        line = self.moves + _split(self.undone)
        # Playing on after an undo gives up the moves undone. The game's own clock tells which
        # came first, whatever the time of day was on either device.
        shared = other.moves + _split(other.undone if self.clock < other.clock else "")
        return self.start == other.start and line[: len(shared)] == shared

    def merged(self, other: "Save") -> "Save":
        """The later of two copies of one line of play, or else the other under an id of its own."""
        ahead = [a for a, b in ((self, other), (other, self)) if a.covers(b)]
        if not ahead:
            return other._replace(id=self.id_prefix + digest(self.id + other.game + other.undone))
        later = max(ahead, key=lambda save: (save.clock, save.saved))
        kept = self if later.same_play(self) else later
        return kept._replace(id=self.id).with_help_of(self).with_help_of(other)

    def replay(self) -> Game:
        """The game with its undo and redo history. Unlike a link, it may be of any length."""
        head, lead = self._head(), tuple(self._all_moves()[: self.floor])
        rules = Rules.parse(head["rules"])
        game = game_of(
            Link(rules=rules, puzzle=int(head["puzzle"]))
            if head["puzzle"]
            else Link(int(head["deal"]), rules, lead, "own" if head["own"] else None)
        )
        game.play_all(self.moves + _split(self.undone), map(int, _split(self.automatic)))
        game.seek(game.floor + len(self.moves))
        return game

    def _head(self) -> re.Match[str]:
        if head := _HEAD.match(self.game):
            return head
        raise wrong_value("game", self.game, storage.NOT_A_GAME)

    def _all_moves(self) -> list[str]:
        return _split(self.game.partition("&moves=")[2])

    def _with_moves(self, moves: list[str]) -> str:
        head = self.game.partition("&moves=")[0]
        moves = self._all_moves()[: self.floor] + moves if self.floor else moves
        return f"{head}&moves={'.'.join(moves)}" if moves else head


def new_save(link: Link, came_from: str = CHOICE) -> tuple[Save, Game]:
    """A new play, at the position of a link that has numbers. Raises if it makes no game."""
    game = game_of(link)
    is_numbered = isinstance(link.puzzle, int)
    in_full = str(link._replace(moves=() if is_numbered else tuple(game.line), score=None))
    if game.move_count > game.floor:
        came_from = POSITION + digest(in_full)
    floor = 0 if is_numbered else game.floor
    return Save(id=new_id(), game=in_full, floor=floor, came_from=came_from, play=new_id()), game


def upgraded(old: Data) -> Data:
    """Up to version 2, a label, a flag and a link's digest told where a game came from."""
    label = str(old.get("label", "")).lower()
    if old.get("counts") is False:
        came_from = GUIDE if label == "guide" else f"{POSITION}{old.get('link', '')}"
    elif label == "shared":
        came_from = FRIEND
    else:
        came_from = GRADE + label if label in tuple(Grade) else CHOICE
    renamed = {"previous": old.get("waiting", ""), "embed": old.get("seat", "")}
    return {"came_from": came_from, **renamed, **old}


def new_id() -> str:
    return os.urandom(_ID_DIGITS // 2).hex()


def _split(text: str) -> list[str]:
    return text.split(".") if text else []
