"""What a link asks for, as in `deal=1&rules=classic&moves=r-t2.draw` or `puzzle=daily`.

An embed's poster has to read a link before Python runs. tests/links.py holds it to this parser.
"""

import re
from collections.abc import Iterable
from typing import Literal, NamedTuple

from .deals import deal_number, typed_number
from .errors import NotationError, quoted
from .link_parts import MOST_MOVES, parts
from .puzzle_numbers import LESSON_NUMBERS, puzzle_count, puzzle_number
from .rules import CLASSIC, SWITCHES, Rules
from .score import Score
from .wording import notation, puzzles

_BLANK = re.compile(r"([#&?\s]|%(0[9ad]|2[036]|3f))*", re.IGNORECASE)
_CUT_MOVE = re.compile(r"[wrft][1-8]?(-t?)?|t[1-8]-t[1-8]x")


class Link(NamedTuple):
    """With neither a deal nor a puzzle, it asks for the player's last game.

    An `own` puzzle is made from a player's game, and starts where the deal and the moves lead.
    """

    deal: int | Literal["daily"] | None = None
    rules: Rules | None = None
    moves: tuple[str, ...] = ()  # not yet checked
    puzzle: int | Literal["daily", "own"] | None = None
    score: Score | None = None  # of the player who sent it

    @classmethod
    def parse(cls, text: str, default: Rules = CLASSIC) -> "Link":
        """Read a fragment or a whole address, forgiving what mail and chat programs do to it."""
        given = parts(text)
        rules = _rules(given["rules"]) if "rules" in given else None
        if given.get("puzzle") == "own" and "deal" in given:
            moves = _moves(given.get("moves", ""))
            return cls(deal_number(given["deal"]), rules or default, moves, "own")
        if "puzzle" in given:
            if others := given.keys() & {"deal", "moves"}:
                raise NotationError(puzzles.NOT_ALONE(part=min(others)))
            return cls(rules=rules or default, puzzle=_puzzle(given["puzzle"], rules or default))
        if "deal" in given:
            deal, moves = _deal(given["deal"]), _moves(given.get("moves", ""))
            return cls(deal, rules or default, moves, score=Score.parse(given.get("score", "")))
        if "moves" in given or (not given and "=" not in text and not _BLANK.fullmatch(text)):
            raise NotationError(notation.NO_DEAL)
        return cls(rules=rules)

    def __str__(self) -> str:
        named = {"puzzle": self.puzzle, "deal": self.deal, "rules": self.rules}
        written = {**named, "moves": ".".join(self.moves), "score": self.score}
        return "&".join(f"{name}={value}" for name, value in written.items() if value)


def _deal(text: str) -> int | Literal["daily"]:
    return "daily" if text == "daily" else deal_number(text)


def _puzzle(text: str, rules: Rules) -> int | Literal["daily", "own"]:
    match text:
        case "own":  # the player's own lost game, under any rules
            return "own"
        case "daily":
            puzzle_count(rules)
            return "daily"
    number = typed_number(text)
    return number if number in LESSON_NUMBERS.get(rules, ()) else puzzle_number(text, rules)


def _rules(text: str) -> Rules:
    first, *switches = text.replace("+", " ").split() or [""]
    words = [_completed(word, SWITCHES) for word in switches]
    return Rules.parse("+".join([_completed(first, ("classic", "alternating")), *words]))


def _moves(text: str) -> tuple[str, ...]:
    if text.count(".") >= MOST_MOVES:
        raise NotationError(notation.TOO_LONG(most=MOST_MOVES))
    moves = text.split(".") if text else []
    if moves:
        last = moves[-1].strip()
        if _CUT_MOVE.fullmatch(last):
            raise NotationError(notation.CUT_IN_MOVE(number=str(len(moves)), text=quoted(last)))
        moves[-1] = _completed(last, ("draw", "redeal"))
    return tuple(moves)


def _completed(start: str, words: Iterable[str]) -> str:
    """The word that a shortened `start` must be, or else `start` itself."""
    return next((word for word in words if start and word.startswith(start)), start)
