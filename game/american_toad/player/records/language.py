"""The language that the player chose."""

from typing import NamedTuple

from ...storage.schema import check_numbers


class ChosenLanguage(NamedTuple):
    tag: str = ""  # empty to follow the browser. A release that lacks the language does so too
    changed: int = 0

    def check(self) -> None:
        check_numbers(self, "changed")
