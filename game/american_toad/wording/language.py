"""From messages to sentences."""

from datetime import date
from typing import NamedTuple

from .messages import Kind, Message

_DATES = {
    "short": "{0.day} {0:%b}",
    "long": "{0.day} {0:%B}",
    "full": "{0:%Y-%m-%d}",
    "month": "{0:%B %Y}",
    "moment": "{0.day} {0:%b, %H:%M}",
    "weekday": "{0:%a}",
}


class Language:
    """English. Another language has its own texts, numbers and dates."""

    def text(self, kind: Kind, count: object) -> str:
        return kind.plural if kind.plural and count != 1 else kind.text

    def number(self, value: float, style: str) -> str:
        return f"{value:.0%}" if style == "percent" else f"{value:,}"

    def date(self, value: date, style: str) -> str:
        return _DATES[style].format(value)

    def first_weekday(self) -> int:
        """0 for Monday."""
        return 0

    def say(self, message: Message, form: str | None = None) -> str:
        """`form` is given for a message inside another, and may ask for a grammatical case."""
        kind, arguments, parts = message
        text = self.text(kind, arguments.get("count"))
        if parts is not None:
            return text.join([self.say(part) for part in parts])
        if "|" in text:
            text = _inflected(text, form)
        if not arguments:
            return text
        said = text.format_map({name: _Argument(self, value) for name, value in arguments.items()})
        # A name is written for the middle of a sentence.
        opens_with_name = form is None and isinstance(
            arguments.get(text[1:].partition("}")[0].partition(":")[0]), Message
        )
        return said[:1].upper() + said[1:] if opens_with_name else said


class _Argument(NamedTuple):
    language: Language
    value: object

    def __format__(self, style: str) -> str:
        language, value = self
        if isinstance(value, Message):
            return language.say(value, style)
        if isinstance(value, date):
            return language.date(value, style)
        return language.number(value, style) if isinstance(value, int | float) else str(value)


def _inflected(text: str, form: str | None) -> str:
    """A translation may list its forms: `der König|acc=den König|dat=dem König`."""
    plain, *others = text.split("|")
    return dict(other.split("=", 1) for other in others).get(form or "", plain)


english = Language().say
