"""Everything that a player has stored, as one file. See docs/formats.md."""

import json
from collections.abc import Callable
from typing import Any, NamedTuple

from ..errors import RefusalError, quoted
from ..storage.buffered import CACHE
from ..storage.parsing import parse_file, parse_record
from ..storage.quarantine import QUARANTINE, original_key, quarantine_key
from ..storage.schema import Entry, NewerFormatError, check_present, check_type, check_version
from ..tasks import Task
from ..wording import Message, storage
from .player import Player
from .records.result import Result
from .records.save import Save
from .records.schemas import DEVICE, SCHEMAS
from .records.settings import Settings

FORMAT = "american-toad-backup"
VERSION = 1
LARGEST = 20_000_000  # bytes
_PARTS = {"settings": dict, "games": list, "results": list, "aside": dict, "other": dict}
_GAME_WORK = 200  # a game takes as long to check as about this many results

Progress = Callable[[float], None]  # is told the share of the work that is done


class BackupError(RefusalError):
    """The file cannot be restored. Nothing has changed."""


class Backup(NamedTuple):
    """A file's contents, checked."""

    games: list[Entry]
    records: list[Entry]  # of every other kind that this release knows
    texts: dict[str, str]  # what it cannot read, by key


def write(player: Player) -> str:
    """What waits in memory for space is included."""
    lists: dict[type, list[object]] = {Settings: [], Save: [], Result: []}
    quarantined: dict[str, str] = {}
    other: dict[str, str] = {}
    for key, text, record in player.store.export():
        schema = SCHEMAS.under(key)
        if _stays_here(key):
            continue
        if schema is None:
            (quarantined if key.startswith(QUARANTINE) else other)[key] = text
        elif record is None:
            quarantined[quarantine_key(key, text)] = text
        elif schema.record not in lists:
            other[key] = text
        elif not isinstance(record, Save) or record.begun:
            unknown = schema.unknown_fields(parse_record(text))
            lists[schema.record].append(schema.as_data(record, unknown))
    parts = {
        "settings": next(iter(lists[Settings]), SCHEMAS.of(Settings).as_data(Settings())),
        "games": lists[Save],
        "results": lists[Result],
        "aside": quarantined,
        "other": other,
    }
    return json.dumps({"format": FORMAT, "version": VERSION, **parts}) + "\n"


def check_size(size: int) -> None:
    if size > LARGEST:
        raise BackupError(storage.TOO_LARGE(most=LARGEST // 10**6))


def read(file: bytes, progress: Progress = lambda _: None) -> Task[Backup]:
    """Check the whole file, down to every move."""
    data = _parse(file)
    backup = Backup([], [_entry(Settings, data["settings"], storage.BAD_SETTINGS)], {})
    work, done = len(data["results"]) + _GAME_WORK * len(data["games"]), 0
    for record, items, entries, fault, step in (
        (Result, data["results"], backup.records, storage.BAD_RESULT, 1),
        (Save, data["games"], backup.games, storage.BAD_GAME, _GAME_WORK),
    ):
        for number, item in enumerate(items, 1):
            entries.append(_entry(record, item, fault, number))
            progress((done := done + step) / work)
            yield
    for key, text in (data["aside"] | data["other"]).items():
        _add_text(backup, key, text)
        yield
    for name in data.keys() - {"format", "version", *_PARTS}:
        text = json.dumps(data[name])
        backup.texts[quarantine_key(f"backup.{name}", text)] = text
    return backup


def _stays_here(key: str) -> bool:
    return key.removeprefix(QUARANTINE).startswith((CACHE, DEVICE))


def _parse(file: bytes) -> dict[str, Any]:
    check_size(len(file))
    letters = file.replace(b"\0", b"")  # as they are in UTF-16 and UTF-32 too
    if not letters.strip():
        raise BackupError(storage.EMPTY)
    try:
        data = parse_file(file)
    except RefusalError as error:
        named = FORMAT.encode() in letters or error.message.kind == storage.TOO_DEEP.kind
        raise BackupError(error.message if named else storage.NOT_A_BACKUP) from None
    if type(data) is not dict or data.get("format") != FORMAT:
        raise BackupError(storage.NOT_A_BACKUP)
    data = {"aside": {}, "other": {}} | data
    try:
        _check_parts(data)
    except RefusalError as error:
        raise _refusal(error, storage.BAD_BACKUP) from None
    return data


def _check_parts(data: dict[str, Any]) -> None:
    check_version(data, VERSION)
    check_present(data, *_PARTS)
    for name, wanted in _PARTS.items():
        check_type(name, data[name], wanted)
    for name in ("aside", "other"):
        for key, text in data[name].items():
            check_type(quoted(key)[1:-1], text, str)
            if key.startswith(QUARANTINE) != (name == "aside"):
                raise RefusalError(storage.MISPLACED_KEY(key=quoted(key), field=name))


def _entry(record: type[Any], item: object, fault: Message, number: int = 1) -> Entry:
    try:
        return SCHEMAS.of(record).entry(item)
    except RefusalError as error:
        raise _refusal(error, fault, number=number) from None


def _refusal(error: RefusalError, fault: Message, **place: int) -> BackupError:
    if isinstance(error, NewerFormatError):
        return BackupError(storage.NEWER_BACKUP)
    return BackupError(fault(cause=error.message, **place))


def _add_text(backup: Backup, key: str, text: str) -> None:
    if _stays_here(key):
        return
    if entry := SCHEMAS.entry_in(original_key(key) if key.startswith(QUARANTINE) else key, text):
        (backup.games if isinstance(entry.record, Save) else backup.records).append(entry)
    else:
        backup.texts[quarantine_key(key, text) if SCHEMAS.under(key) else key] = text
