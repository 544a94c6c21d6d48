"""Merging a backup into what is here: all of it, or none."""

from typing import NamedTuple

from ..storage.buffered import CACHE
from ..storage.store import Store
from ..storage.transaction import RefusedWriteError
from ..tasks import Task, run
from ..wording import storage
from .backup import Backup, BackupError, Progress
from .days import counted
from .player import Player
from .records.outcome import Outcome
from .records.save import Save
from .records.settings import NAMES, Settings
from .saved_games import backdated, merged_into, surplus

SPARE = 50_000  # characters that a restore must leave free, for the games that follow it
_PROBE = CACHE + "spare"


class Dropped(NamedTuple):
    """Games that are past the limits, once the two sets are one."""

    here: int
    in_backup: int


class Restored(NamedTuple):
    """How much was new."""

    results: int
    games: int
    settings: bool
    puzzles: int
    days: int  # of the daily streak
    quarantined: int  # texts that cannot be read
    left_out: int  # games that are too old to be kept


class _Plan(NamedTuple):
    written: list[Save]
    removed: list[Save]
    left_out: int


def dropped(player: Player, backup: Backup) -> Dropped:
    """What a restore would cost. It changes nothing."""
    plan = _plan(player.saved_games.saves(), backup.games, player.clock.now())
    return Dropped(sum(save.begun for save in plan.removed), plan.left_out if plan.written else 0)


def restore(player: Player, backup: Backup, progress: Progress = lambda _: None) -> Task[Restored]:
    """If it does not fit, or the task is dropped, storage is put back as it was."""
    store, transaction = player.store.transaction()
    try:
        restored = yield from _merge(player, store, backup, progress)
        if transaction.changes or player.store.unsaved:
            transaction.set(_PROBE, " " * SPARE)
            transaction.remove(_PROBE)
    except RefusedWriteError as error:
        yield from transaction.undo()
        blocked = isinstance(error.__cause__, PermissionError)
        raise BackupError(storage.NO_STORAGE if blocked else storage.NO_SPACE) from None
    except GeneratorExit:
        run(transaction.undo())
        raise
    player.store.flush()
    player.read_settings()
    return restored


def _merge(player: Player, store: Store, backup: Backup, progress: Progress) -> Task[Restored]:
    plan = _plan(store.every(Save), backup.games, player.clock.now())
    for save in plan.removed:
        store.discard(save)
    games = [save for save in plan.written if store.put(save)]
    settings, days = _choices(store), len(counted(store.every(Outcome), player.clock))
    changed = {save.outcome().game for save in games if save.kind != "deal"}
    for number, record in enumerate(backup.records):
        progress(number / len(backup.records))
        yield
        if store.merge(record) and isinstance(record, Outcome):
            changed.add(record.game)
    quarantined = 0
    for key, text in backup.unreadable.items():
        yield
        quarantined += store.keep_unreadable(key, text)
    kinds = [kind for _, kind, _ in changed]
    return Restored(
        results=kinds.count("deal"),
        games=sum(save.kind == "deal" for save in games),
        settings=_choices(store) != settings,
        puzzles=kinds.count("puzzle") + kinds.count("own"),
        days=len(counted(store.every(Outcome), player.clock)) - days,
        quarantined=quarantined,
        left_out=plan.left_out,
    )


def _choices(store: Store) -> list[object]:
    settings = store.find(Settings) or Settings()
    return [getattr(settings, name) for name in NAMES if name != "tips_seen"]


def _plan(here: list[Save], games: list[Save], now: int) -> _Plan:
    # The file's own surplus goes first. Were it backdated, a second restore would rank it anew.
    too_many = set(surplus(games))
    by_id = {save.id: save for save in here}
    changed: dict[str, Save] = {}
    for save in sorted(backdated((save for save in games if save not in too_many), now)):
        merged = merged_into(by_id, save)
        if merged != by_id.get(merged.id):
            by_id[merged.id] = changed[merged.id] = merged
    gone = {save.id for save in surplus(by_id.values())}
    removed = [save for save in here if save.id in gone]
    left_out = len(too_many) + len(gone) - len(removed)
    written = [save for save in changed.values() if save.id not in gone]
    return _Plan(written, removed if written else [], left_out)
