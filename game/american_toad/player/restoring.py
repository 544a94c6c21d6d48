"""Merging a backup into what is here: all of it, or none."""

from collections import Counter
from typing import NamedTuple

from ..tasks import Task, run
from ..wording import storage
from .aside import ASIDE, aside_key, digest, home_of
from .backup import Backup, BackupError, Progress
from .formats import Entry
from .journal import Journal, RefusedWriteError
from .kinds import CACHE
from .player import Player
from .saves import Save
from .settings import Settings
from .shelf import backdated, surplus
from .stats import Result
from .store import Store

SPARE = 50_000  # characters that a restore must leave free, for the games that follow it
_PROBE = CACHE + "spare"


class Dropped(NamedTuple):
    """Games that the shelf has no place for, once the two sets are one."""

    here: int
    in_backup: int


class Restored(NamedTuple):
    """How much was new."""

    results: int
    games: int
    settings: bool
    others: int  # records of other kinds, known or not
    aside: int  # texts that cannot be read, or cannot be merged
    left_out: int  # games that are too old for the shelf


class _Shelving(NamedTuple):
    written: list[Entry]
    removed: list[Save]
    left_out: int


def dropped(player: Player, backup: Backup) -> Dropped:
    """What a restore would cost. It changes nothing."""
    plan = _shelving(player.shelf.saves(), backup.games, player.now())
    return Dropped(sum(save.begun for save in plan.removed), plan.left_out if plan.written else 0)


def restore(player: Player, backup: Backup, progress: Progress = lambda _: None) -> Task[Restored]:
    """If it does not fit, or the task is dropped, storage is put back as it was."""
    player.store.storage.flush()
    journal = Journal(player.store.storage)
    try:
        restored = yield from _merge(player, Store(journal, lambda _: None), backup, progress)
        if journal.changes or player.store.unsaved:
            journal.set(_PROBE, " " * SPARE)
            journal.remove(_PROBE)
    except RefusedWriteError as error:
        yield from journal.undo()
        blocked = isinstance(error.__cause__, PermissionError)
        raise BackupError(storage.NO_STORAGE if blocked else storage.NO_ROOM) from None
    except GeneratorExit:
        run(journal.undo())
        raise
    player.store.storage.flush()
    player.read_settings()
    return restored


def _merge(player: Player, store: Store, backup: Backup, progress: Progress) -> Task[Restored]:
    plan = _shelving(store.every(Save), backup.games, player.now())
    for save in plan.removed:
        store.discard(save)
    games = sum(store.write(save.key, save, unknown) for save, unknown in plan.written)
    chosen = (store.find(Settings) or Settings()).changed
    new: Counter[type] = Counter()
    for number, entry in enumerate(backup.records):
        progress(number / len(backup.records))
        yield
        new[type(entry.record)] += store.enter(*entry)
    results = new.pop(Result, 0)
    del new[Settings]  # the defaults are no news
    keys = []
    for key, text in backup.texts.items():
        yield
        keys += _keep(store, key, text)
    aside = sum(key.startswith(ASIDE) for key in keys)
    settings = (store.find(Settings) or Settings()).changed != chosen
    others = new.total() + len(keys) - aside
    return Restored(results, games, settings, others, aside, plan.left_out)


def _keep(store: Store, key: str, text: str) -> list[str]:
    """Store text that cannot be read, and so cannot be merged. Return its key if it is new."""
    here = store.storage.get(key)
    if here == text or (key.startswith(ASIDE) and store.storage.get(home_of(key)) == text):
        return []
    if here is None:
        store.storage.set(key, text)
        return [key]
    return _keep(store, f"{key}+" if key.startswith(ASIDE) else aside_key(key, text), text)


def _shelving(here: list[Save], games: list[Entry], now: int) -> _Shelving:
    unknown = {(save.id, save.game): fields for save, fields in games}
    # The file's own surplus goes first. Were it backdated, a second restore would rank it anew.
    too_many = set(surplus(save for save, _ in games))
    arriving = backdated((save for save, _ in games if save not in too_many), now)
    shelf = {save.id: save for save in here}
    changed: dict[str, Entry] = {}
    for save in sorted(arriving):
        merged, fields = _merged(shelf, save), unknown[save.id, save.game]
        if fields or merged != shelf.get(merged.id):
            shelf[merged.id] = merged
            changed[merged.id] = Entry(merged, fields)
    gone = {save.id for save in surplus(shelf.values())}
    removed = [save for save in here if save.id in gone]
    left_out = len(too_many) + len(gone) - len(removed)
    written = [entry for entry in changed.values() if entry.record.id not in gone]
    return _Shelving(written, removed if written else [], left_out)


def _merged(shelf: dict[str, Save], save: Save) -> Save:
    """The game as the shelf should have it, under the id of its earlier copy if there is one."""
    family = save.family
    parted = digest(save.id + save.game + save.undone)  # the id that release 1.0 gave a copy
    ids = (save.id, parted)
    kin = [here for name, here in shelf.items() if name in ids or name.startswith(family)]
    for here in sorted(kin, key=lambda here: (not here.same_play(save), here.id != save.id)):
        if here.covers(save) or save.covers(here):
            return here.merged(save)
    while save.id in shelf:
        save = shelf[save.id].merged(save)
    return save
