"""A move and its notation. Whether it is legal is for a position to say."""

import re
from dataclasses import dataclass
from functools import lru_cache

from .errors import NotationError, quoted
from .piles import STOCK, WASTE
from .wording import notation

_NOTATION = re.compile(r"([swr]|[ft][1-8])-([swrf]|[ft][1-8])(?:x([1-9][0-9]{0,2}))?")


@dataclass(frozen=True, slots=True)
class Move:
    """`count` cards from the top of `source` onto `target`."""

    source: str
    target: str
    count: int = 1

    @staticmethod
    @lru_cache(maxsize=1024)
    def parse(text: str) -> "Move":
        """Read `draw`, `redeal`, `w-t3`, `r-f` or `t1-t4x3`, in any case and spacing."""
        name = "".join(text.split()).lower()
        if name in ("draw", "redeal"):
            return DRAW if name == "draw" else REDEAL
        if match := _NOTATION.fullmatch(name):
            move = Move(match[1], match[2], int(match[3] or 1))
            if move not in (DRAW, REDEAL):
                return move
        raise NotationError(notation.NOT_A_MOVE(text=quoted(text)))

    def __str__(self) -> str:
        if self == DRAW:
            return "draw"
        if self == REDEAL:
            return "redeal"
        return f"{self.source}-{self.target}" + (f"x{self.count}" if self.count != 1 else "")


DRAW = Move(STOCK, WASTE)
REDEAL = Move(WASTE, STOCK)
