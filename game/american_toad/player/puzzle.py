"""What there is to say about a puzzle."""

from typing import NamedTuple

from .. import solver
from ..rules import ALTERNATING, CLASSIC, Rules
from ..solver.content.puzzles import PuzzleFacts
from ..wording import Message, names, puzzles
from ..wording.messages import SENTENCES
from .records.save import Save

SHARED = "Shared"  # the label of a puzzle made from another player's game


def puzzle_rules(rules: Rules) -> Rules:
    """The nearest rule set that has puzzles."""
    return ALTERNATING if rules.colors else CLASSIC


class Puzzle(NamedTuple):
    number: int  # 0 for one that is made from a player's game
    link: str
    facts: PuzzleFacts | None
    is_shared: bool

    @classmethod
    def of(cls, save: Save) -> "Puzzle | None":
        if save.kind == "deal":
            return None
        number = int(save.outcome().number) if save.kind == "puzzle" else 0
        facts = solver.puzzle_facts(number, save.rules) if number else None
        return cls(number, save.start, facts, save.label == SHARED)

    @property
    def title(self) -> Message:
        if self.number:
            return puzzles.NUMBERED(number=str(self.number))
        return puzzles.SHARED if self.is_shared else puzzles.OWN

    @property
    def difficulty(self) -> Message | None:
        return names.GRADES[self.facts.difficulty] if self.facts else None

    @property
    def idea(self) -> Message | None:
        return puzzles.IDEAS[self.facts.idea] if self.facts and self.facts.idea else None

    @property
    def is_lesson(self) -> bool:
        """The first puzzles give their idea away."""
        return bool(self.idea) and self.number <= solver.LESSONS

    @property
    def task(self) -> Message:
        if self.is_lesson:
            return SENTENCES.join([puzzles.FIND_THE_WIN, self.idea])
        if self.is_shared:
            return puzzles.FIND_THE_WIN
        return puzzles.TASK if self.number else puzzles.OWN_TASK
