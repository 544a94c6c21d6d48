"""Writes to storage that can be taken back."""

from ..tasks import Task
from .buffered import BufferedStorage


class RefusedWriteError(Exception):
    """Not an OSError, so that no store makes do with memory. Its cause is one."""


class Transaction:
    """A storage that passes everything on, and remembers what was there before."""

    def __init__(self, storage: BufferedStorage) -> None:
        self._storage, self._backend = storage, storage.backend
        self.get, self.items = self._backend.get, self._backend.items
        self.changes: list[tuple[str, str | None, str | None]] = []  # key, before, after

    def set(self, key: str, text: str) -> None:
        before = self.get(key)
        try:
            self._backend.set(key, text)
        except OSError as error:
            raise RefusedWriteError from error
        self.changes.append((key, before, text))

    def remove(self, key: str) -> None:
        self.changes.append((key, self.get(key), None))
        self._backend.remove(key)

    def undo(self) -> Task[None]:
        """Last first, so that each step has the space that it had. Later play is left alone."""
        while self.changes:
            key, before, after = self.changes.pop()
            if self.get(key) != after:
                continue
            if before is None:
                self._backend.remove(key)
            else:
                self._storage.set(key, before)  # it waits, should another tab have taken the space
            yield
