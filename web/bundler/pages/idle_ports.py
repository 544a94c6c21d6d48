"""Stand-ins for a browser in which no time passes, so that the build can open a game."""

from collections.abc import Callable
from datetime import date


class MemoryStorage:
    def __init__(self) -> None:
        self._texts: dict[str, str] = {}

    def get(self, key: str) -> str | None:
        return self._texts.get(key)

    def set(self, key: str, text: str) -> None:
        self._texts[key] = text

    def remove(self, key: str) -> None:
        self._texts.pop(key, None)

    def items(self, prefix: str) -> dict[str, str]:
        return {key: text for key, text in self._texts.items() if key.startswith(prefix)}


class IdleClock:
    def now(self) -> int:
        return 1

    def today(self) -> date:
        return date(1970, 1, 1)

    def zone(self) -> int:
        return 0

    def elapsed(self) -> float:
        return 0

    def later(self, seconds: float, action: Callable[[], object]) -> Callable[[], None]:
        return lambda: None


class IdleWorker:
    def listen(self, hear: Callable[[str], None]) -> None:
        """It never answers."""

    def post(self, text: str) -> None:
        """It takes no job."""
