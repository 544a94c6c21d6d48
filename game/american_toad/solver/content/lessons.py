"""Lessons: small endings, composed so that each turns on one idea."""

from collections import Counter
from typing import NamedTuple

from ...cards import Card, Suit
from ...game import Game
from ...links import Link
from ...position import Position
from ...puzzle_numbers import LESSON_NUMBERS
from ...rules import ALTERNATING, CLASSIC, Rules
from .puzzles import Idea


class Lesson(NamedTuple):
    """The base rank is the Ace, and whatever is not listed is on the foundations."""

    idea: Idea
    piles: str  # parted by bars, each from the bottom up
    waste: str = ""  # from the bottom up
    stock: str = ""  # in the order that they are drawn
    goal: str = ""  # the pile whose top card the idea is for, if playing that takes a later move

    def position(self, rules: Rules) -> Position:
        piles = [_cards(pile) for pile in self.piles.split("|")]
        waste, stock = _cards(self.waste), _cards(self.stock)[::-1]
        out = Counter(card for pile in (*piles, waste, stock) for card in pile)
        foundations = [
            [card for rank in range(1, 14) if out[card := Card(rank, suit)] <= twin]
            for suit in Suit
            for twin in (0, 1)
        ]
        return Position.of(
            rules, 1, stock=stock, waste=waste, foundations=foundations, tableau=piles, redealt=True
        )


_COURSES = {
    CLASSIC: (
        Lesson(Idea.TWINS, "KD | | AD KD", stock="2D 3D 4D 5D 6D 7D 8D 9D TD JD QD"),
        Lesson(Idea.SPLIT, "| AH KH QH | | KH", stock="2H 3H 4H 5H 6H 7H 8H 9H TH JH"),
        Lesson(Idea.HOLD_BACK, "| | AS KS QS", "KS", "2S 3S 4S 5S 6S 7S 8S 9S TS JS"),
        Lesson(
            Idea.KEEP_OPEN, "| AC KC | | QC JC TC", stock="QC 2C 3C 4C 5C 6C 7C 8C 9C KC", goal="t2"
        ),
        Lesson(
            Idea.SAVE_SPACE,
            "KC | KC | KS | KS | KH | KH | JH",
            "QC QC QS QS QH QH TH JD TD QD",
            "KD 9D",
            goal="s",
        ),
    ),
    ALTERNATING: (
        Lesson(Idea.TWINS, "KC | AD KC | QC JD | 2D | 3D | 4D | 5D | 6D", "KD QD TD 9D 8D 7D"),
        Lesson(Idea.SPLIT, "AH KS QH | KC | QC JH | 2H | 3H | 4H | 5H | 6H", "KH TH 9H 8H 7H"),
        Lesson(Idea.HOLD_BACK, "AS KH QS | KD | 2S | 3S | 4S | 5S | 6S | 7S", "KS JS TS 9S 8S"),
        Lesson(
            Idea.KEEP_OPEN, "AC KD | QC | 2C | 3C | 4C | 5C | 6C | 7C", "KC JC TC 9C 8C", "QD", "t1"
        ),
        Lesson(Idea.SAVE_SPACE, "5S | 6S | 7S | 8S | 9S | TS | QS", "KH JS JH 4S QH", "KS 3S", "s"),
        Lesson(Idea.TAKE_BACK, "5D | 6D | 7D | 8D | 9D | TD | QD | KD", "KC 4D JD"),
    ),
}


def lesson(number: int, rules: Rules) -> Lesson | None:
    """None if that is the number of an ordinary puzzle."""
    numbers = LESSON_NUMBERS.get(rules, range(0))
    return _COURSES[rules][numbers.index(number)] if number in numbers else None


class LessonGame(Game):
    """It comes of no deal, so its `deal` is 0."""

    def __init__(self, number: int, rules: Rules, start: Position) -> None:
        super().__init__(1, rules)
        self.deal, self._number, self._positions = 0, number, [start]

    @property
    def origin(self) -> Link:
        return Link(rules=self.rules, puzzle=self._number)


def _cards(text: str) -> list[Card]:
    return list(map(Card.parse, text.split()))
