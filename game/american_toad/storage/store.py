"""Records, each under the key that its schema gives it. What cannot be read is never wiped."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from ..wording import Message
from ..wording.storage import DAMAGED, NEWER, NOT_SAVING
from .backend import Storage
from .buffered import CACHE, BufferedStorage
from .parsing import parse_record
from .quarantine import QUARANTINE, fallback_key, original_key, quarantine_key
from .schema import NewerFormatError, S, Schemas, Stored
from .transaction import Transaction


class Store:
    """`report` hears of each kind of trouble once."""

    def __init__(
        self, backend: Storage, schemas: Schemas, report: Callable[[Message], None] = lambda _: None
    ) -> None:
        self._storage = BufferedStorage(backend, self._tell, self._merge_text)
        self._schemas, self._report = schemas, report
        self._reported: list[Message] = []
        self._parsed: dict[str, tuple[str, Any]] = {}  # the last text and record under each key
        self._unreadable: dict[str, str] = {}  # text that has to stay under its own key

    @property
    def unsaved(self) -> bool:
        """Whether anything would be lost with this tab."""
        return bool(self._storage.waiting)

    def find(self, record: type[S], **key: object) -> S | None:
        """The record whose key has these fields."""
        return self._read(record, self._schemas.of(record).key.format_map(key))

    def every(self, record: type[S], **key: object) -> list[S]:
        """All of a type, or those whose keys begin with these fields."""
        pattern = self._schemas.of(record).key
        for name, value in key.items():
            pattern = pattern.replace(f"{{{name}}}", str(value))
        texts = self._storage.items(pattern.partition("{")[0]).items()
        return [found for name, text in texts if (found := self._parse(record, name, text))]

    def put(self, record: Stored) -> bool:
        """False if that changed nothing."""
        return self._write(self.key_of(record), record)

    def merge(self, record: Stored) -> bool:
        """Merge a record with the one that is here. False if that changed nothing."""
        schema, key = self._schemas.of(type(record)), self.key_of(record)
        here = self._read(schema.record, key)
        merged = record if here is None else schema.merge(here, record)
        if merged is not record and self.key_of(merged) != key:  # both are to be kept
            return self.merge(merged)
        return self._write(key, merged)

    def discard(self, record: Stored) -> None:
        self._remove(self.key_of(record))

    def key_of(self, record: Stored) -> str:
        return self._schemas.of(type(record)).key_of(record)

    def cache(self, name: str, text: str) -> None:
        """Leave text for the page's scripts, if there is space for it."""
        self._storage.set(CACHE + name, text)

    def cached(self, name: str) -> str | None:
        """Text that the page's scripts have left."""
        return self._storage.get(CACHE + name)

    def drop_cached(self, name: str) -> None:
        self._storage.remove(CACHE + name)

    def flush(self) -> None:
        """Try again to store what the browser refused."""
        self._storage.flush()

    def transaction(self) -> tuple["Store", Transaction]:
        """A store whose writes can be taken back, and which raises if one is refused."""
        self.flush()
        transaction = Transaction(self._storage)
        return Store(transaction, self._schemas), transaction

    def texts(self, prefix: str) -> dict[str, str]:
        return self._storage.items(prefix)

    def replace(self, key: str, records: Sequence[Stored]) -> None:
        """Merge records in place of a key's text, which stays until all that waits is stored."""
        for record in records:
            self.merge(record)
        if not self.unsaved:
            self._storage.remove(key)

    def reject(self, key: str, text: str, error: ValueError) -> None:
        """Newer text stays where the newer version will look for it. Damaged text is moved."""
        if isinstance(error, NewerFormatError):
            self._unreadable[key] = text
            self._tell(NEWER)
        else:
            self._quarantine(key)

    def quarantine(self, record: Stored) -> None:
        """For a record that reads well, but turns out to make no sense."""
        if self._read(type(record), key := self.key_of(record)) == record:
            self._quarantine(key)

    def recover(self) -> None:
        """Merge in whatever is in quarantine and can be read now."""
        for key, text in self._storage.items(QUARANTINE).items():
            if record := self._schemas.record_in(original_key(key), text):
                self.merge(record)
                if not self.unsaved and not self._is_unreadable(self.key_of(record)):
                    self._remove(key)

    def export(self) -> Iterator[tuple[str, str, Stored | None]]:
        """Each key but the caches', with its text and, if that can be read, its record."""
        self.flush()
        for key, text in sorted(self._storage.items("").items()):
            if not key.removeprefix(QUARANTINE).startswith(CACHE):
                schema = self._schemas.under(key)
                record = self._parse(schema.record, key, text) if schema else None
                yield key, text, None if self._is_unreadable(key) else record

    def keep_unreadable(self, key: str, text: str) -> bool:
        """Put text in quarantine, beside what is there. False if it is here already."""
        here = self._storage.get(key)
        if text in (here, self._storage.get(original_key(key))):
            return False
        if here is not None:
            return self.keep_unreadable(f"{key}+", text)
        self._storage.set(key, text)
        return True

    def remove_exported(self, texts: dict[str, str]) -> int:
        """Remove these and count them. What has changed since is in no backup, and so it stays."""
        unchanged = [key for key, text in texts.items() if self._storage.get(key) == text]
        for key in unchanged:
            self._remove(key)
        self.flush()
        if not self.unsaved and NOT_SAVING in self._reported:
            self._reported.remove(NOT_SAVING)  # so that it is told if storage fills up again
        return len(unchanged)

    def _read(self, record: type[S], key: str) -> S | None:
        return self._parse(record, key, self._storage.get(key))

    def _parse(self, record: type[S], key: str, text: str | None) -> S | None:
        """The record in the text from under a key or, if that is unreadable, in its fallback."""
        if text is None:
            return None
        found: S
        if (parsed := self._parsed.get(key)) and parsed[0] == text:
            found = parsed[1]
            return found
        if self._unreadable.get(key) != text:
            try:
                found = self._schemas.of(record).from_data(parse_record(text))
            except ValueError as error:
                self.reject(key, text, error)
            else:
                self._parsed[key] = text, found
                return found
        return self._read(record, fallback_key(key)) if self._is_unreadable(key) else None

    def _write(self, key: str, record: Stored) -> bool:
        here = self._read(type(record), key)
        if self._is_unreadable(key):
            return self._write(fallback_key(key), record)
        if record == here:
            return False
        text = self._schemas.of(type(record)).as_text(record)
        self._parsed[key] = text, record
        self._storage.set(key, text)
        return True

    def _remove(self, key: str) -> None:
        self._parsed.pop(key, None)
        self._storage.remove(fallback_key(key) if self._is_unreadable(key) else key)

    def _is_unreadable(self, key: str) -> bool:
        """Whether the text under this key was found to be too new, or damaged and immovable."""
        return key in self._unreadable and self._unreadable[key] == self._storage.get(key)

    def _quarantine(self, key: str) -> None:
        """Move damaged text out of the way, or leave it be if there is no space for that."""
        self._tell(DAMAGED)
        self._parsed.pop(key, None)
        if (text := self._storage.get(key)) is None:
            return
        if self._storage.set_now(quarantine_key(key, text), text):
            self._storage.remove(key)
        else:
            self._unreadable[key] = text

    def _merge_text(self, key: str, text: str) -> None:
        if record := self._schemas.record_in(key, text):
            self.merge(record)
        else:
            self._storage.set(key, text)

    def _tell(self, trouble: Message) -> None:
        if trouble not in self._reported:
            self._reported.append(trouble)
            self._report(trouble)
