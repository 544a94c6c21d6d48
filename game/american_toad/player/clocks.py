"""The player's date and time, and the time that a game has taken."""

from datetime import date
from typing import Protocol

LONGEST_GAP = 5  # seconds between two ticks. Over a longer gap the device was asleep


class WallClock(Protocol):
    """It may be wrong, and may be put back."""

    def now(self) -> int:
        """Milliseconds since 1970."""

    def today(self) -> date:
        """By the player's own calendar."""

    def zone(self) -> int:
        """Minutes east of UTC."""


class Stopwatch:
    """It is ticked at least once a second while it runs."""

    def __init__(self, milliseconds: int) -> None:
        self.milliseconds = milliseconds
        self._since: float | None = None

    @property
    def seconds(self) -> int:
        return self.milliseconds // 1000

    def tick(self, now: float, *, running: bool) -> None:
        """Count the time since the last tick, and say whether the time from now on counts."""
        if self._since is not None and 0 <= now - self._since <= LONGEST_GAP:
            self.milliseconds += round((now - self._since) * 1000)
        self._since = now if running else None
