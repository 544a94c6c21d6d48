"""A write that the browser refuses waits in memory until there is space for it."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from ..wording import Message
from ..wording.storage import BLOCKED, NOT_SAVING
from .backend import Storage

CACHE = "cache:"  # begins the key of what can be made again, and is dropped when storage is full


class _Write(NamedTuple):
    text: str
    replaces: str | None


class BufferedStorage:
    """`merge` is given a waiting key and text if another tab has stored that key meanwhile."""

    def __init__(
        self,
        backend: Storage,
        report: Callable[[Message], None],
        merge: Callable[[str, str], None],
    ) -> None:
        self.backend, self._report, self._merge = backend, report, merge
        self.waiting: dict[str, _Write] = {}

    def get(self, key: str) -> str | None:
        return self.waiting[key].text if key in self.waiting else self.backend.get(key)

    def items(self, prefix: str) -> dict[str, str]:
        unsaved = {key: text for key, (text, _) in self.waiting.items() if key.startswith(prefix)}
        return self.backend.items(prefix) | unsaved

    def set(self, key: str, text: str) -> None:
        if key.startswith(CACHE):
            self._cache(key, text)
        elif key in self.waiting:
            self.waiting[key] = self.waiting[key]._replace(text=text)
        elif not self.set_now(key, text):
            self.waiting[key] = _Write(text, replaces=self.backend.get(key))
            return  # there is no space for what waits either
        self.flush()

    def set_now(self, key: str, text: str) -> bool:
        """False if there is no space, even without the caches."""
        try:
            self.backend.set(key, text)
        except OSError as error:
            if not self.waiting and self._drop_caches():
                return self.set_now(key, text)
            self._report(BLOCKED if isinstance(error, PermissionError) else NOT_SAVING)
            return False
        return True

    def remove(self, key: str) -> None:
        self.waiting.pop(key, None)
        self.backend.remove(key)

    def flush(self) -> None:
        clashes = {}
        for key, (text, replaces) in list(self.waiting.items()):
            if self.backend.get(key) != replaces:
                clashes[key] = self.waiting.pop(key).text
            elif self.set_now(key, text):
                del self.waiting[key]
        for key, text in clashes.items():
            self._merge(key, text)

    def _cache(self, key: str, text: str) -> None:
        self.backend.remove(key)  # if the new one is refused, the old one must not be read
        if not self.waiting:
            with suppress(OSError):
                self.backend.set(key, text)

    def _drop_caches(self) -> bool:
        caches = self.backend.items(CACHE)
        for key in caches:
            self.backend.remove(key)
        return bool(caches)
