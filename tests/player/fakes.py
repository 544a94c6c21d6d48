"""A browser profile without a browser."""

import itertools

from american_toad import Move
from american_toad.player.player import Player
from american_toad.player.store import Store
from tests.games import solution


class Storage(dict):
    full = False

    def set(self, key, text):
        if self.full:
            raise OSError
        self[key] = text

    def remove(self, key):
        self.pop(key, None)

    def items(self, prefix):
        return {key: self[key] for key in self if key.startswith(prefix)}


class Profile:
    def __init__(self, start=1_800_000_000_000):
        self.storage = Storage()
        self.reports = []
        self._clock = itertools.count(start, 1000)

    def tab(self, link=None, *, session=None, embed=""):
        """Open a tab. Passing an earlier tab's `session` reloads it."""
        session = Storage() if session is None else session
        store = Store(self.storage, self.reports.append)
        player = Player(store, Store(session, print), embed, lambda: next(self._clock))
        player.session = session
        if link:
            player.open_link(link)
        else:
            player.resume()
        return player


def play(player, *moves):
    for move in moves:
        player.play(Move.parse(str(move)))
        player.save()


def win(player):
    game = player.sitting.game
    game.seek(0)
    for move in solution(game.deal, str(game.rules)):
        player.play(move)
    player.save()
