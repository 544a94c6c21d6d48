"""The stars and the time of a win, as a link passes them on."""

import re
from typing import NamedTuple

MOST_STARS = 3
# The stars come last, so a link that is cut short gives no score and not a wrong one.
_WRITTEN = re.compile(f"([0-9]{{1,6}})-([1-{MOST_STARS}])")


class Score(NamedTuple):
    stars: int
    seconds: int  # 0 if the clock was hidden

    @classmethod
    def parse(cls, text: str) -> "Score | None":
        """None if it is damaged, which is no reason to refuse its link."""
        found = _WRITTEN.fullmatch(text)
        return found and cls(stars=int(found[2]), seconds=int(found[1]))

    def compare(self, other: "Score") -> int:
        """1 if this is better, -1 if worse, else 0. Stars come first, then time if both have it."""
        lead = self.stars - other.stars
        if not lead and self.seconds and other.seconds:
            lead = other.seconds - self.seconds
        return max(-1, min(lead, 1))

    def __str__(self) -> str:
        return f"{self.seconds}-{self.stars}"
