"""Everything that a player has stored, as one file. See docs/formats.md."""

import json
from collections.abc import Callable
from typing import Any, NamedTuple

from ..errors import RefusalError, quoted
from ..tasks import Task
from ..wording import Message, storage
from .aside import ASIDE, aside_key, home_of
from .formats import Entry, NewerFormatError, check_present, check_type, check_version
from .kinds import CACHE, DEVICE, as_data, entry_in, kind_of, kind_under
from .parsing import parse_file, parse_record
from .player import Player
from .saves import Save
from .settings import Settings
from .stats import Result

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
    """What waits in memory for room is included."""
    store = player.store
    store.storage.flush()
    lists: dict[type, list[object]] = {Settings: [], Save: [], Result: []}
    aside: dict[str, str] = {}
    other: dict[str, str] = {}
    for key, text in sorted(store.storage.items("").items()):
        kind = kind_under(key)
        if _stays_here(key):
            continue
        if kind is None:
            (aside if key.startswith(ASIDE) else other)[key] = text
        elif not (record := store.parse(kind.record, key, text)) or store.is_unreadable(key):
            aside[aside_key(key, text)] = text
        elif kind.record not in lists:
            other[key] = text
        elif not isinstance(record, Save) or record.begun:
            lists[kind.record].append(as_data(record, kind.unknown_fields(parse_record(text))))
    parts = {
        "settings": next(iter(lists[Settings]), as_data(Settings())),
        "games": lists[Save],
        "results": lists[Result],
        "aside": aside,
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
    for kind, items, entries, fault, step in (
        (Result, data["results"], backup.records, storage.BAD_RESULT, 1),
        (Save, data["games"], backup.games, storage.BAD_GAME, _GAME_WORK),
    ):
        for number, item in enumerate(items, 1):
            entries.append(_entry(kind, item, fault, number))
            progress((done := done + step) / work)
            yield
    for key, text in (data["aside"] | data["other"]).items():
        _add_text(backup, key, text)
        yield
    for name in data.keys() - {"format", "version", *_PARTS}:
        text = json.dumps(data[name])
        backup.texts[aside_key(f"backup.{name}", text)] = text
    return backup


def _stays_here(key: str) -> bool:
    return key.removeprefix(ASIDE).startswith((CACHE, DEVICE))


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
            if key.startswith(ASIDE) != (name == "aside"):
                raise RefusalError(storage.MISPLACED_KEY(key=quoted(key), field=name))


def _entry(kind: type[Any], item: object, fault: Message, number: int = 1) -> Entry:
    try:
        return kind_of(kind).entry(item)
    except RefusalError as error:
        raise _refusal(error, fault, number=number) from None


def _refusal(error: RefusalError, fault: Message, **place: int) -> BackupError:
    if isinstance(error, NewerFormatError):
        return BackupError(storage.NEWER_BACKUP)
    return BackupError(fault(cause=error.message, **place))


def _add_text(backup: Backup, key: str, text: str) -> None:
    if _stays_here(key):
        return
    if entry := entry_in(home_of(key) if key.startswith(ASIDE) else key, text):
        (backup.games if isinstance(entry.record, Save) else backup.records).append(entry)
    else:
        backup.texts[aside_key(key, text) if kind_under(key) else key] = text
