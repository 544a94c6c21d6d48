"""The solver: verdicts, hints, reviews, graded deals and Autoplay. It sees the hidden cards."""

from .autoplay import safe_move
from .daily import FIRST_DAY, LAST_DAY, daily_deal
from .grades import Grade, finding_deal, grading
from .hints import Hint, hint, hinting
from .memory import Memory, judging
from .mistakes import Mistake, Slip
from .puzzles import (
    LESSONS,
    PUZZLE_RULES,
    Idea,
    PuzzleFacts,
    daily_puzzle,
    puzzle,
    puzzle_count,
    puzzle_facts,
    puzzle_number,
)
from .reasons import explain
from .reviews import Review, review, reviewing
from .verdicts import Result, Verdict, solve, solving

__all__ = [
    "FIRST_DAY",
    "LAST_DAY",
    "LESSONS",
    "PUZZLE_RULES",
    "Grade",
    "Hint",
    "Idea",
    "Memory",
    "Mistake",
    "PuzzleFacts",
    "Result",
    "Review",
    "Slip",
    "Verdict",
    "daily_deal",
    "daily_puzzle",
    "explain",
    "finding_deal",
    "grading",
    "hint",
    "hinting",
    "judging",
    "puzzle",
    "puzzle_count",
    "puzzle_facts",
    "puzzle_number",
    "review",
    "reviewing",
    "safe_move",
    "solve",
    "solving",
]
