"""The solver: verdicts, hints, reviews, graded deals and Autoplay. It sees the hidden cards."""

from ..puzzle_numbers import PUZZLE_RULES, puzzle_count, puzzle_number
from .autoplay import safe_move
from .blame import Blame
from .cache import Memory, judging
from .content.daily import FIRST_DAY, LAST_DAY, daily_deal
from .content.puzzles import Idea, PuzzleFacts, daily_puzzle, puzzle, puzzle_facts
from .finding import finding_deal
from .finish import finishing_moves
from .grades import Grade, grading
from .hints import Hint, hint, hinting
from .mistakes import Mistake, Slip
from .reasons import explain
from .reviews import Review, review, reviewing
from .verdicts import SearchResult, Verdict, solve, solving

__all__ = [
    "FIRST_DAY",
    "LAST_DAY",
    "PUZZLE_RULES",
    "Blame",
    "Grade",
    "Hint",
    "Idea",
    "Memory",
    "Mistake",
    "PuzzleFacts",
    "Review",
    "SearchResult",
    "Slip",
    "Verdict",
    "daily_deal",
    "daily_puzzle",
    "explain",
    "finding_deal",
    "finishing_moves",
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
