"""The saved games, shared by every tab and embed of one copy of the site."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain
from operator import attrgetter

from ..game import Game
from ..storage.quarantine import digest
from ..storage.schema import LAST_MOMENT
from ..storage.store import Store
from .clocks import WallClock
from .records.save import Save, new_id

# How many of each group are kept, newest first. The newest save of every puzzle is kept too.
KEPT = {"untouched": 20, "only helped": 200, "finished": 50, "unfinished": 200, "earlier": 200}


def newest_first(saves: Iterable[Save]) -> list[Save]:
    return sorted(saves, key=attrgetter("saved", "id"), reverse=True)


def grouped(saves: Iterable[Save]) -> Iterator[tuple[Save, str, bool]]:
    """Each with its group, and whether it is past the limit.

    The earlier plays of a game, as a restart leaves them, push no other game out, and go with it.
    """
    sizes: Counter[str] = Counter()
    is_dropped: dict[object, bool] = {}
    for save in newest_first(saves):
        kind = save.kind
        game = _game_of(save)
        if not save.begun:
            group = "untouched"
        elif kind == "deal" and not save.touched:  # a setting gives help unasked, in every deal
            group = "only helped"
        elif game in is_dropped:
            group = "earlier"
        elif kind == "deal":
            group = "unfinished" if save.status == "playing" else "finished"
        else:
            group = "puzzle"
        sizes[group] += 1
        is_over = group in KEPT and sizes[group] > KEPT[group]
        if group not in ("untouched", "only helped"):
            is_dropped.setdefault(game, is_over)  # by its newest play
            is_over = is_over or is_dropped[game]
        yield save, group, is_over


def _game_of(save: Save) -> object:
    """What its earlier plays have too. Of the puzzles made from games, only the latest is kept."""
    if save.kind == "own":
        return save.rules, save.came_from
    return save.start, save.counts, save.is_guide, save.embed


def surplus(saves: Iterable[Save]) -> list[Save]:
    return [save for save, _, is_over in grouped(saves) if is_over]


def merged_into(by_id: dict[str, Save], save: Save) -> Save:
    """A game from elsewhere as it should be saved, under its earlier copy's id if it has one."""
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

    def __init__(self, store: Store, tab: Store, clock: WallClock) -> None:
        self._store, self._tab, self._clock = store, tab, clock
        self._latest = LAST_MOMENT  # no game is known to have been saved later

    def saves(self) -> list[Save]:
        """Newest first."""
        saves = newest_first(self._store.every(Save))
        self._latest = saves[0].saved if saves else 0
        return saves

    def in_this_tab(self, embed_id: str) -> Save | None:
        return self._tab.find(Save, embed=embed_id)

    def copies_of(self, save: Save) -> list[Save]:
        """All of the same deal or puzzle. What is done in the guide stays in the guide."""
        game = save.start, save.is_guide
        return [other for other in self.saves() if (other.start, other.is_guide) == game]

    def recent(self) -> list[Save]:
        """The deals in which a move was made. One that went on from an embed is there once."""
        deals = [save for save in self.saves() if save.touched and save.kind == "deal"]
        plays: defaultdict[tuple[str, str], list[Save]] = defaultdict(list)
        for save in deals:
            shown = plays[save.start, save.play]
            if not any(newer.embed != save.embed and newer.covers(save) for newer in shown):
                shown.append(save)
        return newest_first(chain(*plays.values()))

    def replay(self, save: Save) -> Game | None:
        """None if it turns out to be damaged."""
        try:
            _ = save.kept_cards
            return save.replay()
        except ValueError:
            self._store.quarantine(save)
            return None

    def put(self, save: Save, before: Save) -> Save:
        """Store a game that was `before` when this tab last saw it, and return it as stored.

        If another tab has played on since, or it has moved to another embed, this copy gets a
        new id. Help that was taken in either stays on record.
        """
        save = save._replace(saved=self._clock.now())
        self._backdate_others(save.saved)
        stored = self._store.find(Save, id=save.id)
        if stored:
            save = save.with_help_of(stored)
        contested = stored is not None and not stored.same_play(before)
        if stored and (stored.embed != save.embed or (contested and not save.same_play(before))):
            save = save._replace(id=new_id())
        elif stored and contested:  # nothing was played here, so the other tab's moves stand
            self._store.put(stored.with_help_of(save)._replace(saved=save.saved))
            return self.keep_in_this_tab(save)
        self._store.put(save)
        return self.keep_in_this_tab(save)

    def put_clock(self, save: Save) -> Save:
        """Store the time spent thinking, which does not make a game the newest."""
        stored = self._store.find(Save, id=save.id)
        if stored and stored.same_play(save) and stored.clock < save.clock:
            self._store.put(stored._replace(clock=save.clock))
        return self.keep_in_this_tab(save)

    def take_in(self, save: Save) -> Save:
        """Merge in a game from elsewhere, and return it as stored."""
        merged = merged_into({here.id: here for here in self.saves()}, save)
        self._store.put(merged)
        return merged

    def keep_in_this_tab(self, save: Save) -> Save:
        self._tab.put(save)
        return save

    def is_full(self) -> bool:
        """Whether one more unfinished game would push the oldest out."""
        groups = [group for _, group, _ in grouped(self.saves())]
        return groups.count("unfinished") >= KEPT["unfinished"]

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
