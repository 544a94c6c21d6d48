"""A friend's score for a deal, from their link. It is only ever compared with, never counted."""

import re
from typing import NamedTuple

# The stars come last, so a link that is cut short gives no score and not a wrong one.
_IN_LINK = re.compile(r"score(?:=|%(?:25)*3d)([0-9]{1,6})-([1-3])(?![0-9])", re.IGNORECASE)


class Score(NamedTuple):
    rules: str = ""
    deal: str = ""
    stars: int = 1
    seconds: int = 0  # 0 if the clock was hidden

    @classmethod
    def in_link(cls, text: str, rules: object, deal: object) -> "Score | None":
        found = _IN_LINK.search(text)
        return found and cls(str(rules), str(deal), int(found[2]), int(found[1]))

    @property
    def link(self) -> str:
        return f"deal={self.deal}&rules={self.rules}&score={self.seconds}-{self.stars}"

    def check(self) -> None:
        """Any numbers can be compared."""

    def compare(self, other: "Score") -> int:
        """1 if this is better, -1 if worse, else 0. Stars come first, then time if both have it."""
        lead = self.stars - other.stars
        if not lead and self.seconds and other.seconds:
            lead = other.seconds - self.seconds
        return (lead > 0) - (lead < 0)
