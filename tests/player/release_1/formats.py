"""Stored records are flat JSON objects with a format version. See docs/formats.md."""

import json
from collections.abc import Callable
from functools import cache
from operator import itemgetter
from typing import Any, Protocol, TypeVar

from .errors import wrong_value

VERSION = 1
_TYPE_NAMES = {str: "text", int: "a whole number", bool: "true or false"}


class Stored(Protocol):
    """A named tuple whose defaults give the type of each field."""

    def _asdict(self) -> dict[str, Any]: ...

    def check(self) -> None:
        """Raise ValueError if a value makes no sense."""


S = TypeVar("S", bound=Stored)


class NewerFormatError(ValueError):
    """The data was written by a later version of the game."""


def as_data(record: Stored) -> dict[str, Any]:
    return {"version": VERSION, **record._asdict()}


def as_text(record: Stored) -> str:
    return json.dumps(as_data(record), separators=(",", ":"))


def check_version(data: Any) -> None:
    version = data.get("version") if type(data) is dict else None
    if version is None:
        raise ValueError("it has no format version")
    if type(version) is not int or version < 1:
        raise wrong_value("version", version, "a whole number from 1")
    if version > VERSION:
        raise NewerFormatError("it comes from a newer version of the game")


def from_data(kind: type[S], data: Any) -> S:
    """Build a record from parsed JSON, or raise ValueError with the cause."""
    check_version(data)
    pick, types = _layout(kind)
    try:
        values = pick(data)
    except KeyError as missing:
        raise ValueError(f'it lacks "{missing.args[0]}"') from None
    if tuple(map(type, values)) != types:
        for name, value, wanted in zip(kind()._asdict(), values, types, strict=True):
            if type(value) is not wanted:
                raise wrong_value(name, value, _TYPE_NAMES[wanted])
    record = kind(*values)
    record.check()
    return record


@cache
def _layout(kind: type[Stored]) -> tuple[Callable[[Any], Any], tuple[type, ...]]:
    defaults = kind()._asdict()
    return itemgetter(*defaults), tuple(map(type, defaults.values()))
