"""Writes to storage that can be taken back."""

from ..tasks import Task
from .storage import PatientStorage


class RefusedWriteError(Exception):
    """Not an OSError, so that no store makes do with memory. Its cause is one."""


class Journal:
    """A storage that passes everything on, and remembers what was there before."""

    def __init__(self, storage: PatientStorage) -> None:
        self._storage, self._browser = storage, storage.browser
        self.get, self.items = self._browser.get, self._browser.items
        self.changes: list[tuple[str, str | None, str | None]] = []  # key, before, after

    def set(self, key: str, text: str) -> None:
        before = self.get(key)
        try:
            self._browser.set(key, text)
        except OSError as error:
            raise RefusedWriteError from error
        self.changes.append((key, before, text))

    def remove(self, key: str) -> None:
        self.changes.append((key, self.get(key), None))
        self._browser.remove(key)

    def undo(self) -> Task[None]:
        """Last first, so that each step has the room that it had. Later play is left alone."""
        while self.changes:
            key, before, after = self.changes.pop()
            if self.get(key) != after:
                continue
            if before is None:
                self._browser.remove(key)
            else:
                self._storage.set(key, before)  # it waits, should another tab have taken the room
            yield
