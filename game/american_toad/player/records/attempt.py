"""A puzzle as it is stored: how far the player has got, and what it took to solve."""

from enum import IntEnum
from typing import NamedTuple

from ...storage.schema import check_numbers, wrong_value
from ...wording import storage
from .result import RULE_NAMES

OWN = 0  # the number of the puzzle made from one of the player's own games


class Help(IntEnum):
    NONE = 0
    IDEA = 1
    CARD = 2
    MOVE = 3
    SOLUTION = 4


class Attempt(NamedTuple):
    rules: str = ""
    number: int = OWN
    start: str = ""  # for the player's own puzzle, the game up to its floor
    moves: str = ""  # since the floor. This and the next two are as in a save
    undone: str = ""
    automatic: str = ""
    lost: bool = False
    clock: int = 0
    saved: int = 0
    solved: int = 0  # when it was first solved; the fields below stop changing then
    help: int = 0
    slips: int = 0  # moves that were proven to lose

    def check(self) -> None:
        if self.rules not in RULE_NAMES:
            raise wrong_value("rules", self.rules, storage.NOT_RULES)
        check_numbers(self, "number", "clock", "saved", "solved", "help", "slips")

    @property
    def outcome(self) -> str:
        """`unaided`, `won` or `unfinished`."""
        if not self.solved:
            return "unfinished"
        return "won" if self.help else "unaided"

    def merged(self, other: "Attempt") -> "Attempt":
        """The later play, with the first solution or else all the help that was taken."""
        later = max(self, other, key=lambda attempt: attempt.saved)
        if self.start != other.start:
            return later
        if solutions := [attempt for attempt in (self, other) if attempt.solved]:
            first = min(solutions, key=lambda attempt: attempt.solved)
            return later._replace(solved=first.solved, help=first.help, slips=first.slips)
        return later._replace(help=max(self.help, other.help), slips=max(self.slips, other.slips))
