"""From messages to sentences."""

from datetime import date
from functools import cache
from string import Formatter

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

    tag = "en"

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
        pieces, said = _pieces(text), ""
        for words, name, style in pieces:
            said += words + self._argument(arguments[name], style) if name else words
        # A name is written for the middle of a sentence.
        words, name, _ = pieces[0]
        opens_with_name = form is None and not words and isinstance(arguments[name], Message)
        return said[:1].upper() + said[1:] if opens_with_name else said

    def _argument(self, value: object, style: str) -> str:
        if isinstance(value, Message):
            return self.say(value, style)
        if isinstance(value, date):
            return self.date(value, style)
        return self.number(value, style) if isinstance(value, int | float) else str(value)


@cache
def _pieces(text: str) -> list[tuple[str, str, str]]:
    """Each run of words, with the name and the style of the argument that follows it."""
    return [(words, name or "", style or "") for words, name, style, _ in Formatter().parse(text)]


def _inflected(text: str, form: str | None) -> str:
    """A translation may list its forms: `der König|acc=den König|dat=dem König`."""
    plain, *others = text.split("|")
    return dict(other.split("=", 1) for other in others).get(form or "", plain)


english = Language().say
