"""Every kind of record. A line in `KINDS` is all that a new one needs: see docs/formats.md."""

import json
from typing import Any, Protocol, TypeVar

from . import settings
from .attempts import Attempt
from .days import Day
from .device import Device
from .formats import Data, Entry, Kind, S, Stored
from .grades import Grades
from .language import ChosenLanguage
from .parsing import parse_record
from .saves import Save
from .settings import Settings
from .stats import Result

# The key says what stays out of backups, so that a release need not know the kind to know that.
DEVICE = "device:"  # true of this browser alone
CACHE = "cache:"  # can be made again, and is dropped when room runs out


class _Chosen(Protocol):
    @property
    def changed(self) -> int: ...


C = TypeVar("C", bound=_Chosen)


def changed_last(here: C, other: C) -> C:
    """A merge for choices. Set their `changed` with `moment_after`."""
    return other if other.changed > here.changed else here


def first_come(here: S, other: S) -> S:
    """A merge for facts that never change."""
    return here


KINDS: list[Kind[Any]] = [
    Kind(Result, "result:{rules}:{deal}", Result.merged, required=("started", "won")),
    Kind(Save, "game:{id}", Save.merged, required=("game", "touched"), verify=Save.verify),
    Kind(Settings, settings.KEY, changed_last),
    Kind(ChosenLanguage, "language", changed_last),
    Kind(Attempt, "puzzle:{rules}:{number}", Attempt.merged),
    Kind(Day, "day:{day}", Day.merged),
    Kind(Grades, CACHE + "grades:{rules}", Grades.merged),
    Kind(Device, DEVICE + "keeping", Device.merged),
]


def kind_of(record: type[S]) -> Kind[S]:
    for kind in KINDS:
        if kind.record is record:
            return kind
    raise LookupError(f"{record.__name__} is not in KINDS")


def kind_under(key: str) -> Kind[Any] | None:
    """None if the key is a later release's."""
    return next((kind for kind in KINDS if kind.owns(key)), None)


def key_of(record: Stored) -> str:
    return kind_of(type(record)).key_of(record)


def as_data(record: Stored, unknown: Data | None = None) -> Data:
    return {"version": kind_of(type(record)).version, **record._asdict(), **(unknown or {})}


def as_text(record: Stored, unknown: Data | None = None) -> str:
    return json.dumps(as_data(record, unknown), separators=(",", ":"))


def entry_in(key: str, text: str) -> Entry | None:
    """What text from under a key says, if this release can read it."""
    kind = kind_under(key)
    try:
        return kind.entry(parse_record(text)) if kind else None
    except ValueError:
        return None
