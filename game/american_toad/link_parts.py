"""The first step of links.py: our parts, among what sites, mail and chat programs add to a link."""

import re
from itertools import dropwhile
from urllib.parse import unquote

from .errors import NotationError, quoted
from .wording import notation

MOST_MOVES = 20_000
PARTS = ("deal", "rules", "moves", "puzzle", "lang")

_SCORE = "score"  # a part too, but never a reason to refuse a link
_LONGEST = 50 * MOST_MOVES
_OURS = "|".join(PARTS)
_FRAGMENT = re.compile(rf"#(?=\s*(?:{_OURS})\b)")
_BETWEEN = re.compile(r"[&?]|#(?=\s*[a-z])")
_MARKUP = re.compile(r"(amp|nbsp|#?x?[0-9]+);|<[^>]*>|\s")  # as in &amp;amp; and &#038;
_MISTYPED = re.compile(r"deals|rule|move|puzzles")


def parts(text: str) -> dict[str, str]:
    """In the order that they come. A damaged one is refused, and any that is not ours ignored."""
    if len(text) > _LONGEST:
        raise NotationError(notation.TOO_LONG(most=MOST_MOVES))
    for _ in range(3):  # a link inside a link is encoded again
        pieces = _pieces(text)
        if any(_name(piece) in PARTS for piece in pieces):
            # What is not ours goes before it is decoded, as it may hold a link of its own.
            pieces = [piece for piece in pieces if not _is_foreign(piece)]
        text = unquote("&".join(pieces))
    found: dict[str, str] = {}
    pieces = [piece for piece in _pieces(text) if not _is_foreign(piece)]
    for index, piece in enumerate(pieces, 1):
        name, value = _name(piece), _unmarked(piece.partition("=")[2])
        if name and not value and index == len(pieces):
            if "moves".startswith(name) or "lang".startswith(name):
                continue
            if any(part.startswith(name) for part in PARTS):
                raise NotationError(notation.CUT_SHORT(text=quoted(piece)))
        if name == _SCORE and value:
            found.setdefault(name, value)
        elif name in PARTS and "=" in piece:
            if found.setdefault(name, value) != value:
                raise NotationError(notation.GIVEN_TWICE(part=name))
        elif _MISTYPED.fullmatch(name) or name.startswith(PARTS):
            raise NotationError(notation.NOT_A_PART(text=quoted(piece)))
    return found


def _pieces(text: str) -> list[str]:
    text = text.lower()
    if start := _FRAGMENT.search(text):
        text = text[start.end() :]
    return [piece for piece in _BETWEEN.split(text) if piece.strip()]


def _name(piece: str) -> str:
    name = _MARKUP.sub("", unquote(unquote(unquote(piece.partition("=")[0]))))
    return _unmarked("".join(dropwhile(_is_mark, name)))


def _is_foreign(piece: str) -> bool:
    name = _name(piece)
    is_ours = name in (*PARTS, _SCORE) or _MISTYPED.fullmatch(name)
    may_hold_ours = re.search("[=&?#]", name)
    return "=" in piece and not (is_ours or may_hold_ours)


def _unmarked(text: str) -> str:
    """Without the brackets, stops and quotes, in any script, of the sentence around the link."""
    text = re.sub("%[0-9a-f]$", "", text.strip())
    return "".join(dropwhile(_is_mark, reversed(text)))[::-1]


def _is_mark(char: str) -> bool:
    return not (char.isalnum() or char == "-")
