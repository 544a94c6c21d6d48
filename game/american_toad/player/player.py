"""One player at one table: which game is on it, and what is remembered of it."""

from collections.abc import Callable, Sequence
from typing import Any

from ..game import Game, Status
from ..moves import Move
from ..rules import Rules
from ..storage.quarantine import digest
from ..storage.schema import moment_after
from ..storage.store import Store
from .active_game import ActiveGame
from .records.language import ChosenLanguage
from .records.result import Result
from .records.save import Save
from .records.settings import Settings
from .saved_games import SavedGames
from .statistics import results_in


class Player:
    """`embed` has the names of the frame that the table is in, and is empty on the game's own page.

    Games are saved under the first name. Any other is one that an earlier release gave the frame.
    """

    active: ActiveGame

    def __init__(
        self, store: Store, tab: Store, embed: Sequence[str], now: Callable[[], int]
    ) -> None:
        self.store = store
        self.saved_games = SavedGames(store, tab)
        self.settings, self.language = Settings(), ChosenLanguage()
        self.embed = embed
        self.now = now
        self._has_acted = False  # on the game that is on the table
        store.recover()
        self.read_settings()
        self._embed_id = self._id_for("")

    @property
    def has_game(self) -> bool:
        return hasattr(self, "active")

    def read_settings(self) -> None:
        self.settings = self.store.find(Settings) or self.settings
        self.language = self.store.find(ChosenLanguage) or self.language

    def choose(self, **choices: Any) -> None:
        self.read_settings()  # another tab may have changed others
        # Seeing the tips is no choice: it must not outrank the settings in a backup.
        changed = self.settings.changed
        if set(choices) != {"tips_seen"}:
            changed = moment_after(self.now(), changed)
        self.settings = self.settings._replace(**choices, changed=changed)
        self.store.put(self.settings)

    def choose_language(self, tag: str) -> None:
        self.read_settings()
        self.language = ChosenLanguage(tag, moment_after(self.now(), self.language.changed))
        self.store.put(self.language)

    def resume(self, rules: Rules | None = None) -> bool:
        """Open the game last played here, under `rules` if given. False if there is none."""
        if rules and self.embed:  # there the reader may have chosen other rules since
            self._embed_id, rules = self._id_for(str(rules)), None

        def wanted(save: Save) -> bool:
            return save.seat == self._embed_id and (rules is None or save.rules == str(rules))

        own = self.saved_games.in_this_tab(self._embed_id)
        active = (
            self.saved_games.load(own) if own and wanted(own) else None
        ) or self.saved_games.newest(wanted)
        if active:
            self.open(active, chosen=rules is not None)
        return active is not None

    def open_link(self, text: str) -> None:
        """Open a link's game, with any play made since. A bad link raises and changes nothing."""
        game = Game.parse(text)
        line = str(game)
        link = digest(line)
        self._embed_id = self._id_for(line)
        own = self.saved_games.in_this_tab(self._embed_id)

        def is_its(save: Save) -> bool:
            if self.embed:  # where the reader may have gone on to other deals
                return save.seat == self._embed_id and (
                    not game.move_count or save.goes_on_from(game)
                )
            return (save.link, save.seat) == (link, "") and save.goes_on_from(game)

        active = self.saved_games.load(own) if own and is_its(own) else None
        if active := active or (self.saved_games.newest(is_its) if self.embed else None):
            self.open(active, chosen=False)  # a reload
            return
        if game.move_count and not self.embed:
            active = self.saved_games.unfinished(lambda save: save.game == line or is_its(save))
        elif not self.embed:
            active = self._in_progress(game)
        self.open(active or ActiveGame.of(game, counts=not game.move_count), link=link)

    def open_deal(self, deal: int, rules: Rules, label: str = "", *, afresh: bool = False) -> None:
        """Begin a deal or, unless `afresh`, go on with it if it was left unfinished."""
        game = Game(deal, rules)
        if afresh and self.store.find(Result, deal=deal, rules=rules):
            now = self._next_moment(game)
            self.store.merge(Result(str(deal), str(rules), now, failed=now))
        active = (None if afresh else self._in_progress(game)) or ActiveGame.of(game)
        self.open(active, label=label or active.save.label)

    def restart(self) -> None:
        game, save = self.active.game, self.active.save
        self._record("failed")
        self.save()
        again = Game(game.deal, game.rules)
        self.open(ActiveGame.of(again, label=save.label, link=save.link, counts=save.counts))

    def open(self, active: ActiveGame, *, chosen: bool = True, **facts: Any) -> None:
        """Put a game on the table. The one that was there stays saved.

        A game that was `chosen` becomes the one to resume. One that a reload brings back does not.
        """
        self.active, self._has_acted = active, False
        if chosen:
            active.aided |= self._had_help()
            self._put(active.snapshot()._replace(**facts))
        else:
            self.saved_games.keep_in_this_tab(active.save)

    def play(self, move: Move, *, autoplay: bool = False) -> list[Move]:
        first = not self.active.has_moved
        moves = self.active.play(move, autoplay=autoplay)
        if first:
            game = self.active.game
            # A deal that is still under way elsewhere, as in an embed, has not been given up.
            again = self.store.find(Result, deal=game.deal, rules=game.rules) and not any(
                save.touched and save.counts and save.status == Status.PLAYING
                for save in self._saves_of(game)
            )
            self._record("failed" if again else "started")
        self._record_any_win()
        return moves

    def finish(self, moves: list[Move]) -> None:
        self.active.finish(moves)
        self._record_any_win()

    def lose(self) -> None:
        self.active.lost_at = self.active.game.move_count
        self._record("failed")

    def results(self, rules: Rules) -> list[Result]:
        """Oldest first. The deal on the table is left out while it is undecided."""
        results, game = results_in(self.store, rules), self.active.game
        current = self.store.find(Result, deal=game.deal, rules=game.rules)
        if current and current.outcome == "unfinished" and current in results:
            results.remove(current)
        return results

    def save(self) -> None:
        """A tab in which nothing was done changes nothing that other tabs see."""
        self.store.flush()
        active = self.active
        save = active.snapshot()
        if save._replace(clock=active.save.clock) != active.save:
            self._put(save)
            self._has_acted = True
        elif self._has_acted:
            active.save = self.saved_games.put_clock(save, before=active.save)
        else:
            self.saved_games.keep_in_this_tab(save)

    def _id_for(self, link: str) -> str:
        """What ties saved games to this embed while it shows this link."""
        ids = [digest(name + link) for name in self.embed]
        used = {save.seat for save in self.saved_games.saves() if save.touched} if ids[1:] else ()
        return next((earlier for earlier in ids[1:] if earlier in used), ids[0]) if ids else ""

    def _put(self, save: Save) -> None:
        active = self.active
        save = save._replace(seat=self._embed_id, saved=self.now())
        active.save = self.saved_games.put(save, before=active.save)
        active.aided = active.save.aided

    def _in_progress(self, game: Game) -> ActiveGame | None:
        return self.saved_games.unfinished(
            lambda save: (
                save.is_of(game) and save.counts and (save.touched or save.seat == self._embed_id)
            )
        )

    def _saves_of(self, game: Game) -> list[Save]:
        return [save for save in self.saved_games.saves() if save.is_of(game)]

    def _had_help(self) -> bool:
        """Help belongs to the deal, in whichever tab or attempt it was taken."""
        return any(save.aided for save in self._saves_of(self.active.game))

    def _record_any_win(self) -> None:
        active = self.active
        if active.game.position.won:
            active.aided |= self._had_help()
            self._record(
                "won",
                seconds=active.clock.seconds,
                moves=active.game.move_count,
                aided=active.aided,
            )

    def _record(self, event: str, **facts: Any) -> None:
        """Record that the deal was `started`, `failed` or `won` just now."""
        game = self.active.game
        if self.active.save.counts and self.active.has_moved:
            facts |= dict.fromkeys(("started", event), self._next_moment(game))
            self.store.merge(Result(str(game.deal), str(game.rules), **facts))

    def _next_moment(self, game: Game) -> int:
        """The order of a failure and a win decides a result, so a wrong clock must not."""
        known = self.store.find(Result, deal=game.deal, rules=game.rules) or Result()
        return moment_after(self.now(), known.failed, known.won)
