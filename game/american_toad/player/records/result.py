"""The result of one deal under one rule set."""

import re
from typing import NamedTuple

from ...deals import LAST_DEAL
from ...rules import ALL_RULES
from ...storage.schema import LAST_MOMENT, check_numbers, wrong_value
from ...wording import storage

RULE_NAMES = frozenset(map(str, ALL_RULES))
_DEAL = re.compile("[1-9][0-9]{0,20}")


class Result(NamedTuple):
    """What became of a deal. Moments are milliseconds since 1970, and 0 means never."""

    deal: str = ""  # text, because the number may be too large for JavaScript
    rules: str = ""
    started: int = 0
    failed: int = 0  # when it was first lost, restarted or begun afresh
    won: int = 0  # when it was first won; the fields below describe that win
    seconds: int = 0
    moves: int = 0
    aided: bool = False

    def check(self) -> None:
        deal, rules, started, failed, won, seconds, moves, _ = self
        if not (_DEAL.fullmatch(deal) and int(deal) <= LAST_DEAL):
            raise wrong_value("deal", deal, storage.NOT_A_DEAL)
        if rules not in RULE_NAMES:
            raise wrong_value("rules", rules, storage.NOT_RULES)
        if not 0 <= started | failed | won | seconds | moves <= LAST_MOMENT:  # a quick first look
            check_numbers(self, "started", "failed", "won", "seconds", "moves")

    @property
    def first_try(self) -> bool:
        return self.won > 0 and not 0 < self.failed <= self.won

    @property
    def unaided(self) -> bool:
        return self.first_try and not self.aided

    @property
    def outcome(self) -> str:
        """`unaided`, `won`, `retry`, `lost` or `unfinished`."""
        if not self.won:
            return "lost" if self.failed else "unfinished"
        if not self.first_try:
            return "retry"
        return "won" if self.aided else "unaided"

    def merged(self, other: "Result") -> "Result":
        """Two records of one deal as one. Order and repetition make no difference."""
        first_win = min(self, other, key=lambda result: (not result.won, result[4:]))
        failures = [result.failed for result in (self, other) if result.failed]
        return first_win._replace(
            started=min(self.started, other.started), failed=min(failures, default=0)
        )
