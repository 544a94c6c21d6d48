"""One player at one table: which game is on it, and what is remembered of it."""

from collections.abc import Callable
from typing import Any

from ..game import Game, Status
from ..moves import Move
from ..rules import Rules
from . import settings
from .aside import digest
from .formats import moment_after
from .ledger import Ledger
from .saves import Save
from .settings import Settings
from .shelf import Shelf
from .sitting import Sitting
from .stats import Result
from .store import Store


class Player:
    """`embed` names the frame that the table is in, and is empty on the game's own page."""

    sitting: Sitting

    def __init__(self, store: Store, tab: Store, embed: str, now: Callable[[], int]) -> None:
        self.store = store
        self.shelf = Shelf(store, tab)
        self.ledger = Ledger(store)
        self.settings = Settings()
        self._embed = embed
        self._seat = digest(embed) if embed else ""
        self.now = now
        self._has_acted = False  # on the game that is on the table
        store.bring_back()
        self.read_settings()

    @property
    def seated(self) -> bool:
        return hasattr(self, "sitting")

    def read_settings(self) -> None:
        self.settings = self.store.read(Settings, settings.KEY) or self.settings

    def choose(self, **choices: Any) -> None:
        self.read_settings()  # another tab may have changed others
        # Seeing the tips is no choice: it must not outrank the settings in a backup.
        changed = self.settings.changed
        if set(choices) != {"tips_seen"}:
            changed = moment_after(self.now(), changed)
        self.settings = self.settings._replace(**choices, changed=changed)
        self.store.write(settings.KEY, self.settings)

    def resume(self, rules: Rules | None = None) -> bool:
        """Sit down at the game last played here, under `rules` if given. False if there is none."""
        if rules and self._embed:  # there the reader may have chosen other rules since
            self._seat, rules = digest(f"{self._embed}{rules}"), None

        def wanted(save: Save) -> bool:
            return save.seat == self._seat and (rules is None or save.rules == str(rules))

        own = self.shelf.in_this_tab(self._seat)
        sitting = (self.shelf.take(own) if own and wanted(own) else None) or self.shelf.newest(
            wanted
        )
        if sitting:
            self.sit(sitting, chosen=rules is not None)
        return sitting is not None

    def open_link(self, text: str) -> None:
        """Open a link's game, with any play made since. A bad link raises and changes nothing."""
        game = Game.parse(text)
        line = str(game)
        link = digest(line)
        if self._embed:
            self._seat = digest(self._embed + line)
        own = self.shelf.in_this_tab(self._seat)

        def is_its(save: Save) -> bool:
            if self._embed:  # where the reader may have gone on to other deals
                return save.seat == self._seat and (not game.move_count or save.goes_on_from(game))
            return (save.link, save.seat) == (link, "") and save.goes_on_from(game)

        sitting = self.shelf.take(own) if own and is_its(own) else None
        if sitting := sitting or (self.shelf.newest(is_its) if self._embed else None):
            self.sit(sitting, chosen=False)  # a reload
            return
        if game.move_count and not self._embed:
            sitting = self.shelf.unfinished(lambda save: save.game == line or is_its(save))
        elif not self._embed:
            sitting = self._in_progress(game)
        self.sit(sitting or Sitting.of(game, counts=not game.move_count), link=link)

    def open_deal(self, deal: int, rules: Rules, label: str = "", *, afresh: bool = False) -> None:
        """Begin a deal or, unless `afresh`, go on with it if it was left unfinished."""
        game = Game(deal, rules)
        if afresh and self.ledger.get(deal, rules):
            now = self._next_moment(game)
            self.ledger.enter(Result(str(deal), str(rules), now, failed=now))
        sitting = (None if afresh else self._in_progress(game)) or Sitting.of(game)
        self.sit(sitting, label=label or sitting.save.label)

    def restart(self) -> None:
        game, save = self.sitting.game, self.sitting.save
        self._enter("failed")
        self.save()
        again = Game(game.deal, game.rules)
        self.sit(Sitting.of(again, label=save.label, link=save.link, counts=save.counts))

    def sit(self, sitting: Sitting, *, chosen: bool = True, **facts: Any) -> None:
        """Put a game on the table. The one that was there stays on the shelf.

        A game that was `chosen` becomes the one to resume. One that a reload brings back does not.
        """
        self.sitting, self._has_acted = sitting, False
        if chosen:
            sitting.aided |= self._had_help()
            self._put(sitting.snapshot()._replace(**facts))
        else:
            self.shelf.keep_in_this_tab(sitting.save)

    def play(self, move: Move, *, autoplay: bool = False) -> list[Move]:
        first = not self.sitting.touched
        moves = self.sitting.play(move, autoplay=autoplay)
        if first:
            game = self.sitting.game
            # A deal that is still under way elsewhere, as in an embed, has not been given up.
            again = self.ledger.get(game.deal, game.rules) and not any(
                save.touched and save.counts and save.status == Status.PLAYING
                for save in self._saves_of(game)
            )
            self._enter("failed" if again else "started")
        self._enter_any_win()
        return moves

    def finish(self, moves: list[Move]) -> None:
        self.sitting.finish(moves)
        self._enter_any_win()

    def lose(self) -> None:
        self.sitting.lost_at = self.sitting.game.move_count
        self._enter("failed")

    def results(self, rules: Rules) -> list[Result]:
        """Oldest first. The deal on the table is left out while it is undecided."""
        results, game = self.ledger.results(rules), self.sitting.game
        current = self.ledger.get(game.deal, game.rules)
        if current and current.outcome == "unfinished" and current in results:
            results.remove(current)
        return results

    def save(self) -> None:
        """A tab in which nothing was done changes nothing that other tabs see."""
        self.store.storage.flush()
        sitting = self.sitting
        save = sitting.snapshot()
        if save._replace(clock=sitting.save.clock) != sitting.save:
            self._put(save)
            self._has_acted = True
        elif self._has_acted:
            sitting.save = self.shelf.put_clock(save, before=sitting.save)
        else:
            self.shelf.keep_in_this_tab(save)

    def _put(self, save: Save) -> None:
        sitting = self.sitting
        save = save._replace(seat=self._seat, saved=self.now())
        sitting.save = self.shelf.put(save, before=sitting.save)
        sitting.aided = sitting.save.aided

    def _in_progress(self, game: Game) -> Sitting | None:
        return self.shelf.unfinished(
            lambda save: (
                save.is_of(game) and save.counts and (save.touched or save.seat == self._seat)
            )
        )

    def _saves_of(self, game: Game) -> list[Save]:
        return [save for save in self.shelf.saves() if save.is_of(game)]

    def _had_help(self) -> bool:
        """Help belongs to the deal, in whichever tab or attempt it was taken."""
        return any(save.aided for save in self._saves_of(self.sitting.game))

    def _enter_any_win(self) -> None:
        sitting = self.sitting
        if sitting.game.position.won:
            sitting.aided |= self._had_help()
            self._enter(
                "won",
                seconds=sitting.clock.seconds,
                moves=sitting.game.move_count,
                aided=sitting.aided,
            )

    def _enter(self, event: str, **facts: Any) -> None:
        """Record that the deal was `started`, `failed` or `won` just now."""
        game = self.sitting.game
        if self.sitting.save.counts and self.sitting.touched:
            facts |= dict.fromkeys(("started", event), self._next_moment(game))
            self.ledger.enter(Result(str(game.deal), str(game.rules), **facts))

    def _next_moment(self, game: Game) -> int:
        """The order of a failure and a win decides a result, so a wrong clock must not."""
        known = self.ledger.get(game.deal, game.rules) or Result()
        return moment_after(self.now(), known.failed, known.won)
