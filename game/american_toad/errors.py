"""The ways to be refused. The text is English, and `message` can be said in any language."""

from .wording import Message, english
from .wording.messages import verbatim


class RefusalError(ValueError):
    def __init__(self, message: Message | str) -> None:
        self.message = verbatim(message) if isinstance(message, str) else message
        super().__init__(english(self.message))


class NotationError(RefusalError):
    """The text is not a card, pile, move, deal number, rule name or game."""


class IllegalMoveError(RefusalError):
    """The move is well formed, but the rules forbid it here."""


def quoted(value: object) -> str:
    """Quote someone's input for a message, keeping it short and printable."""
    text = str(value)
    shown = "".join(char if char.isprintable() else "?" for char in text[:30])
    return f'"{shown}..."' if len(text) > 30 else f'"{shown}"'
