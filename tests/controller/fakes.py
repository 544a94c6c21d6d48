"""A browser with tabs, timers and a solver's worker, and no browser."""

import heapq
import itertools
from datetime import date, timedelta
from random import Random

from american_toad import Move
from american_toad.controller import Controller, Ports
from american_toad.controller.commands import moving, page
from american_toad.controller.effects import HostEvent, Speech
from american_toad.controller.ports import Site
from american_toad.controller.worker.service import SolverService
from american_toad.piles import STOCK
from american_toad.wording import english
from tests.player.fakes import Storage, result_of


class Clock:
    """One tab's timers. Time passes only in `wait`, and by a hair at each look."""

    def __init__(self, browser):
        self._browser = browser
        self._timers, self._order = [], itertools.count()
        self.seconds = 0.0

    def now(self):
        return next(self._browser.moments)

    def today(self):
        return self._browser.today

    def zone(self):
        return self._browser.zone

    def elapsed(self):
        self.seconds += 1e-5
        return self.seconds

    def later(self, seconds, action):
        timer = [self.seconds + seconds, next(self._order), action]
        heapq.heappush(self._timers, timer)
        return lambda: timer.__setitem__(2, None)

    def wait(self, seconds):
        """Work that is cut into slices goes on to its end."""
        end = self.seconds + seconds
        while self._timers and self._timers[0][0] <= max(end, self.seconds):
            due, _, action = heapq.heappop(self._timers)
            if action:
                self.seconds = max(self.seconds, due)
                action()
        self.seconds = max(self.seconds, end)


class Worker:
    """It hears nothing while `stalled`. A `late` one finishes a job before it hears of Cancel."""

    def __init__(self, browser):
        self.stalled = self.late = False
        self.asked = 0
        self.clock, self._unread = Clock(browser), []

    def listen(self, hear):
        self.service = SolverService(hear, self.clock)

    def post(self, text):
        self.asked += not text.endswith("null]")
        self._unread.append(text)

    def work(self):
        while self._unread and not self.stalled:
            self.service.hear(self._unread.pop(0))
            if self.late or not self._unread:
                self.clock.wait(0)


class Tab:
    def __init__(self, browser, link, session, embed, risk, early):
        self.browser, self.session, self.embed, self._first_link = browser, session, embed, link
        self.clock, self.worker, self.effects = Clock(browser), Worker(browser), []
        self.worker.tab = self
        names = (embed,) if embed and isinstance(embed, str) else tuple(embed)
        services = browser.storage, session, self.clock, self.worker, browser.rng
        self.controller = Controller(Ports(*services, browser.site, names, risk), self._draw)
        self.state = self.controller.state
        self.controller.start(link, early)

    def _draw(self, state, effects):
        self.effects.extend(effects)

    def do(self, command, *arguments):
        """And let all that follows at once come to rest."""
        self.controller.do(command, *arguments)
        return self.wait(0)

    def wait(self, seconds):
        for _ in range(2):
            self.clock.wait(0)
            self.worker.work()
        self.clock.wait(seconds)
        return self

    def play(self, *moves):
        for move in map(Move.parse, map(str, moves)):
            if STOCK in (move.source, move.target):
                self.do(moving.tap, STOCK, 1)
            else:
                self.do(moving.drop, move.source, move.count, move.target)
        return self

    def close(self):
        self.controller.do(page.set_hidden, True)

    def reload(self):
        self.close()
        link = self._first_link if self.embed else self.state.address and self.state.address.text
        return self.browser.tab(link or "", session=self.session, embed=self.embed)

    @property
    def moves(self):
        return " ".join(self.state.shown.line)

    @property
    def toast(self):
        return self.state.toast and english(self.state.toast)

    @property
    def advice(self):
        question = self.state.question
        return " ".join(english(part) for part in (question.title, question.text) if part)

    @property
    def spoken(self):
        return [english(item.text) for item in self.effects if isinstance(item, Speech)]

    @property
    def events(self):
        return [item.name for item in self.effects if isinstance(item, HostEvent)]

    @property
    def outcome(self):
        game = self.state.game
        return result_of(self.state.player, game.deal, game.rules).result


class Browser:
    def __init__(self):
        self.storage, self.rng, self.site = Storage(), Random(0), Site("https://toad.example/")
        self.moments = itertools.count(1_800_000_000_000, 1000)
        self.today, self.zone = date(2027, 3, 10), 0

    def tab(self, link="", *, session=None, embed="", risk="", early=""):
        session = Storage() if session is None else session
        return Tab(self, str(link), session, embed, risk, early).wait(0)

    def next_day(self, days=1):
        self.today += timedelta(days)
