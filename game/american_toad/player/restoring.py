"""Merging a backup into what is here: all of it, or none."""

from collections import Counter
from typing import NamedTuple

from ..storage.buffered import CACHE
from ..storage.quarantine import QUARANTINE, digest
from ..storage.schema import Entry
from ..storage.store import Store
from ..storage.transaction import RefusedWriteError
from ..tasks import Task, run
from ..wording import storage
from .backup import Backup, BackupError, Progress
from .player import Player
from .records.result import Result
from .records.save import Save
from .records.settings import Settings
from .saved_games import backdated, surplus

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
    others: int  # records of other kinds, known or not
    quarantined: int  # texts that cannot be read, or cannot be merged
    left_out: int  # games that are too old to be kept


class _Plan(NamedTuple):
    written: list[Entry]
    removed: list[Save]
    left_out: int


def dropped(player: Player, backup: Backup) -> Dropped:
    """What a restore would cost. It changes nothing."""
    plan = _plan(player.saved_games.saves(), backup.games, player.now())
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
    plan = _plan(store.every(Save), backup.games, player.now())
    for save in plan.removed:
        store.discard(save)
    games = sum(store.put(save, unknown) for save, unknown in plan.written)
    chosen = (store.find(Settings) or Settings()).changed
    new: Counter[type] = Counter()
    for number, entry in enumerate(backup.records):
        progress(number / len(backup.records))
        yield
        new[type(entry.record)] += store.merge(*entry)
    results = new.pop(Result, 0)
    del new[Settings]  # the defaults do not count as restored
    keys = []
    for key, text in backup.texts.items():
        yield
        keys.append(store.keep_unreadable(key, text))
    added = list(filter(None, keys))
    quarantined = sum(key.startswith(QUARANTINE) for key in added)
    settings = (store.find(Settings) or Settings()).changed != chosen
    others = new.total() + len(added) - quarantined
    return Restored(results, games, settings, others, quarantined, plan.left_out)


def _plan(here: list[Save], games: list[Entry], now: int) -> _Plan:
    unknown = {(save.id, save.game): fields for save, fields in games}
    # The file's own surplus goes first. Were it backdated, a second restore would rank it anew.
    too_many = set(surplus(save for save, _ in games))
    arriving = backdated((save for save, _ in games if save not in too_many), now)
    by_id = {save.id: save for save in here}
    changed: dict[str, Entry] = {}
    for save in sorted(arriving):
        merged, fields = _merged(by_id, save), unknown[save.id, save.game]
        if fields or merged != by_id.get(merged.id):
            by_id[merged.id] = merged
            changed[merged.id] = Entry(merged, fields)
    gone = {save.id for save in surplus(by_id.values())}
    removed = [save for save in here if save.id in gone]
    left_out = len(too_many) + len(gone) - len(removed)
    written = [entry for entry in changed.values() if entry.record.id not in gone]
    return _Plan(written, removed if written else [], left_out)


def _merged(by_id: dict[str, Save], save: Save) -> Save:
    """The game as it should be saved, under the id of its earlier copy if there is one."""
    id_prefix = save.id_prefix
    earlier_id = digest(save.id + save.game + save.undone)  # the id that release 1.0 gave a copy
    ids = (save.id, earlier_id)
    related = [here for name, here in by_id.items() if name in ids or name.startswith(id_prefix)]
    for here in sorted(related, key=lambda here: (not here.same_play(save), here.id != save.id)):
        if here.covers(save) or save.covers(here):
            return here.merged(save)
    while save.id in by_id:
        save = by_id[save.id].merged(save)
    return save
