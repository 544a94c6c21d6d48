"""What there is to say about a puzzle."""

from typing import NamedTuple

from ..cards import Card
from ..game import Game
from ..moves import Move
from ..piles import WASTE
from ..puzzle_numbers import LESSON_NUMBERS
from ..rules import ALTERNATING, CLASSIC, Rules
from ..solver import Grade, Idea, puzzle_facts
from ..solver.content.lessons import lesson
from ..solver.content.puzzles import PLAINEST
from ..solver.obvious import obvious_play
from ..wording import Message, names, puzzles
from ..wording.messages import SENTENCE, SENTENCES
from .records.came_from import FRIEND
from .records.save import Save


def puzzle_rules(rules: Rules) -> Rules:
    """The nearest rule set that has puzzles."""
    return ALTERNATING if rules.colors else CLASSIC


class Puzzle(NamedTuple):
    link: str
    number: int = 0  # 0 for one that is made from a player's game
    lesson: int = 0  # its place in the course, from 1
    idea: Idea | None = None
    grade: Grade | None = None
    buried_base: Card | None = None  # at the start
    is_shared: bool = False
    lead: int = 0  # the obvious moves that come before its idea
    goal: str = ""  # the pile whose top card must be played to solve a lesson

    @classmethod
    def of(cls, save: Save, game: Game) -> "Puzzle | None":
        if save.kind != "puzzle":
            return (
                cls(save.start, is_shared=save.came_from == FRIEND) if save.kind == "own" else None
            )
        number, start = int(save.outcome().number), game.positions[game.floor]
        buried = (card for pile in start.tableau for card in pile[:-1] if card.rank == start.base)
        puzzle = cls(save.start, number, buried_base=next(buried, None))
        if found := lesson(number, game.rules):
            place = LESSON_NUMBERS[game.rules].index(number) + 1
            return puzzle._replace(lesson=place, idea=found.idea, goal=found.goal)
        facts = puzzle_facts(number, game.rules)
        return puzzle._replace(idea=facts.idea, grade=facts.difficulty, lead=facts.lead)

    def rest(self, game: Game) -> list[Move]:
        """The moves that finish it, once it is solved: each card is played as soon as it fits."""
        if self.goal:
            card = game.positions[game.floor].pile(self.goal)[-1]
            if game.position.find(card)[0] in (self.goal, WASTE):
                return []
        moves, end = obvious_play(game.position, splits=False)
        return moves if end.won else []

    @property
    def title(self) -> Message:
        if self.lesson:
            return puzzles.LESSON(number=str(self.lesson))
        if self.number:
            return puzzles.NUMBERED(number=str(self.number))
        return puzzles.SHARED if self.is_shared else puzzles.OWN

    @property
    def difficulty(self) -> Message | None:
        return names.GRADES.get(self.grade or "")

    @property
    def clue(self) -> Message:
        buried = self.buried_base and puzzles.BURIED_BASE(card=self.buried_base.noun)
        lead = puzzles.SOON if self.lead else None
        return SENTENCES.join([buried, lead, puzzles.IDEAS.get(self.idea or "", puzzles.NO_IDEA)])

    @property
    def tells_its_clue(self) -> bool:
        return bool(self.lesson) or 0 < self.number <= PLAINEST

    @property
    def heading(self) -> Message:
        if self.lesson and self.idea:
            return SENTENCE(text=puzzles.IDEA_NAMES[self.idea])
        return puzzles.FIND_THE_WIN

    @property
    def task(self) -> Message | None:
        if self.tells_its_clue:
            return self.clue
        return None if self.is_shared else puzzles.TASK if self.number else puzzles.OWN_TASK
