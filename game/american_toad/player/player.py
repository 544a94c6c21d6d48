"""One player at one table: their settings, and which game goes on the table."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from ..game import Status
from ..links import Link
from ..rules import Rules
from ..storage.quarantine import digest
from ..storage.store import Store
from .active_game import ActiveGame
from .clocks import WallClock
from .migration import migrate
from .outcomes import Outcomes
from .puzzle import SHARED
from .records.early import Early
from .records.save import GUIDE, Save, new_save
from .records.settings import Settings
from .saved_games import SavedGames

Wanted = Callable[[Save], bool]


class Player:
    """`embed` has the names of the frame that the table is in, and is empty on the game's own page.

    Games are saved under the first name. Any other is one that an earlier release gave the frame.
    The links that it is given have numbers in place of `daily`.
    """

    active: ActiveGame

    def __init__(self, store: Store, tab: Store, embed: Sequence[str], clock: WallClock) -> None:
        self.store, self.embed, self.clock = store, embed, clock
        self.saved_games, self.outcomes = SavedGames(store, tab, clock), Outcomes(store, clock)
        self.settings = Settings()
        self.reloads_to: Wanted = lambda _: True  # the games that the last link would resume
        store.recover()
        migrate(store, clock.today())
        self.read_settings()
        self._embed_id = self._id_for("")

    @property
    def has_game(self) -> bool:
        return hasattr(self, "active")

    @property
    def deal(self) -> Save | None:
        """The one on the table or, behind a puzzle or the guide, the one to go back to."""
        here = self.active.save if self.has_game else self.saved_games.in_this_tab(self._embed_id)
        if here and here.label == GUIDE:  # whose deal is not the player's own
            here = self.store.find(Save, id=here.waiting)
        if here and here.kind == "deal":
            return here
        waiting = self.store.find(Save, id=here.waiting) if here else None
        return waiting or self._newest_deal()

    @property
    def waiting(self) -> Save | None:
        """The game that the one on the table took its place from."""
        return self.store.find(Save, id=self.active.save.waiting)

    @property
    def own_deal(self) -> Save | None:
        """`deal`, unless that is a link's position which was only looked at."""
        deal = self.deal
        return deal if deal and (deal.counts or deal.touched) else self._newest_deal()

    def read_settings(self) -> None:
        self.settings = self.store.find(Settings) or self.settings

    def choose(self, **choices: Any) -> None:
        self.read_settings()  # another tab may have changed others
        self.settings = self.settings.choosing(self.clock.now(), **choices)
        self.store.put(self.settings)

    def resume(self, rules: Rules | None = None) -> bool:
        """Open the game last played here, under `rules` if given. False if there is none."""
        if rules and self.embed:  # there the reader may have chosen other rules since
            self._embed_id, rules = self._id_for(str(rules)), None

        def fits(save: Save) -> bool:
            return rules is None or save.rules == str(rules)

        active = self._in_this_tab(fits) or self._first(
            save for save in self.saved_games.saves() if fits(save) and self._is_to_resume(save)
        )
        if active:
            self.open(active, chosen=rules is not None)
        return active is not None

    def open_link(self, link: Link, *, is_daily: bool = False) -> None:
        """Open a link's game, with any play made since. A bad link raises and changes nothing."""
        new = self._new(link, label=SHARED if link.puzzle == "own" else "")
        named = new.save
        name = digest(named.game)
        if not link.puzzle:
            self._embed_id = self._id_for(named.game)

        def is_its(save: Save) -> bool:
            if link.puzzle:
                return save.start == named.start
            if self.embed:  # where the reader may have gone on to other games
                return not link.moves or save.goes_on_from(named)
            return save.link == name and save.goes_on_from(named)

        self.reloads_to = is_its
        saves = [save for save in self.saved_games.saves() if is_its(save)] if self.embed else []
        active = self._in_this_tab(is_its) or self._first(
            save for save in saves if save.seat == self._embed_id
        )
        if active and not (is_daily and self._was_won_early(active, named)):
            self.open(active, chosen=False)  # a reload
        else:
            self.open(self._played_from(link, named, is_daily) or new, link=name)

    def open_game(self, start: Link, label: str = "", *, is_daily: bool = False) -> None:
        """Begin a deal or a puzzle, or go on with it if it was left unfinished."""
        new = self._new(start)
        active = (is_daily and self._todays_win(new.save)) or self._in_progress(new.save) or new
        self.open(active, label=label or active.save.label)

    def play_early(self, early: Early) -> None:
        """Play the moves that no other tab has. If one went another way, both games are kept."""
        save, played = early.save, early.played
        copies = [
            each
            for each in self.saved_games.copies_of(save)
            if not each.seat and each.goes_on_from(save) and each.saved >= save.saved
        ]
        if any(each.goes_on_from(played) for each in copies):
            return
        latest = next(filter(played.goes_on_from, copies), save)
        if not latest.saved:
            self.open_new(Link.parse(save.start))
        elif active := self.load(latest):
            self.active = active
        else:
            return
        count = len(save.moves)
        for step in early.steps:
            if (count := count + len(step)) > len(latest.moves):
                self.active.play(*step)

    def open_new(self, start: Link, /, **facts: Any) -> None:
        self.open(self._new(start, **facts))

    def play_again(self, save: Save) -> None:
        new = self._new(Link.parse(save.start), label=save.label)
        self.outcomes.give_up(save)
        self.open(new)

    def restart(self) -> None:
        save = self.active.save
        self.save()
        self.active.give_up()
        facts = {"label": save.label, "link": save.link, "counts": save.counts}
        self.open_new(Link.parse(save.start), waiting=save.waiting, **facts)

    def open(self, active: ActiveGame, *, chosen: bool = True, **facts: Any) -> None:
        """Put a game on the table. The one that was there stays saved.

        A game that was `chosen` becomes the one to resume. One that a reload brings back does not.
        """
        if chosen and active.puzzle and (deal := self.deal):
            facts["waiting"] = deal.id
        self.active = active
        if chosen:
            active.store(**facts, seat=self._embed_id)
        else:
            self.saved_games.keep_in_this_tab(active.save)

    def load(self, save: Save) -> ActiveGame | None:
        game = self.saved_games.replay(save)
        return ActiveGame(save, game, self.saved_games, self.outcomes) if game else None

    def save(self) -> None:
        self.store.flush()
        if self.has_game:
            self.active.store()

    def _new(self, link: Link, /, **facts: Any) -> ActiveGame:
        save, game = new_save(link)
        return ActiveGame(save._replace(**facts), game, self.saved_games, self.outcomes)

    def _first(self, saves: Iterable[Save]) -> ActiveGame | None:
        return next(filter(None, map(self.load, saves)), None)

    def _in_this_tab(self, wanted: Wanted) -> ActiveGame | None:
        own = self.saved_games.in_this_tab(self._embed_id)
        return self.load(own) if own and wanted(own) else None

    def _is_to_resume(self, save: Save) -> bool:
        """A position that was only looked at is not the player's game."""
        return save.seat == self._embed_id and (save.counts or save.touched)

    def _newest_deal(self) -> Save | None:
        saves = filter(self._is_to_resume, self.saved_games.saves())
        return next((save for save in saves if save.kind == "deal" and save.label != GUIDE), None)

    def _played_from(self, link: Link, named: Save, is_daily: bool) -> ActiveGame | None:
        """What the player has made of a link's game before. An embed's deal is its own."""
        if self.embed and not link.puzzle:
            return None
        if is_daily:
            return self._todays_win(named) or self._in_progress(named)
        copies = self.saved_games.copies_of(named)
        if link.puzzle:
            return self._first(sorted(copies, key=lambda save: not save.touched))
        if not link.moves:
            return self._in_progress(named)
        active = self._first(
            save
            for save in copies
            if save.game == named.game or (not save.seat and self.reloads_to(save))
        )
        return active if active and active.status is Status.PLAYING else None

    def _in_progress(self, game: Save) -> ActiveGame | None:
        """The latest play of it, unless that is over: those before it were given up."""
        active = self._first(
            save
            for save in self.saved_games.copies_of(game)
            if save.counts and (save.touched or save.seat == self._embed_id)
        )
        is_open = active and not active.has_won and (active.puzzle or active.lost_at is None)
        return active if is_open else None

    def _todays_win(self, game: Save) -> ActiveGame | None:
        """To be looked at, and shared."""
        win = self.outcomes.counted_today(game)
        return self._first(
            save
            for save in self.saved_games.copies_of(game)
            if win and (save.play, save.status, len(save.moves)) == (win.id, "won", win.moves)
        )

    def _was_won_early(self, active: ActiveGame, daily: Save) -> bool:
        is_won = active.has_won and active.save.start == daily.start
        return is_won and not self.outcomes.counted_today(daily)

    def _id_for(self, link: str) -> str:
        """What ties saved games to this embed while it shows this link."""
        ids = [digest(name + link) for name in self.embed]
        used = {save.seat for save in self.saved_games.saves() if save.touched} if ids[1:] else ()
        return next((earlier for earlier in ids[1:] if earlier in used), ids[0]) if ids else ""
