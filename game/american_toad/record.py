"""The one-line form of a game, as found in links: `deal=1&rules=classic&moves=r-t2.draw`."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from .deals import deal_number
from .errors import NotationError, quoted
from .rules import ALL_RULES, CLASSIC, Rules
from .wording import notation

MOST_MOVES = 20_000
_LONGEST_LINK = 50 * MOST_MOVES
_FIELDS = ("deal", "rules", "moves")
_TRACKING = re.compile(r"utm_\w+|\w+clid")  # what sites append to links that pass through them
_CUT_MOVE = re.compile(r"[wrft][1-8]?(-t?)?|t[1-8]-t[1-8]x")


class Record(NamedTuple):
    """A game as text. The moves are not yet checked."""

    deal: int
    rules: Rules
    moves: list[str]

    @classmethod
    def parse(cls, text: str, default: Rules = CLASSIC) -> "Record":
        """Read the line, or a whole link, forgiving what mail and chat programs do to it."""
        if len(text) > _LONGEST_LINK:
            raise NotationError(notation.TOO_LONG(most=MOST_MOVES))
        fields = _fields(_tidied(text))
        if "deal" not in fields:
            raise NotationError(notation.NO_DEAL)
        rules = fields.get("rules", str(default))
        if list(fields)[-1] == "rules":
            rules = _completed(rules.replace(" ", "+"), map(str, ALL_RULES))
        return cls(deal_number(fields["deal"]), Rules.parse(rules), _moves(fields.get("moves", "")))

    def __str__(self) -> str:
        line = f"deal={self.deal}&rules={self.rules}"
        return f"{line}&moves={'.'.join(self.moves)}" if self.moves else line


def rules_alone(text: str) -> Rules | None:
    """The rules of a link that names nothing else, and so asks for any deal under them."""
    key, _, name = _tidied(text[:200]).partition("=")
    return Rules.parse(name) if key == "rules" and "&" not in name else None


def _tidied(text: str) -> str:
    for _ in range(3):  # a link inside a link is encoded again
        text = re.sub("%([0-9a-fA-F]{2})", lambda code: chr(int(code[1], 16)), text)
    text = text.lower().replace("&amp;", "&")
    if start := re.search(r"#(?=\s*[a-z])", text):
        text = text[start.end() :]
    text = text.lstrip(" \t\r\n(<\"'").rstrip(" \t\r\n.,;:!?)>]\"'\u2026")
    return re.sub("%[0-9a-f]?$", "", text)


def _fields(text: str) -> dict[str, str]:
    fields: dict[str, str] = {}
    parts = [part for part in re.split("[&?]", text) if part.strip()]
    for index, part in enumerate(parts, 1):
        key, equals, value = (piece.strip() for piece in part.partition("="))
        if index == len(parts) and not value and key:
            if "moves".startswith(key):
                continue
            if any(field.startswith(key) for field in _FIELDS):
                raise NotationError(notation.CUT_SHORT(text=quoted(part)))
        if _TRACKING.fullmatch(key):
            continue
        if key not in _FIELDS or not equals:
            raise NotationError(notation.NOT_A_PART(text=quoted(part)))
        if fields.setdefault(key, value) != value:
            raise NotationError(notation.GIVEN_TWICE(part=key))
    return fields


def _moves(text: str) -> list[str]:
    if text.count(".") >= MOST_MOVES:
        raise NotationError(notation.TOO_LONG(most=MOST_MOVES))
    moves = text.split(".") if text else []
    if moves:
        last = moves[-1].strip()
        if _CUT_MOVE.fullmatch(last):
            raise NotationError(notation.CUT_IN_MOVE(number=str(len(moves)), text=quoted(last)))
        moves[-1] = _completed(last, ("draw", "redeal"))
    return moves


def _completed(start: str, words: Iterable[str]) -> str:
    """The word that a cut-off `start` must have been, or else `start` itself."""
    matches = sorted(word for word in words if start and word.startswith(start))
    # Where every match extends the shortest, the cut fell inside that one.
    if matches and all(word.startswith(matches[0]) for word in matches):
        return matches[0]
    return start
