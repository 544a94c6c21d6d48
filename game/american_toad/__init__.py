"""American Toad, a two-deck patience."""

from .cards import Card, Suit
from .errors import IllegalMoveError, NotationError
from .game import Game, Status
from .moves import Move
from .position import Position
from .rules import Rules
from .solver import hint, puzzle, review, solve

__version__ = "1.2.0"
__all__ = [
    "Card",
    "Game",
    "IllegalMoveError",
    "Move",
    "NotationError",
    "Position",
    "Rules",
    "Status",
    "Suit",
    "hint",
    "puzzle",
    "review",
    "solve",
]
