"""Puzzles: late positions of real deals, where obvious play loses and a win is proven.

A number's puzzle never changes. More may be added at the end of the table.
"""

from collections.abc import Iterator
from datetime import date
from enum import StrEnum
from itertools import islice
from random import Random
from typing import NamedTuple

from ..deals import deal
from ..errors import NotationError, quoted
from ..game import Game
from ..rules import ALTERNATING, CLASSIC, Rules
from ..wording import puzzle_faults
from . import puzzle_table
from .daily import FIRST_DAY
from .grades import Grade
from .layout import Layout, Step, pack, unpack
from .player import playing
from .steps import stepper

LESSONS = 10  # the first puzzles, which teach the game
_DAILY = 366  # the puzzles after those, which the days go round
_OVERLOOKS = 0.2
_TABLES = {CLASSIC: puzzle_table.CLASSIC, ALTERNATING: puzzle_table.ALTERNATING}
_MOST_TWISTS = {Grade.EASY: 1, Grade.MEDIUM: 4, Grade.HARD: 8}

PUZZLE_RULES = tuple(_TABLES)


class Idea(StrEnum):
    """What a puzzle's start turns on."""

    HOLD_BACK = "hold-back"  # a card can go to a foundation, and must not yet
    SAVE_SPACE = "save-space"  # the waste's card can fill a space, and must not yet
    KEEP_OPEN = "keep-open"  # a card can go on a pile, and must not yet
    TWINS = "twins"  # the obvious move loses, but wins with a card of the same rank in its stead
    SPLIT = "split"  # drawing loses: part of a pile must move first
    TAKE_BACK = "take-back"  # no win does without taking a card back


class PuzzleFacts(NamedTuple):
    deal: int
    floor: int  # the moves that lead to the puzzle's start
    twists: int  # the moves that are not obvious, in the plainest win found
    idea: Idea | None

    @classmethod
    def parse(cls, row: str) -> "PuzzleFacts":
        number, floor, twists, idea = row.split(".")
        return cls(int(number), int(floor), int(twists), list(Idea)[int(idea)] if idea else None)

    @property
    def difficulty(self) -> Grade:
        return next((at for at, most in _MOST_TWISTS.items() if self.twists <= most), Grade.EXPERT)

    def __str__(self) -> str:
        """As a row of the table."""
        idea = list(Idea).index(self.idea) if self.idea else ""
        return f"{self.deal}.{self.floor}.{self.twists}.{idea}"


def puzzle(number: int | str, rules: Rules | str = CLASSIC) -> Game:
    """A game at a puzzle's start, which is its floor. Numbers run from 1."""
    facts = puzzle_facts(number, rules)
    game = Game(facts.deal, rules)
    for step, _ in islice(lead_up(game.deal, game.rules), facts.floor):
        game.play(unpack(step, game.position))
    game.floor = game.move_count
    return game


def puzzle_facts(number: int | str, rules: Rules | str = CLASSIC) -> PuzzleFacts:
    return PuzzleFacts.parse(_rows(rules)[puzzle_number(number, rules) - 1])


def puzzle_count(rules: Rules | str = CLASSIC) -> int:
    return len(_rows(rules))


def puzzle_number(value: int | str, rules: Rules | str = CLASSIC) -> int:
    """Check a puzzle's number, given as a number or as typed: `17`, `#17`."""
    count = puzzle_count(rules)
    text = value.strip().lstrip("# ") if isinstance(value, str) else ""
    number = int(text) if text.isdecimal() and len(text) < 10 else value
    if type(number) is not int or not 1 <= number <= count:
        raise NotationError(puzzle_faults.NOT_A_PUZZLE(text=quoted(value), last=str(count)))
    return number


def daily_puzzle(day: date) -> int:
    """The number of a day's puzzle, under either rule set. It holds however many are added."""
    return LESSONS + 1 + (day.toordinal() - FIRST_DAY.toordinal()) % _DAILY


def lead_up(number: int, rules: Rules) -> Iterator[tuple[Step, Layout]]:
    """The game in which a deal's puzzle arises. It is played again, so that it is not stored."""
    return playing(pack(deal(number, rules)), stepper(rules), _OVERLOOKS, Random(number))


def _rows(rules: Rules | str) -> list[str]:
    rules = rules if isinstance(rules, Rules) else Rules.parse(rules)
    if rules not in _TABLES:
        raise NotationError(puzzle_faults.NO_PUZZLES(rules=str(rules)))
    return _TABLES[rules].split()
