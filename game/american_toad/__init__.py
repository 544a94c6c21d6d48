"""American Toad, a two-deck patience.

Each name is imported when first used, so the command line can catch a Ctrl-C from its start.
"""

from importlib import import_module

TYPE_CHECKING = False  # importing `typing` is itself slow

__version__ = "1.0.0"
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
_MODULES = "cards", "errors", "moves", "rules", "position", "game", "solver"

if TYPE_CHECKING:
    from .cards import Card, Suit
    from .errors import IllegalMoveError, NotationError
    from .game import Game, Status
    from .moves import Move
    from .position import Position
    from .rules import Rules
    from .solver import hint, puzzle, review, solve
else:

    def __getattr__(name: str) -> object:
        if name in __all__:
            modules = (import_module(f".{module}", __name__) for module in _MODULES)
            globals()[name] = next(vars(each)[name] for each in modules if name in vars(each))
            return globals()[name]
        try:
            return import_module(f".{name}", __name__)
        except ModuleNotFoundError:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}") from None

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
