"""A message is a value: a kind of thing to say, and the arguments that fill it in."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple


class Kind(NamedTuple):
    """Known by its English text, as in gettext. The argument `count` chooses the plural."""

    text: str
    plural: str = ""
    context: str = ""


class Message(NamedTuple):
    """An argument is another message, a number, a date, or text that is shown as it is."""

    kind: Kind
    arguments: Mapping[str, object] = {}
    parts: tuple["Message", ...] | None = None

    def __call__(self, **arguments: object) -> "Message":
        return Message(self.kind, arguments)

    def join(self, parts: Iterable["Message | None"]) -> "Message":
        """These messages in a row, with this one between them."""
        return Message(self.kind, {}, tuple(filter(None, parts)))


def phrase(text: str) -> Message:
    return Message(Kind(text))


def plural(one: str, many: str) -> Message:
    return Message(Kind(one, many))


def term(context: str, text: str) -> Message:
    """For words too few to translate without knowing where they stand."""
    return Message(Kind(text, context=context))


def verbatim(text: object) -> Message:
    """What is the same in every language."""
    return Message(Kind("{text}"), {"text": str(text)})


SENTENCE = term("a sentence with its full stop", "{text}.")
SENTENCES = term("between sentences", " ")
LIST = term("between items", ", ")
EITHER = term("between choices", " or ")
FACTS = Message(Kind(" · "))
LINES = Message(Kind("\n"))
JOINED = Message(Kind(""))
