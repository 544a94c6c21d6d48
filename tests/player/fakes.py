"""A browser profile without a browser."""

from datetime import date

from american_toad import Move
from american_toad.links import Link
from american_toad.player import backup, restoring
from american_toad.player.player import Player
from american_toad.player.records.outcome import Outcome
from american_toad.player.records.save import Save
from american_toad.player.records.schemas import SCHEMAS, TAB_SCHEMAS
from american_toad.player.statistics import results
from american_toad.storage.store import Store
from american_toad.tasks import run
from tests.games import solution

NOW = 1_800_000_000_000
HOUR = 3_600_000


class Storage(dict):
    full = False
    blocked = False
    quota = None  # characters, of keys and texts together

    def set(self, key, text):
        if self.blocked:
            raise PermissionError
        growth = len(text) - len(self[key]) if key in self else len(key) + len(text)
        if self.full or (self.quota is not None and self.used + growth > self.quota):
            raise OSError
        self[key] = text

    @property
    def used(self):
        return sum(map(len, self)) + sum(map(len, self.values()))

    def remove(self, key):
        self.pop(key, None)

    def items(self, prefix):
        return {key: self[key] for key in self if key.startswith(prefix)}


class Profile:
    def __init__(self, start=NOW):
        self.storage = Storage()
        self.reports = []
        self.time = start

    def now(self):
        self.time += 1000
        return self.time

    def today(self):
        return date(2027, 1, 15)

    def zone(self):
        return 0

    def tab(self, link=None, *, session=None, embed=""):
        """Open a tab. Passing an earlier tab's `session` reloads it."""
        session = Storage() if session is None else session
        store = Store(self.storage, SCHEMAS, self.reports.append)
        player = Player(store, Store(session, TAB_SCHEMAS), [embed] if embed else [], self)
        player.session = session
        player.open_link(Link.parse(link or ""))
        return player

    def stock(self, *, games=(), results=(), at=NOW - HOUR, apart=1):
        """Store an unfinished game, or a result, for each of these deals. The last is newest."""
        store = Store(self.storage, SCHEMAS, self.reports.append)
        for age, deal in enumerate(games):
            line = f"deal={deal}&rules=classic&moves=draw"
            store.put(Save(f"{deal:012x}", line, touched=True, saved=at + age * apart))
        for age, deal in enumerate(results):
            store.put(Outcome("classic", "deal", str(deal), started=at + age * apart))
        return self


def key_of(record):
    return SCHEMAS.of(type(record)).key_of(record)


def as_text(record):
    return SCHEMAS.of(type(record)).as_text(record)


def results_of(player):
    """Of the classic deals."""
    return results(player.outcomes.every(), "classic")


def result_of(player, deal, rules="classic"):
    [found] = (each for each in results(player.outcomes.every(), rules) if each.number == str(deal))
    return found


def file_of(player):
    return backup.write(player).encode()


def restore(player, file):
    return run(restoring.restore(player, run(backup.read(file))))


def play(player, *moves):
    for move in moves:
        player.active.play(Move.parse(str(move)))
        player.save()


def win(player):
    game = player.active.game
    game.seek(0)
    for move in solution(game.deal, str(game.rules)):
        player.active.play(move)
    player.save()
