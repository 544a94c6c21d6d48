"""Find every word that a player or a blogger sees, with Babel."""

import re
from collections.abc import Iterator
from html.parser import HTMLParser
from typing import IO, Any

from babel.messages import Catalog
from babel.messages.extract import extract_from_file

from ..project import ROOT, files_in

Found = Iterator[tuple[int, str, Any, list[str]]]  # line, function, its arguments, comments

_KEYWORDS: dict[str, Any] = {
    **dict.fromkeys(("phrase", "__", "esc_html__", "esc_attr__")),
    "plural": (1, 2),
    "term": ((1, "c"), 2),
}
_LABELS = ("aria-label", "title", "placeholder", "alt")
_TITLE = re.compile(r'{% call dialog\("\w+", "(.*?)"\) %}')
# The `root` block holds attributes, and no words.
_JINJA = re.compile(r"{% block root %}.*?{% endblock %}|{[{%#].*?[}%#]}", re.DOTALL)
_NO_WORDS = re.compile(r"[\W\d]*|American Toad")


def template() -> Catalog:
    """All that there is to translate, and no translation."""
    catalog = Catalog(project="American Toad")
    for pattern, method in _SOURCES.items():
        for path in files_in(ROOT, pattern):
            if path.name == "example.html":  # somebody's blog, and no part of the game
                continue
            found = extract_from_file(method, path, _KEYWORDS, ("translators:",))
            for _, text, comments, context in found:
                place = path.relative_to(ROOT).as_posix(), 0
                catalog.add(text, locations=[place], auto_comments=comments, context=context)
    return catalog


class _Texts(HTMLParser):
    """The text nodes and labels of a template, as static/js/i18n/language.js will meet them."""

    def __init__(self) -> None:
        super().__init__()
        self.found: list[tuple[int, str]] = []
        self._untranslated: str | None = None  # the tag that ends such a stretch

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if ("translate", "no") in attrs or tag in ("script", "style") or tag.endswith("-config"):
            self._untranslated = self._untranslated or tag
        for name, value in attrs:
            if name in _LABELS:
                self.handle_data(value or "")

    def handle_endtag(self, tag: str) -> None:
        if tag == self._untranslated:
            self._untranslated = None

    def handle_data(self, data: str) -> None:
        text = " ".join(data.split())
        if not (self._untranslated or _NO_WORDS.fullmatch(text)):
            self.found.append((self.getpos()[0], text))


def _html(file: IO[bytes], *_: object, **__: object) -> Found:
    texts = _Texts()
    texts.feed(_JINJA.sub("", _TITLE.sub(r"<h2>\1</h2>", file.read().decode())))
    return ((line, "phrase", text, []) for line, text in texts.found)


# Babel's reader of JavaScript finds the calls in PHP just as well.
_SOURCES: dict[str, Any] = {
    "web/static/html/**/*.html": _html,
    "game/american_toad/wording/*.py": "python",
    "web/static/js/**/*.js": "javascript",
    "web/wordpress/*.php": "javascript",
    "web/wordpress/*.js": "javascript",
}
