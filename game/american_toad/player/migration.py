"""Turns format 1's results, puzzles, days and language into today's records."""

from datetime import date, timedelta
from typing import Any, NamedTuple, TypeVar

from ..rules import CLASSIC
from ..solver.content.puzzles import dated_puzzle
from ..storage.parsing import parse_record
from ..storage.quarantine import QUARANTINE, digest, original_key
from ..storage.schema import Schema, Schemas, Stored, check_numbers
from ..storage.store import Store
from .days import is_game_of
from .records.outcome import Outcome, check_days, check_deal, check_help, check_rules
from .records.save import Save
from .records.settings import Settings

K = TypeVar("K")
_DAY = 86_400_000  # milliseconds
_EPOCH = date(1970, 1, 1)


class Result(NamedTuple):
    deal: str = ""
    rules: str = ""
    started: int = 0
    failed: int = 0
    won: int = 0
    seconds: int = 0
    moves: int = 0
    aided: bool = False

    def check(self) -> None:
        check_deal(self, "deal")
        check_rules(self)
        check_numbers(self, "started", "failed", "won", "seconds", "moves")

    def upgraded(self) -> list[Stored]:
        fields = self._asdict()
        return [Outcome(number=fields.pop("deal"), lost=fields.pop("failed"), **fields)]


class Attempt(NamedTuple):
    """A puzzle's latest play, and what its first solution took."""

    rules: str = ""
    number: int = 0  # 0 for the one made from the player's own game, which is in `start`
    start: str = ""
    moves: str = ""
    undone: str = ""
    automatic: str = ""
    lost: bool = False
    clock: int = 0
    saved: int = 0
    solved: int = 0
    help: int = 0
    slips: int = 0

    def check(self) -> None:
        check_rules(self)
        check_numbers(self, "number", "clock", "saved", "solved", "slips")
        check_help(self)
        self.save().check()

    def save(self) -> Save:
        start = f"puzzle={self.number}&rules={self.rules}"
        start = start if self.number else f"puzzle=own&{self.start}"
        head, _, lead = start.partition("&moves=")
        line = ".".join(filter(None, [lead, self.moves]))
        is_at_win = self.solved and self.moves and not self.undone
        save = Save(
            id=digest(start),
            game=f"{head}&moves={line}" if line else head,
            floor=len(lead.split(".")) if lead else 0,
            undone=self.undone,
            automatic=self.automatic,
            clock=self.clock,
            touched=bool(self.moves or self.undone),
            status="lost" if self.lost else "won" if is_at_win else "playing",
            saved=self.saved,
        )
        if self.solved:
            return save
        losing = self.moves if self.lost else ""
        return save._replace(aided=self.help > 0, help=self.help, slips=self.slips, losing=losing)

    def upgraded(self) -> list[Stored]:
        save, started = self.save(), self.solved or self.saved
        outcome = save.outcome()._replace(help=self.help, slips=self.slips)
        return [save, outcome._replace(started=started, won=self.solved)]


class Day(NamedTuple):
    day: str = ""
    won: bool = False
    zone: int = 0

    def check(self) -> None:
        check_days(self._replace(day=self.day or " "), "day")

    def owns(self, play: Outcome) -> bool:
        """Whether this is that play's day, and what the play did agrees with it."""
        day = date.fromisoformat(self.day)
        late = (play.won + self.zone * 60_000) // _DAY - (day - _EPOCH).days
        return is_game_of(day, play) and (self.won and late in (0, 1) if play.won else not self.won)

    def upgraded(self) -> list[Stored]:
        """For a day whose win is not on record, as that of a puzzle which was solved before."""
        noon = max(date.fromisoformat(self.day) - _EPOCH, timedelta()).days * _DAY + _DAY // 2
        number = str(int(self.day.replace("-", "")))
        outcome = Outcome(rules=str(CLASSIC), kind="day", number=number, started=noon, won=noon)
        return [outcome._replace(daily=self.day, zone=self.zone)] if self.won else []


class Language(NamedTuple):
    tag: str = ""
    changed: int = 0

    def check(self) -> None:
        check_numbers(self, "changed")

    def upgraded(self) -> list[Stored]:
        return [Settings().choosing(self.changed, language=self.tag)]


def _unmerged(_: K, other: K) -> K:
    return other


FORMAT_1 = Schemas(
    Schema(
        Result, "result:{rules}:{deal}", _unmerged, required=("deal", "rules", "started", "won")
    ),
    Schema(
        Attempt,
        "puzzle:{rules}:{number}",
        _unmerged,
        required=("rules", "number"),
        verify=lambda attempt: attempt.save().verify(),
    ),
    Schema(Day, "day:{day}", _unmerged, required=("day",)),
    Schema(Language, "language", _unmerged),
)


def upgraded(old: dict[K, Any]) -> dict[K, list[Stored]]:
    """What takes the place of each record. Today's records stand for themselves."""
    days = {key: day for key, day in old.items() if isinstance(day, Day)}
    days_by_number = _by_number(days)
    new: dict[K, list[Stored]] = {}
    on_record: set[K] = set()  # the days that an outcome tells of

    def with_its_day(record: Stored) -> Stored:
        if isinstance(record, Outcome):
            for key in days_by_number.get(record.number[:8], ()):
                if days[key].owns(record):
                    on_record.add(key)
                    return record._replace(daily=days[key].day, zone=days[key].zone)
        return record

    for key, record in old.items():
        if key not in days:
            records = record.upgraded() if hasattr(record, "upgraded") else [record]
            new[key] = list(map(with_its_day, records))
    # The days come last, since what replaces most of them is the outcomes above.
    return new | {key: [] if key in on_record else day.upgraded() for key, day in days.items()}


def _by_number(days: dict[K, Day]) -> dict[str, list[K]]:
    """Each day is under its puzzle's number, and under the date that begins its deal's."""
    by_number: dict[str, list[K]] = {}
    for key, day in days.items():
        for number in (dated_puzzle(date.fromisoformat(day.day)), day.day.replace("-", "")):
            by_number.setdefault(str(number), []).append(key)
    return by_number


def migrate(store: Store) -> None:
    """At every start, since the last may have been stopped or have had no space."""
    for key, records in upgraded(_old_records(store)).items():
        store.replace(key, records)


def _old_records(store: Store) -> dict[str, object]:
    old = {}
    for key, text in store.texts(QUARANTINE).items():
        if record := FORMAT_1.record_in(original_key(key), text):
            old[key] = record
    for schema in FORMAT_1:
        for key, text in store.texts(schema.prefix).items():
            try:
                old[key] = schema.from_data(parse_record(text))
            except ValueError as error:
                store.reject(key, text, error)
    return old
