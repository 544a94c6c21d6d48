"""The grades of the deals that were played. They are kept because they are slow to work out."""

from collections.abc import Mapping
from typing import NamedTuple

from ...solver import Grade


class Grades(NamedTuple):
    """For one rule set, the deals of each grade, joined by dots."""

    rules: str = ""
    easy: str = ""
    medium: str = ""
    hard: str = ""
    expert: str = ""
    tricky: str = ""

    @classmethod
    def of(cls, rules: object, by_deal: Mapping[str, str]) -> "Grades":
        lists = {
            str(grade): ".".join(deal for deal in by_deal if by_deal[deal] == grade)
            for grade in Grade
        }
        return cls(rules=str(rules), **lists)

    @property
    def by_deal(self) -> dict[str, str]:
        return {deal: grade for grade in Grade for deal in getattr(self, grade).split(".") if deal}

    def check(self) -> None:
        """Text that names no deal does no harm."""

    def merged(self, other: "Grades") -> "Grades":
        return Grades.of(self.rules, self.by_deal | other.by_deal)
