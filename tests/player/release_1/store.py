"""Records kept under keys. Nothing unreadable is wiped, and a refused write stays in memory."""

import json
import zlib
from collections.abc import Callable
from typing import Any, Protocol

from .formats import NewerFormatError, S, Stored, as_text, from_data

ASIDE = "aside:"

NOT_SAVING = (
    "This browser's storage is full or blocked. You can play, but it will not be remembered"
)
DAMAGED = "Some saved data could not be read. It is kept aside, and is part of any backup you make"
NEWER = "Some saved data is from a newer version of the game. It is kept as it is; reload to update"


class Storage(Protocol):
    """Text under keys, like `localStorage`. `set` raises OSError if it is full or denied."""

    def get(self, key: str) -> str | None: ...
    def set(self, key: str, text: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def items(self, prefix: str) -> dict[str, str]: ...


def digest(text: str) -> str:
    return f"{zlib.crc32(text.encode(errors='replace')):08x}"


class Store:
    """`report` hears of each kind of trouble once."""

    def __init__(self, storage: Storage, report: Callable[[str], None]) -> None:
        self._storage = storage
        self._report = report
        self._reported: set[str] = set()
        self._memory: dict[str, str] = {}
        self._parsed: dict[str, dict[str, Any]] = {}  # by prefix, then by text
        self.untouchable: dict[str, str] = {}  # unreadable text that is still under its own key

    def read(self, kind: type[S], key: str) -> S | None:
        text = self._memory.get(key) or self._storage.get(key)
        return None if text is None else self._parse(kind, key, text)

    def read_all(self, kind: type[S], prefix: str) -> list[S]:
        """Always as stored now. Only the texts that are new since the last call are parsed."""
        known = self._parsed.get(prefix, {})
        found = [
            (text, record)
            for key, text in self.texts(prefix).items()
            if (record := known.get(text) or self._parse(kind, key, text))
        ]
        self._parsed[prefix] = dict(found)
        return [record for _, record in found]

    def texts(self, prefix: str) -> dict[str, str]:
        unsaved = {key: text for key, text in self._memory.items() if key.startswith(prefix)}
        return self._storage.items(prefix) | unsaved

    def write(self, key: str, record: Stored) -> None:
        self.write_text(key, as_text(record))

    def write_text(self, key: str, text: str) -> None:
        if key not in self.untouchable and self._try_set(key, text):
            self._memory.pop(key, None)
        else:
            self._memory[key] = text

    def remove(self, key: str) -> None:
        self._memory.pop(key, None)
        self._storage.remove(key)

    def set_aside(self, key: str) -> None:
        """Move damaged data out of the way, or leave it be if there is no room for that."""
        self._tell(DAMAGED)
        if (text := self._storage.get(key)) is None:
            return
        if self._try_set(aside_key(key, text), text):
            self._storage.remove(key)
        else:
            self.untouchable[key] = text

    def _parse(self, kind: type[S], key: str, text: str) -> S | None:
        try:
            return from_data(kind, json.loads(text))
        except NewerFormatError:
            self.untouchable[key] = text  # where the newer version will look for it
            self._tell(NEWER)
        except (ValueError, RecursionError):
            self.set_aside(key)
        return None

    def _try_set(self, key: str, text: str) -> bool:
        try:
            self._storage.set(key, text)
        except OSError:
            self._tell(NOT_SAVING)
            return False
        return True

    def _tell(self, trouble: str) -> None:
        if trouble not in self._reported:
            self._reported.add(trouble)
            self._report(trouble)


def aside_key(key: str, text: str) -> str:
    return f"{ASIDE}{key}:{digest(text)}"
