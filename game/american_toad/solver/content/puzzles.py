"""Puzzles: late positions of real deals, where obvious play loses and a win is proven.

A number's puzzle never changes. More may be added at the end of the table.
"""

from collections.abc import Iterator
from datetime import date
from enum import StrEnum
from itertools import islice
from random import Random
from typing import NamedTuple

from ...deals import deal
from ...game import Game
from ...puzzle_numbers import puzzle_number
from ...rules import ALTERNATING, CLASSIC, Rules
from ..grades import Grade
from ..model.move_generator import move_generator
from ..model.packed import Packed, Step, pack, unpack
from ..model.policy import playing
from . import puzzle_table
from .daily import FIRST_DAY, FIRST_MONDAY

PLAINEST = 10  # the first puzzles, which are never a day's
# The puzzles that the days go round, each from its first day. The second follows the week.
DAILY = {FIRST_DAY: range(PLAINEST + 1, 377), FIRST_MONDAY: range(377, 748)}
_OVERLOOKS = 0.2
_ROWS = {CLASSIC: puzzle_table.CLASSIC.split(), ALTERNATING: puzzle_table.ALTERNATING.split()}
_MOST_TWISTS = {Grade.EASY: 1, Grade.MEDIUM: 4, Grade.HARD: 8}


class Idea(StrEnum):
    """What a puzzle's first key move turns on."""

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
    lead: int = 0  # the obvious moves that come before its idea

    @classmethod
    def parse(cls, row: str) -> "PuzzleFacts":
        number, floor, twists, index, *lead = row.split(".")
        idea = list(Idea)[int(index)] if index else None
        return cls(int(number), int(floor), int(twists), idea, *map(int, lead))

    @property
    def difficulty(self) -> Grade:
        return next((at for at, most in _MOST_TWISTS.items() if self.twists <= most), Grade.EXPERT)

    def __str__(self) -> str:
        """As a row of the table."""
        idea = list(Idea).index(self.idea) if self.idea else ""
        lead = f".{self.lead}" if self.lead else ""
        return f"{self.deal}.{self.floor}.{self.twists}.{idea}{lead}"


def puzzle(number: int | str, rules: Rules | str = CLASSIC) -> Game:
    """A game at a puzzle's start, which is its floor. Numbers run from 1."""
    facts = puzzle_facts(number, rules)
    game = Game(facts.deal, rules)
    splits = puzzle_number(number, rules) >= DAILY[FIRST_MONDAY].start
    for step, _ in islice(moves_to_puzzle(game.deal, game.rules, splits=splits), facts.floor):
        game.play(unpack(step, game.position))
    game.floor = game.move_count
    return game


def puzzle_facts(number: int | str, rules: Rules | str = CLASSIC) -> PuzzleFacts:
    rules = rules if isinstance(rules, Rules) else Rules.parse(rules)
    index = puzzle_number(number, rules) - 1
    return PuzzleFacts.parse(_ROWS[rules][index])


def daily_puzzle(day: date) -> int:
    """The number of a day's puzzle, under either rule set. It holds however many are added."""
    is_weekly = day.toordinal() >= FIRST_MONDAY.toordinal()
    return _of_day(day, FIRST_MONDAY) if is_weekly else dated_puzzle(day)


def dated_puzzle(day: date) -> int:
    """The daily puzzle up to version 1.1, on any day."""
    return _of_day(day, FIRST_DAY)


def _of_day(day: date, first: date) -> int:
    return DAILY[first][(day.toordinal() - first.toordinal()) % len(DAILY[first])]


def moves_to_puzzle(
    number: int, rules: Rules, *, splits: bool = True
) -> Iterator[tuple[Step, Packed]]:
    """The game in which a deal's puzzle arises. It is played again, so that it is not stored.

    The player of the first 376 never split a pile.
    """
    movegen = move_generator(rules)
    choices = movegen.obvious if splits else movegen.gains
    return playing(pack(deal(number, rules)), movegen, _OVERLOOKS, Random(number), choices)
