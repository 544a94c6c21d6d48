"""The two ways to be refused. Both messages are written for the player."""

import json


class NotationError(ValueError):
    """The text is not a card, pile, move, deal number, rule name or game."""


class IllegalMoveError(ValueError):
    """The move is well formed, but the rules forbid it here."""


def quoted(value: object) -> str:
    """Quote someone's input for a message, keeping it short and printable."""
    text = str(value)
    shown = "".join(char if char.isprintable() else "?" for char in text[:30])
    return f'"{shown}..."' if len(text) > 30 else f'"{shown}"'


def wrong_value(field: str, value: object, wanted: str) -> ValueError:
    """For a stored record, so the value is spelled as JSON has it."""
    if isinstance(value, list | dict):
        shown = "a list" if isinstance(value, list) else "an object"
    else:
        shown = quoted(value) if isinstance(value, str) else quoted(json.dumps(value))[1:-1]
    return ValueError(f'"{field}" is {shown}, but should be {wanted}')
