"""Stored records are flat JSON objects with a format version. See docs/formats.md."""

import json
from collections.abc import Callable, Collection, Iterator, Mapping
from operator import itemgetter
from typing import Any, Generic, Protocol, TypeVar

from ..errors import RefusalError, quoted
from ..wording import Message, storage
from .parsing import parse_record

LAST_MOMENT = 10**13  # in the year 2286
_TYPE_FAULTS = {
    str: storage.NOT_TEXT,
    int: storage.NOT_WHOLE,
    bool: storage.NOT_TRUE_OR_FALSE,
    list: storage.NOT_A_LIST,
    dict: storage.NOT_AN_OBJECT,
}

Data = Mapping[str, Any]


class Stored(Protocol):
    """A named tuple whose defaults give the type of each field: text, integer or boolean."""

    def _asdict(self) -> dict[str, Any]: ...

    def check(self) -> None:
        """Raise `wrong_value` if a value makes no sense."""


S = TypeVar("S", bound=Stored)


class NewerFormatError(RefusalError):
    """The data was written by a later version of the game."""


class Schema(Generic[S]):
    """How one type of record is stored, backed up and restored.

    `key` names the fields that tell one record from another, as in "game:{id}".
    Only the `required` ones are sure to be written: any other that is missing has its default,
    so a record of an earlier `version` reads as it is, unless there is an `upgrade` for its data.
    `merge` makes one record of the one that is here and another, and must change nothing
    the second time. `verify` is a check too slow for every read, made of what comes from outside.
    """

    def __init__(
        self,
        record: type[S],
        key: str,
        merge: Callable[[S, S], S],
        *,
        version: int = 1,
        upgrade: Callable[[Data], Data] = lambda data: data,
        required: Collection[str] = (),
        verify: Callable[[S], object] = lambda _: None,
    ) -> None:
        self.record, self.key, self.merge = record, key, merge
        self.version, self._upgrade, self._verify = version, upgrade, verify
        self.prefix = key.partition("{")[0]
        self._required = required
        self._defaults = {"version": version, **record()._asdict()}
        self._pick = itemgetter(*self._defaults)
        self._types = tuple(map(type, self._defaults.values()))

    def owns(self, key: str) -> bool:
        return key == self.key if self.prefix == self.key else key.startswith(self.prefix)

    def key_of(self, record: S) -> str:
        return self.key.format_map(record._asdict())

    def from_data(self, data: Any) -> S:
        """Build a record from parsed JSON, or raise a RefusalError with the cause."""
        check_version(data, self.version)
        if data["version"] < self.version:
            data = self._upgrade(data)
        check_present(data, *self._required)
        values = self._pick(self._defaults | data)
        if tuple(map(type, values)) != self._types:
            for name, value, wanted in zip(self._defaults, values, self._types, strict=True):
                check_type(name, value, wanted)
        record = self.record(*values[1:])
        record.check()
        return record

    def verified(self, data: Any) -> S:
        record = self.from_data(data)
        self._verify(record)
        return record

    def as_data(self, record: S) -> Data:
        fields = record._asdict()
        return {"version": self.version} | {
            name: value
            for name, value in fields.items()
            if name in self._required or value != self._defaults[name]
        }

    def as_text(self, record: S) -> str:
        return json.dumps(self.as_data(record), separators=(",", ":"))


class Schemas:
    """All the types of record in one storage."""

    def __init__(self, *schemas: Schema[Any]) -> None:
        self._by_record = {schema.record: schema for schema in schemas}

    def __iter__(self) -> Iterator[Schema[Any]]:
        return iter(self._by_record.values())

    def of(self, record: type[S]) -> Schema[S]:
        return self._by_record[record]

    def under(self, key: str) -> Schema[Any] | None:
        """None if the key is another release's."""
        return next((schema for schema in self if schema.owns(key)), None)

    def record_in(self, key: str, text: str) -> Any:
        """What text from under a key says, or None if it cannot be read."""
        schema = self.under(key)
        try:
            return schema.verified(parse_record(text)) if schema else None
        except ValueError:
            return None


def wrong_value(field: str, value: object, fault: Message) -> RefusalError:
    """`fault` is a sentence with a place for the field and one for the value."""
    return RefusalError(fault(field=field, value=_shown(value), **fault.arguments))


def check_version(data: Any, newest: int) -> None:
    if type(data) is not dict:
        raise RefusalError(storage.NOT_A_RECORD(value=_shown(data)))
    version = data.get("version")
    if type(version) is not int or version < 1:
        check_present(data, "version")
        raise wrong_value("version", version, storage.NOT_A_VERSION)
    if version > newest:
        raise NewerFormatError(storage.NEWER_FORMAT)


def check_present(data: Data, *fields: str) -> None:
    for field in fields:
        if field not in data:
            raise RefusalError(storage.LACKS_FIELD(field=field))


def check_type(field: str, value: object, wanted: type) -> None:
    if type(value) is not wanted:
        raise wrong_value(field, value, _TYPE_FAULTS[wanted])


def check_numbers(record: object, *fields: str) -> None:
    for field in fields:
        if not 0 <= getattr(record, field) <= LAST_MOMENT:
            raise wrong_value(field, getattr(record, field), storage.OUT_OF_RANGE)


def check_choice(record: object, field: str, choices: Collection[str]) -> None:
    if (value := getattr(record, field)) not in choices:
        raise wrong_value(field, value, storage.NOT_A_CHOICE(choices=", ".join(choices)))


def moment_after(now: int, *earlier: int) -> int:
    """Now, or just after the earlier moments if a clock that was fast put them in the future."""
    return min(max([now, *(moment + 1 for moment in earlier)]), LAST_MOMENT)


def _shown(value: object) -> Message | str:
    """The value as JSON spells it."""
    if isinstance(value, list | dict):
        return storage.A_LIST if isinstance(value, list) else storage.AN_OBJECT
    return quoted(value) if isinstance(value, str) else quoted(json.dumps(value))[1:-1]
