"""The two ways to be refused. Both messages are written for the player."""


class NotationError(ValueError):
    """The text is not a card, pile, move, deal number, rule name or game."""


class IllegalMoveError(ValueError):
    """The move is well formed, but the rules forbid it here."""


def quoted(value: object) -> str:
    """Quote someone's input for a message, keeping it short and printable."""
    text = str(value)
    shown = "".join(char if char.isprintable() else "?" for char in text[:30])
    return f'"{shown}..."' if len(text) > 30 else f'"{shown}"'
