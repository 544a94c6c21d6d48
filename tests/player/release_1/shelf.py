"""The saved games, shared by every tab and embed of one copy of the site."""

from collections import Counter
from collections.abc import Callable

from .saves import Save, new_id
from .sitting import Sitting
from .store import Store

# How many of each kind are kept, newest first.
KEPT = {"untouched": 20, "finished": 50, "unfinished": 200}


class Shelf:
    """`tab` holds this tab's own copy, so that a reload never shows another tab's play."""

    def __init__(self, store: Store, tab: Store) -> None:
        self._store = store
        self._tab = tab

    def saves(self) -> list[Save]:
        """Newest first."""
        return sorted(self._store.read_all(Save, "game:"), key=lambda save: -save.saved)

    def in_this_tab(self, seat: str) -> Save | None:
        return self._tab.read(Save, f"seat:{seat}")

    def take(self, save: Save) -> Sitting | None:
        """Resume a save, unless its moves turn out not to play."""
        try:
            return Sitting(save)
        except ValueError:
            if self._store.read(Save, save.key) == save:
                self._store.set_aside(save.key)
            return None

    def newest(self, wanted: Callable[[Save], bool]) -> Sitting | None:
        return next(filter(None, map(self.take, filter(wanted, self.saves()))), None)

    def unfinished(self, wanted: Callable[[Save], bool]) -> Sitting | None:
        """The latest such game, unless it is over: those before it were given up."""
        sitting = self.newest(wanted)
        return sitting if sitting and sitting.save.status == "playing" else None

    def put(self, save: Save, before: Save) -> Save:
        """Store a game that was `before` when this tab last saw it, and return it as stored.

        If another tab has played on since, or it has moved seat, the two part ways.
        """
        stored = self._store.read(Save, save.key)
        contested = stored is not None and not stored.same_play(before)
        if stored and (stored.seat != save.seat or (contested and not save.same_play(before))):
            save, contested = save._replace(id=new_id()), False
        if not contested:
            self._store.write(save.key, save)
        self._tab.write(f"seat:{save.seat}", save)
        return save

    def prune(self) -> None:
        seen: Counter[str] = Counter()
        for save in self.saves():
            kind = "unfinished" if save.status == "playing" else "finished"
            kind = kind if save.touched else "untouched"
            seen[kind] += 1
            if seen[kind] > KEPT[kind]:
                self._store.remove(save.key)
