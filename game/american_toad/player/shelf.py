"""The saved games, shared by every tab and embed of one copy of the site."""

from collections import Counter
from collections.abc import Callable, Iterable
from operator import attrgetter

from .formats import LAST_MOMENT
from .saves import Save, new_id
from .sitting import Sitting
from .store import Store

# How many of each kind are kept, newest first.
KEPT = {"untouched": 20, "finished": 50, "unfinished": 200}


def newest_first(saves: Iterable[Save]) -> list[Save]:
    return sorted(saves, key=attrgetter("saved", "id"), reverse=True)


def surplus(saves: Iterable[Save]) -> list[Save]:
    """Those that a shelf has no place for."""
    seen: Counter[str] = Counter()
    over = []
    for save in newest_first(saves):
        kind = "unfinished" if save.status == "playing" else "finished"
        kind = kind if save.begun else "untouched"
        seen[kind] += 1
        if seen[kind] > KEPT[kind]:
            over.append(save)
    return over


def backdated(saves: Iterable[Save], moment: int) -> list[Save]:
    """The same games in the same order, and none saved as late as `moment`.

    A later moment comes from a clock that was fast, and would outrank all play until then.
    """
    dated = []
    for save in newest_first(saves):
        moment = max(moment - 1, 0)
        dated.append(save._replace(saved=moment) if save.saved > moment else save)
    return dated


class Shelf:
    """`tab` holds this tab's own copy, so that a reload never shows another tab's play."""

    def __init__(self, store: Store, tab: Store) -> None:
        self._store = store
        self._tab = tab
        self._latest = LAST_MOMENT  # no game is known to have been saved later

    def saves(self) -> list[Save]:
        """Newest first."""
        saves = newest_first(self._store.every(Save))
        self._latest = saves[0].saved if saves else 0
        return saves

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

        If another tab has played on since, or it has moved seat, the two part ways. Help that
        was taken in either stays on record.
        """
        self._make_way(save.saved)
        stored = self._store.read(Save, save.key)
        if stored:
            save = save._replace(aided=save.aided or stored.aided)
        contested = stored is not None and not stored.same_play(before)
        if stored and (stored.seat != save.seat or (contested and not save.same_play(before))):
            save = save._replace(id=new_id())
        elif stored and contested:  # nothing was played here, so the other tab's moves stand
            self._store.write(save.key, stored._replace(aided=save.aided, saved=save.saved))
            return self.keep_in_this_tab(save)
        self._store.write(save.key, save)
        return self.keep_in_this_tab(save)

    def put_clock(self, save: Save, before: Save) -> Save:
        """Store the time spent thinking, unless another tab has had the game since."""
        if self._store.read(Save, save.key) == before:
            self._store.write(save.key, save)
        return self.keep_in_this_tab(save)

    def keep_in_this_tab(self, save: Save) -> Save:
        self._tab.write(f"seat:{save.seat}", save)
        return save

    def prune(self) -> None:
        for save in surplus(self.saves()):
            self._store.discard(save)

    def _make_way(self, moment: int) -> None:
        """What is saved now must come after all that was saved before, whatever clocks said."""
        if self._latest >= moment:
            saves = self.saves()
            for save in set(backdated(saves, moment)).difference(saves):
                self._store.put(save)
        self._latest = moment
