"""Text under keys. A write that the browser refuses waits in memory until there is room."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple, Protocol

from ..wording import Message
from ..wording.storage import BLOCKED, NOT_SAVING
from .kinds import CACHE


class Storage(Protocol):
    """Like `localStorage`. `set` raises OSError if it is full, PermissionError if it is denied."""

    def get(self, key: str) -> str | None: ...
    def set(self, key: str, text: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def items(self, prefix: str) -> dict[str, str]: ...


class _Write(NamedTuple):
    text: str
    replaces: str | None


class PatientStorage:
    """`merge` is given a waiting key and text if another tab has stored that key meanwhile."""

    def __init__(
        self,
        browser: Storage,
        report: Callable[[Message], None],
        merge: Callable[[str, str], None],
    ) -> None:
        self.browser, self._report, self._merge = browser, report, merge
        self.waiting: dict[str, _Write] = {}

    def get(self, key: str) -> str | None:
        return self.waiting[key].text if key in self.waiting else self.browser.get(key)

    def items(self, prefix: str) -> dict[str, str]:
        unsaved = {key: text for key, (text, _) in self.waiting.items() if key.startswith(prefix)}
        return self.browser.items(prefix) | unsaved

    def set(self, key: str, text: str) -> None:
        if key.startswith(CACHE):
            self._cache(key, text)
        elif key in self.waiting:
            self.waiting[key] = self.waiting[key]._replace(text=text)
        elif not self.set_now(key, text):
            self.waiting[key] = _Write(text, replaces=self.browser.get(key))
        self.flush()

    def set_now(self, key: str, text: str) -> bool:
        """False if there is no room, even without the caches."""
        try:
            self.browser.set(key, text)
        except OSError as error:
            if not self.waiting and self._drop_caches():
                return self.set_now(key, text)
            self._report(BLOCKED if isinstance(error, PermissionError) else NOT_SAVING)
            return False
        return True

    def remove(self, key: str) -> None:
        self.waiting.pop(key, None)
        self.browser.remove(key)

    def flush(self) -> None:
        clashes = {}
        for key, (text, replaces) in list(self.waiting.items()):
            if self.browser.get(key) != replaces:
                clashes[key] = self.waiting.pop(key).text
            elif self.set_now(key, text):
                del self.waiting[key]
        for key, text in clashes.items():
            self._merge(key, text)

    def _cache(self, key: str, text: str) -> None:
        self.browser.remove(key)  # if the new one is refused, the old one must not be read
        if not self.waiting:
            with suppress(OSError):
                self.browser.set(key, text)

    def _drop_caches(self) -> bool:
        caches = self.browser.items(CACHE)
        for key in caches:
            self.browser.remove(key)
        return bool(caches)
