"""One player at one table: their settings, and the game that is on the table."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Any

from ..game import Game
from ..links import Link
from ..storage.quarantine import digest
from ..storage.store import Store
from .active_game import ActiveGame
from .choosing import Choice, Request, choose, previous_of
from .clocks import WallClock
from .days import is_todays
from .migration import migrate
from .outcomes import Outcomes
from .records.came_from import CHOICE, DAY, FRIEND
from .records.save import Save, new_save
from .records.settings import Settings
from .saved_games import SavedGames

_LONGEST_WAY_BACK = 5  # games, such as the guide, a puzzle, a new deal and the deal before it


class Player:
    """`frame_names` are those of the embed that the table is in, and empty on the game's own page.

    Games are saved under the first name. Any other is one that an earlier release gave the frame.
    The links that it is given have numbers in place of `daily`.
    """

    active: ActiveGame

    def __init__(
        self, store: Store, tab: Store, frame_names: Sequence[str], clock: WallClock
    ) -> None:
        self.store, self.tab, self.frame_names, self.clock = store, tab, frame_names, clock
        self.saved_games, self.outcomes = SavedGames(store, tab, clock), Outcomes(store, clock)
        self.settings = Settings()
        store.recover()
        migrate(store)
        self.read_settings()
        self.address = Request(embed=self._embed_id(""))  # what the last link asked for

    @property
    def has_game(self) -> bool:
        return hasattr(self, "active")

    @property
    def previous(self) -> Save | None:
        """The game to go back to from the one on the table."""
        return self._behind(self.active.latest)

    @property
    def own_deal(self) -> Save | None:
        """The deal that is being played, on the table or behind what is there."""
        saves = chain(self._way_back(), self._saved_here())
        return next((save for save in saves if save.kind == "deal" and save.is_players_own), None)

    def is_what_a_visit_opens(self) -> bool:
        """Whether a new tab would open the game on the table, as it stands."""
        save = choose(Request(), None, self.saved_games.saves(), None).save
        return (
            save is not None and save.id == self.active.save.id and save.same_play(self.active.save)
        )

    def read_settings(self) -> None:
        self.settings = self.store.find(Settings) or self.settings

    def change_settings(self, **choices: Any) -> None:
        self.read_settings()  # another tab may have changed others
        self.settings = self.settings.choosing(self.clock.now(), **choices)
        self.store.put(self.settings)

    def open_link(self, link: Link) -> bool:
        """Open what an address asks for. False if it names no game, and none is saved.

        A bad link raises and changes nothing.
        """
        if link.deal or link.puzzle:
            fresh, game = new_save(link, FRIEND if link.puzzle == "own" else CHOICE)
            embed = self.address.embed if link.puzzle else self._embed_id(fresh.game)
            self.address = Request(fresh, embed=embed, is_daily=self._is_todays(link))
            return self._answer(self.address, game)
        if not link.rules:
            self.address = Request(embed=self.address.embed)
        elif self.frame_names:  # there the reader may have chosen other rules since
            self.address = Request(embed=self._embed_id(str(link.rules)))
        else:
            self.address = Request(rules=str(link.rules))
        return self._answer(self.address)

    def open_game(self, start: Link, came_from: str = CHOICE) -> None:
        """Begin a deal or a puzzle, or go on with it if it was left unfinished."""
        fresh, game = new_save(start, came_from)
        embed, is_daily = self.address.embed, self._is_todays(start)
        self._answer(Request(fresh, embed=embed, is_address=False, is_daily=is_daily), game)

    def begin(self, start: Link, came_from: str = CHOICE) -> None:
        """A new play, whatever has been played of that game."""
        self.put_on_table(self._active(*new_save(start, came_from)))

    def play_again(self, save: Save) -> None:
        if not save.is_guide:
            self.outcomes.give_up(save)
        self._begin_again(save)

    def restart(self) -> None:
        self.save()
        self.active.give_up()
        self._begin_again(self.active.save)

    def is_under_way(self, start: Link) -> bool:
        """Whether opening that game would go on from moves that were made in it."""
        request = Request(Save(game=str(start)), is_address=False)
        save = choose(request, None, self.saved_games.saves(), None).save
        return save is not None and save.touched

    def put_on_table(self, active: ActiveGame, **fields: Any) -> None:
        """It becomes the newest game. The one that was there stays saved."""
        previous = previous_of(active.save, self._way_back())
        self.active = active
        active.store(**fields, previous=previous, embed=self.address.embed)

    def load(self, save: Save) -> ActiveGame | None:
        """None if it turns out to be damaged."""
        game = self.saved_games.replay(save)
        return self._active(save, game) if game else None

    def save(self) -> None:
        self.store.flush()
        if self.has_game:
            self.active.store()

    def _begin_again(self, save: Save) -> None:
        """From the deal, so a game that came as a position now counts. An embed keeps its own."""
        named = self.address.fresh if self.frame_names else None
        start = named.game if named and named.start == save.start else save.start
        self.begin(Link.parse(start), save.came_from if save.counts or save.is_guide else CHOICE)

    def _answer(self, request: Request, game: Game | None = None) -> bool:
        """`game` is that of `request.fresh`."""
        choice, active = self._load_choice(request)
        if active and choice.was_on_table:
            self.active = active
            self.saved_games.keep_in_this_tab(active.save)
            return True
        if not active and request.fresh and game:
            active = self._active(request.fresh, game)
        if active and request.is_daily:
            self.put_on_table(active, came_from=f"{DAY}{self.clock.today()}")
        elif active:
            self.put_on_table(active)
        return active is not None

    def _load_choice(self, request: Request) -> tuple[Choice, ActiveGame | None]:
        """A damaged game is passed over."""
        in_this_tab, saves = self.saved_games.in_this_tab(request.embed), self.saved_games.saves()
        todays_win = request.fresh and self.outcomes.win_for(self.clock.today(), request.fresh)
        while (choice := choose(request, in_this_tab, saves, todays_win)).save:
            if active := self.load(choice.save):
                return choice, active
            in_this_tab = None if choice.save == in_this_tab else in_this_tab
            saves = [save for save in saves if save != choice.save]
        return choice, None

    def _active(self, save: Save, game: Game) -> ActiveGame:
        return ActiveGame(save, game, self.saved_games, self.outcomes)

    def _way_back(self) -> Iterator[Save]:
        """The game on the table, or the one that a visit would put there, and those behind it."""
        if self.has_game:
            save: Save | None = self.active.latest
        else:
            visit = Request(embed=self.address.embed)
            in_this_tab = self.saved_games.in_this_tab(visit.embed)
            save = choose(visit, in_this_tab, self.saved_games.saves(), None).save
        for _ in range(_LONGEST_WAY_BACK):
            if save:
                yield save
                save = self._behind(save)

    def _behind(self, save: Save) -> Save | None:
        return self.store.find(Save, id=save.previous) if save.previous else None

    def _saved_here(self) -> Iterator[Save]:
        yield from (save for save in self.saved_games.saves() if save.embed == self.address.embed)

    def _is_todays(self, link: Link) -> bool:
        today = self.clock.today()
        is_start = not link.moves and link.puzzle != "own"
        has_counted = is_start and self.outcomes.counted_for(today, [link._replace(score=None)])
        return is_todays(link, today) or bool(has_counted)

    def _embed_id(self, link: str) -> str:
        """What ties saved games to this embed while it shows this link."""
        if not self.frame_names:
            return ""
        newest, *earlier = (digest(name + link) for name in self.frame_names)
        used = {save.embed for save in self.saved_games.saves() if save.touched} if earlier else ()
        return next((name for name in earlier if name in used), newest)
