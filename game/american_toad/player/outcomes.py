"""The stored outcomes, and the one place that writes them."""

from collections.abc import Iterable, Sequence
from datetime import date

from ..links import Link
from ..storage.schema import moment_after
from ..storage.store import Store
from .clocks import WallClock
from .days import counts_for
from .records.outcome import Outcome
from .records.save import Save


class Outcomes:
    def __init__(self, store: Store, clock: WallClock) -> None:
        self._store, self._clock = store, clock

    def today(self) -> date:
        return self._clock.today()

    def every(self) -> list[Outcome]:
        return self._store.every(Outcome)

    def of(self, save: Save) -> Outcome | None:
        return self._store.find(Outcome, **save.outcome()._asdict())

    def plays_of(self, save: Save) -> list[Outcome]:
        """Every play of the same deal or puzzle."""
        rules, kind, number = save.outcome().game
        return self._store.every(Outcome, rules=rules, kind=kind, number=number)

    def win_for(self, day: date, save: Save) -> Outcome | None:
        """The first win of this deal or puzzle that counted for that day."""
        wins = (play for play in self.plays_of(save) if play.won and play.daily == str(day))
        return min(wins, key=lambda win: win.won, default=None)

    def counted_for(self, day: date, starts: Iterable[Link]) -> Link | None:
        """The first of these games that has made that day count."""
        return next((each for each in starts if self.win_for(day, Save(game=str(each)))), None)

    def begin(self, save: Save) -> None:
        self._store.merge(self._stamped(save))

    def lose(self, save: Save) -> None:
        outcome = self._stamped(save)
        self._store.merge(outcome._replace(lost=outcome.started))

    def give_up(self, save: Save) -> None:
        """Every play of this deal that is still open."""
        for play in self.plays_of(save):
            if play.result == "unfinished":
                self._store.merge(play._replace(lost=self._next_moment(save)))

    def win(self, save: Save, saves: Sequence[Save]) -> None:
        """`saves` are all that are kept of this deal or puzzle."""
        others = [play for play in self.plays_of(save) if play.id != save.play]
        retry = any(play.won for play in others)
        if not retry:  # help belongs to the game, in whichever tab or play it was taken
            for other in saves:
                save = save.with_help_of(other)
        if save.kind == "deal":  # a play that is still under way, as in an embed, is not given up
            under_way = {other.play for other in saves}
            retry |= any(play.lost or play.id not in under_way for play in others)
        outcome = self._stamped(save)
        self._store.merge(outcome._replace(won=outcome.started, retry=retry))

    def add_misses(self, win: Outcome, count: int) -> Outcome:
        counted, stored = win._replace(missed=count), self._store.find(Outcome, **win._asdict())
        if stored and stored.won == win.won:
            self._store.merge(counted)
        return counted

    def _stamped(self, save: Save) -> Outcome:
        outcome, today = save.outcome(), self._clock.today()
        begun_on = [save.day, *(play.daily for play in self.plays_of(save))]
        return outcome._replace(
            started=self._next_moment(save),
            daily=counts_for(outcome, begun_on, today),
            day=str(today),
            zone=self._clock.zone(),
        )

    def _next_moment(self, save: Save) -> int:
        """The order of events decides first tries and streaks, so a wrong clock must not."""
        plays = self._store.every(Outcome, rules=save.rules)
        latest = max((max(play.started, play.lost, play.won) for play in plays), default=0)
        return moment_after(self._clock.now(), latest)
