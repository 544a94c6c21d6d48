"""How far New game has got through the listed deals of one rule set and grade."""

from typing import NamedTuple


class LastDealt(NamedTuple):
    rules: str = ""
    grade: str = ""
    deal: int = 0

    def check(self) -> None:
        """A number that is none of those deals does no harm."""
