"""The saved games, shared by every tab and embed of one copy of the site."""

from collections import Counter
from collections.abc import Callable, Iterable
from operator import attrgetter

from ..storage.schema import LAST_MOMENT
from ..storage.store import Store
from .active_game import ActiveGame
from .records.save import Save, new_id

# How many of each kind are kept, newest first.
KEPT = {"untouched": 20, "finished": 50, "unfinished": 200}


def newest_first(saves: Iterable[Save]) -> list[Save]:
    return sorted(saves, key=attrgetter("saved", "id"), reverse=True)


def surplus(saves: Iterable[Save]) -> list[Save]:
    """Those that are past the limits."""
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


class SavedGames:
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

    def in_this_tab(self, embed_id: str) -> Save | None:
        return self._tab.find(Save, seat=embed_id)

    def load(self, save: Save) -> ActiveGame | None:
        """Resume a save, unless its moves turn out not to play."""
        try:
            return ActiveGame(save)
        except ValueError:
            self._store.quarantine(save)
            return None

    def newest(self, wanted: Callable[[Save], bool]) -> ActiveGame | None:
        return next(filter(None, map(self.load, filter(wanted, self.saves()))), None)

    def unfinished(self, wanted: Callable[[Save], bool]) -> ActiveGame | None:
        """The latest such game, unless it is over: those before it were given up."""
        active = self.newest(wanted)
        return active if active and active.save.status == "playing" else None

    def put(self, save: Save, before: Save) -> Save:
        """Store a game that was `before` when this tab last saw it, and return it as stored.

        If another tab has played on since, or it has moved to another embed, this copy gets a
        new id. Help that was taken in either stays on record.
        """
        self._backdate_others(save.saved)
        stored = self._store.find(Save, id=save.id)
        if stored:
            save = save._replace(aided=save.aided or stored.aided)
        contested = stored is not None and not stored.same_play(before)
        if stored and (stored.seat != save.seat or (contested and not save.same_play(before))):
            save = save._replace(id=new_id())
        elif stored and contested:  # nothing was played here, so the other tab's moves stand
            self._store.put(stored._replace(aided=save.aided, saved=save.saved))
            return self.keep_in_this_tab(save)
        self._store.put(save)
        return self.keep_in_this_tab(save)

    def put_clock(self, save: Save, before: Save) -> Save:
        """Store the time spent thinking, unless another tab has had the game since."""
        if self._store.find(Save, id=save.id) == before:
            self._store.put(save)
        return self.keep_in_this_tab(save)

    def keep_in_this_tab(self, save: Save) -> Save:
        self._tab.put(save)
        return save

    def prune(self) -> None:
        for save in surplus(self.saves()):
            self._store.discard(save)

    def _backdate_others(self, moment: int) -> None:
        """What is saved now must come after all that was saved before, whatever clocks said."""
        if self._latest >= moment:
            saves = self.saves()
            for save in set(backdated(saves, moment)).difference(saves):
                self._store.put(save)
        self._latest = moment
