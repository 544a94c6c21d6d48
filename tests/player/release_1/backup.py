"""Everything that a player has stored, as one file. Restoring it merges."""

import json
from typing import Any, NamedTuple

from . import settings
from .errors import quoted
from .formats import VERSION, NewerFormatError, S, as_data, check_version, from_data
from .player import Player
from .saves import Save
from .settings import Settings
from .sitting import Sitting
from .stats import Result
from .store import ASIDE, aside_key, digest

FORMAT = "american-toad-backup"
LARGEST = 20_000_000  # bytes


class BackupError(ValueError):
    """The file cannot be restored. Nothing has changed."""


class Restored(NamedTuple):
    """How much was new."""

    results: int
    games: int
    settings: bool


def write(player: Player) -> str:
    player.read_settings()
    backup = {
        "format": FORMAT,
        "version": VERSION,
        "settings": as_data(player.settings),
        "games": [as_data(save) for save in player.shelf.saves() if save.touched],
        "results": [as_data(result) for result in player.ledger.results()],
    }
    unread = {aside_key(key, text): text for key, text in player.store.untouchable.items()}
    return json.dumps({**backup, "aside": player.store.texts(ASIDE) | unread}) + "\n"


def check_size(size: int) -> None:
    if size > LARGEST:
        raise BackupError(f"That file is too large: a backup is at most {LARGEST // 10**6} MB")


def restore(player: Player, file: bytes) -> Restored:
    """Check the whole file, then merge it in."""
    data = _parse(file)
    results = _records(Result, data.get("results"), "result")
    games = _records(Save, data.get("games"), "game")
    [chosen] = _records(Settings, [data.get("settings")], "settings record")
    aside = data.get("aside")
    if type(aside) is not dict or not all(
        key.startswith(ASIDE) and type(text) is str for key, text in aside.items()
    ):
        raise BackupError("That backup is damaged: its set-aside data is malformed")

    for key in aside.keys() - player.store.texts(ASIDE).keys():
        player.store.write_text(key, aside[key])
    player.read_settings()
    if newer := chosen.changed > player.settings.changed:
        player.store.write(settings.KEY, chosen)
        player.read_settings()
    return Restored(
        sum(map(player.ledger.enter, results)), sum(_merge(player, save) for save in games), newer
    )


def _parse(file: bytes) -> dict[str, Any]:
    check_size(len(file))
    if not file.strip():
        raise BackupError("That file is empty")
    try:
        text = file.decode(json.detect_encoding(file), errors="replace")
        data = json.loads(text, parse_float=_number)
    except json.JSONDecodeError as error:
        if FORMAT in error.doc:
            raise BackupError(_syntax_fault(error)) from None
        data = None
    except (ValueError, RecursionError):
        data = None
    if type(data) is not dict or data.get("format") != FORMAT:
        raise BackupError("That file is not an American Toad backup")
    try:
        check_version(data)
    except NewerFormatError as error:
        raise BackupError(f"That backup cannot be read: {error}. Reload to update") from None
    except ValueError as error:
        raise BackupError(f"That backup is damaged: {error}") from None
    return data


def _number(text: str) -> float:
    """Some tools that reformat JSON write 1 as 1.0, or a moment as 1.8e12."""
    number = float(text)
    return int(number) if number.is_integer() else number


def _syntax_fault(error: json.JSONDecodeError) -> str:
    where = f"line {error.lineno}, column {error.colno}"
    if "}" not in error.doc[error.pos :] and error.msg != "Extra data":
        return f"That backup is cut short at {where}"
    found = error.doc[error.pos :].splitlines()[0]
    return f"That backup is damaged at {where}: {quoted(found)} does not belong there"


def _records(kind: type[S], items: Any, noun: str) -> list[S]:
    if type(items) is not list:
        raise BackupError(f"That backup is damaged: it has no list of {noun}s")
    records = []
    for number, item in enumerate(items, 1):
        try:
            record = from_data(kind, item)
            if isinstance(record, Save):
                Sitting(record)  # replays every move
        except ValueError as error:
            raise BackupError(f"That backup is damaged at {noun} {number}: {error}") from None
        records.append(record)
    return records


def _merge(player: Player, save: Save) -> bool:
    """Add a game unless it is here already. Where the two copies differ, both are kept."""
    for candidate in (save, save._replace(id=digest(save.id + save.game + save.undone))):
        here = player.store.read(Save, candidate.key)
        if here is None:
            player.store.write(candidate.key, candidate)
            return True
        if f"{here.game}.".startswith(f"{save.game}."):
            break
    return False
