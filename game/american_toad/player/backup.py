"""Everything that a player has stored, as one file. See docs/formats.md."""

import json
from collections.abc import Callable
from typing import Any, NamedTuple

from ..errors import RefusalError, quoted
from ..storage.buffered import CACHE
from ..storage.parsing import parse_file, parse_record
from ..storage.quarantine import QUARANTINE, original_key, quarantine_key
from ..storage.schema import (
    NewerFormatError,
    Schema,
    Stored,
    check_present,
    check_type,
    check_version,
)
from ..tasks import Task
from ..wording import Message, storage
from .migration import FORMAT_1, Result, upgraded
from .player import Player
from .records.outcome import Outcome
from .records.save import Save
from .records.schemas import DEVICE, SCHEMAS
from .records.settings import Settings
from .saved_games import newest_first

FORMAT = "american-toad-backup"
VERSION = 2
LARGEST = 20_000_000  # bytes
_PARTS = {
    "settings": dict,
    "games": list,
    "results": list,
    "aside": dict,
    "other": dict,
    "table": list,
}
_GAME_WORK = 200  # a game takes as long to check as about this many results

Progress = Callable[[float], None]  # is told the share of the work that is done


class BackupError(RefusalError):
    """The file cannot be restored. Nothing has changed."""


class Backup(NamedTuple):
    """A file's contents, checked."""

    games: list[Save]
    records: list[Stored]  # the settings and the outcomes
    unreadable: dict[str, str]  # texts, by their keys in quarantine
    table: list[Save]  # the deal that was being played, and any puzzle in front of it


def write(player: Player) -> str:
    """What waits in memory for space is included."""
    lists: dict[type, list[object]] = {Settings: [], Save: [], Outcome: []}
    unreadable: dict[str, str] = {}
    for key, text, record in player.store.export():
        if _stays_here(key):
            continue
        if record is None:
            unreadable[_quarantined(key, text)] = text
        elif not isinstance(record, Save) or record.begun:
            lists[type(record)].append(SCHEMAS.of(type(record)).as_data(record))
    table = (
        [player.own_deal, player.active.save if player.active.puzzle else None]
        if player.has_game
        else []
    )
    parts = {
        "settings": next(iter(lists[Settings]), SCHEMAS.of(Settings).as_data(Settings())),
        "games": lists[Save],
        "results": lists[Outcome],
        "aside": unreadable,
        "table": [save.id for save in table if save and save.begun],
    }
    return json.dumps({"format": FORMAT, "version": VERSION, **parts}) + "\n"


def check_size(size: int) -> None:
    if size > LARGEST:
        raise BackupError(storage.TOO_LARGE(most=LARGEST // 10**6))


def read(file: bytes, progress: Progress = lambda _: None) -> Task[Backup]:
    """Check the whole file, down to every move."""
    data = _parse(file)
    found = [_record(SCHEMAS.of(Settings), data["settings"], storage.BAD_SETTINGS)]
    results = FORMAT_1.of(Result) if data["version"] == 1 else SCHEMAS.of(Outcome)
    work, done = len(data["results"]) + _GAME_WORK * len(data["games"]), 0
    for schema, items, fault, step in (
        (results, data["results"], storage.BAD_RESULT, 1),
        (SCHEMAS.of(Save), data["games"], storage.BAD_GAME, _GAME_WORK),
    ):
        for number, item in enumerate(items, 1):
            found.append(_record(schema, item, fault, number=number))
            progress((done := done + step) / work)
            yield
    unreadable = {}
    for key, text in (data["other"] | data["aside"]).items():
        if not _stays_here(key):
            if record := _record_in(key, text):
                found.append(record)
            else:
                unreadable[_quarantined(key, text)] = text
        yield
    records = [record for new in upgraded(dict(enumerate(found))).values() for record in new]
    games = [record for record in records if isinstance(record, Save)]
    others = [record for record in records if not isinstance(record, Save)]
    return Backup(games, others, unreadable, _table(games, data["table"]))


def _table(games: list[Save], ids: list[object] | None) -> list[Save]:
    """Version 1 does not say, and the newest deal is the likeliest."""
    if ids is None:
        return newest_first(save for save in games if save.kind == "deal" and not save.embed)[:1]
    return [save for name in ids[:2] for save in games if save.id == name]


def _quarantined(key: str, text: str) -> str:
    return key if key.startswith(QUARANTINE) else quarantine_key(key, text)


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
    data = {"aside": {}, "other": {}, "table": None} | data
    try:
        _check_parts(data)
    except RefusalError as error:
        raise _refusal(error, storage.BAD_BACKUP) from None
    return data


def _check_parts(data: dict[str, Any]) -> None:
    check_version(data, VERSION)
    check_present(data, *_PARTS)
    for name, wanted in _PARTS.items():
        if name != "table" or data[name] is not None:
            check_type(name, data[name], wanted)
    for name in ("aside", "other"):
        for key, text in data[name].items():
            check_type(quoted(key)[1:-1], text, str)
            if key.startswith(QUARANTINE) != (name == "aside"):
                raise RefusalError(storage.MISPLACED_KEY(key=quoted(key), field=name))


def _record(schema: Schema[Any], item: object, fault: Message, **place: object) -> Any:
    try:
        return schema.verified(item)
    except RefusalError as error:
        raise _refusal(error, fault, **place) from None


def _record_in(key: str, text: str) -> Any:
    """None for text that is to stay in quarantine."""
    if key.startswith(QUARANTINE):
        key = original_key(key)
        return SCHEMAS.record_in(key, text) or FORMAT_1.record_in(key, text)
    if not (schema := FORMAT_1.under(key)):
        return SCHEMAS.record_in(key, text)  # an earlier release's tab backs these up unread
    try:
        item = parse_record(text)
    except ValueError:
        item = text
    return _record(schema, item, storage.BAD_RECORD, key=quoted(key))


def _refusal(error: RefusalError, fault: Message, **place: object) -> BackupError:
    if isinstance(error, NewerFormatError):
        return BackupError(storage.NEWER_BACKUP)
    return BackupError(fault(cause=error.message, **place))
