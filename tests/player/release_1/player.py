"""One player at one table: which game is on it, and what is remembered of it."""

import time
from collections.abc import Callable
from typing import Any

from american_toad.game import Game, Status
from american_toad.moves import Move
from american_toad.rules import Rules

from . import settings
from .ledger import Ledger
from .saves import Save
from .settings import Settings
from .shelf import Shelf
from .sitting import Sitting
from .stats import Result
from .store import Store, digest


def _now() -> int:
    return time.time_ns() // 1_000_000


class Player:
    """`embed` names the frame that the table is in, and is empty on the game's own page."""

    sitting: Sitting

    def __init__(
        self, store: Store, tab: Store, embed: str = "", now: Callable[[], int] = _now
    ) -> None:
        self.store = store
        self.shelf = Shelf(store, tab)
        self.ledger = Ledger(store)
        self.settings = Settings()
        self.previous: Save | None = None  # the game in progress that was last left
        self._embed = embed
        self._seat = digest(embed) if embed else ""
        self._now = now
        self.read_settings()

    @property
    def seated(self) -> bool:
        return hasattr(self, "sitting")

    def read_settings(self) -> None:
        self.settings = self.store.read(Settings, settings.KEY) or self.settings

    def choose(self, **choices: Any) -> None:
        self.read_settings()  # another tab may have changed others
        # Seeing the tips is no choice: it must not outrank the settings in a backup.
        changed = self.settings.changed if set(choices) == {"tips_seen"} else self._now()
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
            self.sit(sitting)
        return sitting is not None

    def open_link(self, text: str) -> None:
        """Open a link's game, with any play made since. A bad link raises and changes nothing."""
        game = Game.parse(text)
        line = str(game)
        link = digest(line)
        if self._embed:
            self._seat = digest(self._embed + line)
            if self.resume():
                return
            sitting = None
        elif (own := self.shelf.in_this_tab("")) and own.link == link:
            sitting = self.shelf.take(own)
        else:
            sitting = self.shelf.unfinished(
                lambda save: save.game == line or (save.link, save.seat) == (link, "")
            )
        sitting = sitting or Sitting.of(game, counts=not game.move_count)
        sitting.save = sitting.save._replace(link=link)
        self.sit(sitting)

    def open_deal(self, deal: int, rules: Rules, label: str = "", *, afresh: bool = False) -> None:
        """Begin a deal or, unless `afresh`, go on with it if it was left unfinished."""

        def wanted(save: Save) -> bool:
            return (
                (save.deal, save.rules) == (str(deal), str(rules)) and save.counts and save.touched
            )

        sitting = None if afresh else self.shelf.unfinished(wanted)
        self.sit(sitting or Sitting.of(Game(deal, rules), label=label))

    def restart(self) -> None:
        game, save = self.sitting.game, self.sitting.save
        if self.sitting.touched:
            self._enter(failed=self._now())
        again = Sitting.of(
            Game(game.deal, game.rules), label=save.label, link=save.link, counts=save.counts
        )
        again.aided = self.sitting.aided
        self.sit(again)

    def sit(self, sitting: Sitting) -> None:
        """Put a game on the table. The one that was there stays on the shelf."""
        if self.seated and self.sitting.save.id != sitting.save.id:
            left = self.sitting.save
            in_progress = left.touched and left.status == Status.PLAYING
            self.previous = left if in_progress else None
        self.sitting = sitting
        self.save()

    def play(self, move: Move, *, autoplay: bool = False) -> list[Move]:
        first = not self.sitting.touched
        moves = self.sitting.play(move, autoplay=autoplay)
        if first:
            game = self.sitting.game
            again = self.ledger.get(game.deal, game.rules) is not None
            self._enter(failed=self._now() if again else 0)
        self._enter_any_win()
        return moves

    def finish(self, moves: list[Move]) -> None:
        """Play the foundation moves that win. One undo takes them all back."""
        for move in moves:
            self.sitting.game.play(move, automatic=True)
        self._enter_any_win()

    def lose(self) -> None:
        self.sitting.lost_at = self.sitting.game.move_count
        self._enter(failed=self._now())

    def results(self, rules: Rules) -> list[Result]:
        """Oldest first. The deal on the table is left out while it is undecided."""
        results, game = self.ledger.results(rules), self.sitting.game
        current = self.ledger.get(game.deal, game.rules)
        if current and current.outcome == "unfinished" and current in results:
            results.remove(current)
        return results

    def save(self) -> None:
        save = self.sitting.snapshot()._replace(seat=self._seat, saved=self._now())
        self.sitting.save = self.shelf.put(save, before=self.sitting.save)

    def _enter_any_win(self) -> None:
        sitting = self.sitting
        if sitting.game.position.won:
            self._enter(
                won=self._now(),
                seconds=sitting.clock.seconds,
                moves=sitting.game.move_count,
                aided=sitting.aided,
            )

    def _enter(self, **facts: Any) -> None:
        game = self.sitting.game
        if self.sitting.save.counts and self.sitting.touched:
            self.ledger.enter(Result(str(game.deal), str(game.rules), self._now(), **facts))
