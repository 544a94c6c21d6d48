"""A friend's score for a deal, from their link. It is only ever compared with, never counted."""

from typing import NamedTuple

from ...score import Score


class FriendsScore(NamedTuple):
    rules: str = ""
    deal: str = ""
    stars: int = 1
    seconds: int = 0

    @property
    def score(self) -> Score:
        return Score(self.stars, self.seconds)

    def check(self) -> None:
        """Any numbers can be compared."""
