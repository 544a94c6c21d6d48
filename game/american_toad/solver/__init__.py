"""The solver: verdicts, hints, reviews, graded deals and Autoplay. It sees the hidden cards."""

from .autoplay import safe_move
from .daily import FIRST_DAY, LAST_DAY, daily_deal
from .grades import Grade, finding_deal, grading
from .hints import Hint, hint, hinting
from .memory import Memory, judging
from .reasons import explain
from .review import Review, reviewing
from .verdicts import Result, Verdict, solve, solving

__all__ = [
    "FIRST_DAY",
    "LAST_DAY",
    "Grade",
    "Hint",
    "Memory",
    "Result",
    "Review",
    "Verdict",
    "daily_deal",
    "explain",
    "finding_deal",
    "grading",
    "hint",
    "hinting",
    "judging",
    "reviewing",
    "safe_move",
    "solve",
    "solving",
]
