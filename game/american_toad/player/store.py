"""Records kept under keys. What this release cannot read is never wiped."""

from collections.abc import Callable
from typing import Any

from ..wording import Message
from ..wording.storage import DAMAGED, NEWER
from .aside import ASIDE, aside_key, home_of, stand_in
from .formats import Data, NewerFormatError, S, Stored
from .kinds import as_text, entry_in, key_of, kind_of
from .parsing import parse_record
from .storage import PatientStorage, Storage

__all__ = ["Storage", "Store"]


class Store:
    """`report` hears of each kind of trouble once."""

    def __init__(self, browser: Storage, report: Callable[[Message], None]) -> None:
        self.storage = PatientStorage(browser, self._tell, self._merge_text)
        self._report = report
        self._reported: list[Message] = []
        self._parsed: dict[str, tuple[str, Any]] = {}  # the last text and record under each key
        self._unreadable: dict[str, str] = {}  # text that has to stay under its own key

    @property
    def unsaved(self) -> bool:
        """Whether anything would be lost with this tab."""
        return bool(self.storage.waiting)

    def find(self, kind: type[S], **fields: object) -> S | None:
        """The record whose key has these fields."""
        return self.read(kind, kind_of(kind).key.format_map(fields))

    def every(self, kind: type[S]) -> list[S]:
        return self.read_all(kind, kind_of(kind).prefix)

    def put(self, record: Stored) -> None:
        self.write(key_of(record), record)

    def enter(self, record: Stored, unknown: Data | None = None) -> bool:
        """Merge a record with the one that is here. False if that changed nothing."""
        kind, key = kind_of(type(record)), key_of(record)
        here = self.read(kind.record, key)
        merged = record if here is None else kind.merge(here, record)
        if merged is not record and key_of(merged) != key:  # both are to be kept
            return self.enter(merged, unknown)
        return self.write(key, merged, unknown)

    def discard(self, record: Stored) -> None:
        self.remove(key_of(record))

    def read(self, kind: type[S], key: str) -> S | None:
        return self.parse(kind, key, self.storage.get(key))

    def read_all(self, kind: type[S], prefix: str) -> list[S]:
        """Always as stored now. Only the texts that are new since the last call are parsed."""
        texts = self.storage.items(prefix).items()
        return [record for key, text in texts if (record := self.parse(kind, key, text))]

    def write(self, key: str, record: Stored, unknown: Data | None = None) -> bool:
        """Replace a record but for its unknown fields. False if that changed nothing."""
        here = self.parse(type(record), key, text := self.storage.get(key))
        if self.is_unreadable(key):
            return self.write(stand_in(key), record, unknown)
        kept = kind_of(type(record)).unknown_fields(parse_record(text)) if here and text else {}
        added = unknown or {}
        if record == here and added.keys() <= kept.keys():
            return False
        text = as_text(record, {**added, **kept} if record == here else {**kept, **added})
        self._parsed[key] = text, record
        self.storage.set(key, text)
        return True

    def remove(self, key: str) -> None:
        self._parsed.pop(key, None)
        self.storage.remove(stand_in(key) if self.is_unreadable(key) else key)

    def is_unreadable(self, key: str) -> bool:
        """Whether the text under this key was found to be too new, or damaged and immovable."""
        return key in self._unreadable and self._unreadable[key] == self.storage.get(key)

    def set_aside(self, key: str) -> None:
        """Move damaged data out of the way, or leave it be if there is no room for that."""
        self._tell(DAMAGED)
        self._parsed.pop(key, None)
        if (text := self.storage.get(key)) is None:
            return
        if self.storage.set_now(aside_key(key, text), text):
            self.storage.remove(key)
        else:
            self._unreadable[key] = text

    def bring_back(self) -> None:
        """Merge in whatever was set aside and can be read now."""
        for key, text in self.storage.items(ASIDE).items():
            if entry := entry_in(home_of(key), text):
                self.enter(*entry)
                if not self.unsaved and not self.is_unreadable(key_of(entry.record)):
                    self.remove(key)

    def parse(self, kind: type[S], key: str, text: str | None) -> S | None:
        """The record in the text from under a key or, if that is unreadable, in its stand-in."""
        if text is None:
            return None
        record: S
        if (parsed := self._parsed.get(key)) and parsed[0] == text:
            record = parsed[1]
            return record
        if self._unreadable.get(key) != text:
            try:
                record = kind_of(kind).from_data(parse_record(text))
            except NewerFormatError:
                self._unreadable[key] = text  # where the newer version will look for it
                self._tell(NEWER)
            except ValueError:
                self.set_aside(key)
            else:
                self._parsed[key] = text, record
                return record
        return self.read(kind, stand_in(key)) if self.is_unreadable(key) else None

    def forget(self, trouble: Message) -> None:
        """It is over, so it is news again if it comes back."""
        self._reported = [told for told in self._reported if told != trouble]

    def _merge_text(self, key: str, text: str) -> None:
        if entry := entry_in(key, text):
            self.enter(*entry)
        else:
            self.storage.set(key, text)

    def _tell(self, trouble: Message) -> None:
        if trouble not in self._reported:
            self._reported.append(trouble)
            self._report(trouble)
