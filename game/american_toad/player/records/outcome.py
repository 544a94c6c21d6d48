"""What became of one play of a deal or a puzzle. Statistics and streaks come from these."""

import re
from contextlib import suppress
from datetime import date
from enum import IntEnum
from operator import attrgetter
from typing import NamedTuple

from ...deals import LAST_DEAL
from ...rules import ALL_RULES
from ...storage.schema import LAST_MOMENT, check_choice, check_numbers, wrong_value
from ...wording import dialogs, storage

RULE_NAMES = frozenset(map(str, ALL_RULES))
FIRST_PLAY = "0"  # the id of the one play of each game that format 1 knew
MOST_MISSED = 2  # plays, for the third star
KINDS = ("deal", "puzzle", "own", "day")
_NUMBER = re.compile("[1-9][0-9]{0,20}")
# Of two copies of an outcome, the later is greater in the first of these that differs.
_PROGRESS = attrgetter(
    "daily", "day", "zone", "seconds", "moves", "help", "aided", "slips", "retry", "missed", "id"
)


class Help(IntEnum):
    NONE = 0
    IDEA = 1
    CARD = 2
    MOVE = 3
    SOLUTION = 4


class Outcome(NamedTuple):
    """Moments are milliseconds since 1970, and 0 means never."""

    rules: str = ""
    kind: str = "deal"
    number: str = ""  # text, because a deal's may be too large for JavaScript
    id: str = FIRST_PLAY
    started: int = 0
    lost: int = 0  # when it was first lost or given up
    won: int = 0
    daily: str = ""  # the day of the streak that it counts for, once it is won
    day: str = ""  # on which it ended, by the player's own calendar
    zone: int = 0  # minutes east of UTC
    seconds: int = 0
    moves: int = 0
    help: int = 0
    aided: bool = False  # the solver or undo was used
    slips: int = 0  # a puzzle's moves that were proven to lose
    retry: bool = False  # another play of this game had ended before
    missed: int = -1  # the plays that a win missed, once they are counted

    def check(self) -> None:
        check_deal(self, "number")
        check_rules(self)
        check_choice(self, "kind", KINDS)
        if self.id != FIRST_PLAY:
            check_id(self, "id")
        if self.daily or self.day:
            check_days(self, "daily", "day")
        sizes = self.started | self.lost | self.won | self.seconds | self.moves | self.slips
        if not 0 <= sizes <= LAST_MOMENT:  # a quick first look, as there may be thousands
            check_numbers(self, "started", "lost", "won", "seconds", "moves", "slips")
        if self.missed != -1:
            check_numbers(self, "missed")
        check_help(self)

    @property
    def game(self) -> tuple[str, str, str]:
        """What all the plays of one deal or puzzle have in common."""
        return self.rules, self.kind, self.number

    @property
    def first_try(self) -> bool:
        return self.won > 0 and not (self.retry or 0 < self.lost <= self.won)

    @property
    def result(self) -> str:
        """`unaided`, `won`, `retry`, `lost` or `unfinished`. Undo is no help in a puzzle."""
        if not self.won:
            return "lost" if self.lost else "unfinished"
        if not self.first_try:
            return "retry"
        return "won" if (self.aided if self.kind == "deal" else self.help) else "unaided"

    @property
    def stars(self) -> int:
        """One for winning, one for using no aid, and one for missing few plays."""
        return 1 + (not self.aided) + (0 <= self.missed <= MOST_MISSED) if self.won else 0

    @property
    def was_shown(self) -> bool:
        return self.help == Help.SOLUTION

    def merged(self, other: "Outcome") -> "Outcome":
        """The first win or else the later copy, with the first start and the first loss.

        Order and repetition make no difference.
        """
        told = max(self, other, key=lambda each: (each.won > 0, -each.won, _PROGRESS(each)))
        losses = [each.lost for each in (self, other) if each.lost]
        return told._replace(started=min(self.started, other.started), lost=min(losses, default=0))


def check_deal(record: object, field: str) -> None:
    if not (_NUMBER.fullmatch(deal := getattr(record, field)) and int(deal) <= LAST_DEAL):
        raise wrong_value(field, deal, storage.NOT_A_DEAL)


def check_rules(record: object, field: str = "rules") -> None:
    if (rules := getattr(record, field)) not in RULE_NAMES:
        raise wrong_value(field, rules, storage.NOT_RULES)


def check_help(record: object, field: str = "help") -> None:
    if not Help.NONE <= (taken := getattr(record, field)) <= Help.SOLUTION:
        raise wrong_value(field, taken, storage.NOT_A_CHOICE(choices="0, 1, 2, 3, 4"))


def check_id(record: object, field: str) -> None:
    if not re.fullmatch("[0-9a-f]{1,32}", getattr(record, field)):
        raise wrong_value(field, getattr(record, field), storage.NOT_AN_ID)


def check_days(record: object, *fields: str) -> None:
    """Each may be empty."""
    for field in fields:
        day = getattr(record, field)
        with suppress(ValueError):
            if not day or str(date.fromisoformat(day)) == day:
                continue
        raise wrong_value(field, day, dialogs.NOT_A_DAY)
