"""The one-line form of a game, as found in links: `deal=1&rules=classic&moves=r-t2.draw`."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from . import links
from .deals import deal_number
from .errors import NotationError, quoted
from .links import MOST_MOVES
from .rules import ALL_RULES, CLASSIC, Rules
from .wording import notation

_CUT_MOVE = re.compile(r"[wrft][1-8]?(-t?)?|t[1-8]-t[1-8]x")


class Record(NamedTuple):
    """A game as text. The moves are not yet checked."""

    deal: int
    rules: Rules
    moves: list[str]

    @classmethod
    def parse(cls, text: str, default: Rules = CLASSIC) -> "Record":
        """Read the line, or a whole link, forgiving what mail and chat programs do to it."""
        fields = links.parts(text)
        if "deal" not in fields:
            raise NotationError(notation.NO_DEAL)
        deal, rules = deal_number(fields["deal"]), rules_in(fields, default)
        return cls(deal, rules, _moves(fields.get("moves", "")))

    def __str__(self) -> str:
        line = f"deal={self.deal}&rules={self.rules}"
        return f"{line}&moves={'.'.join(self.moves)}" if self.moves else line


def rules_in(parts: dict[str, str], default: Rules = CLASSIC) -> Rules:
    name = parts.get("rules", str(default))
    if list(parts)[-1] == "rules":  # where a cut would fall
        name = _completed(name.replace(" ", "+"), map(str, ALL_RULES))
    return Rules.parse(name)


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
