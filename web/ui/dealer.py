"""Which game is on the table: links, new deals, restarts and going back."""

import random
from collections.abc import Callable

from pyscript import window

from american_toad import Rules
from american_toad.player import narration
from american_toad.player.saves import Save
from american_toad.record import rules_alone
from american_toad.rules import CLASSIC
from american_toad.solver import finding_deal
from american_toad.tasks import run

from . import dock, dom
from .adviser import Adviser
from .app import App

_SHORT_DEALS = 10**7  # a deal chosen at random is one that is easy to read out


class Dealer:
    def __init__(self, app: App, adviser: Adviser) -> None:
        self._app, self._player, self._adviser = app, app.player, adviser
        dom.on(window, "hashchange", lambda _: self._follow_link())
        dom.commands(
            {
                "new": lambda: self.new_game(app.game.rules, app.player.settings.deals),
                "restart": lambda: self._begin(self._player.restart, keep_link=True),
                "go-back": self._go_back,
            }
        )

    def open_first_game(self) -> None:
        if not self._follow_link():
            self._app.switch(self._resume_or_deal)

    def new_game(self, rules: Rules, grade: str) -> None:
        """The grade becomes the player's choice once a deal is found, so Cancel changes nothing."""

        def begin(sit_down: Callable[[], None]) -> None:
            if grade != self._player.settings.deals:
                self._player.choose(deals=grade)
            self._begin(sit_down)

        if grade in ("winnable", "any"):
            begin(lambda: self._deal_quickly(rules))
            return
        label = grade.capitalize()
        self._adviser.ask(
            f"Finding {'an' if label[0] == 'E' else 'a'} {label} deal…",
            lambda answer: begin(lambda: self._player.open_deal(int(answer["deal"]), rules, label)),
            "find",
            str(rules),
            grade,
            random.getrandbits(48),
        )

    def open_deal(self, deal: int, rules: Rules, label: str = "", *, afresh: bool = False) -> None:
        self._begin(lambda: self._player.open_deal(deal, rules, label, afresh=afresh))

    def resume(self, save: Save) -> None:
        if sitting := self._player.shelf.take(save):
            self._begin(lambda: self._player.sit(sitting))

    def _go_back(self) -> None:
        if self._player.previous:
            self.resume(self._player.previous)

    def _resume_or_deal(self, rules: Rules | None = None) -> None:
        if not self._player.resume(rules):
            self._deal_quickly(rules or CLASSIC)

    def _deal_quickly(self, rules: Rules) -> None:
        """A winnable deal takes a few milliseconds to find, far less than starting the worker."""
        if self._player.settings.deals == "any":
            deal = random.randrange(1, _SHORT_DEALS)
        else:
            deal = run(finding_deal(rules, None, random.getrandbits(48)))
        self._player.open_deal(deal, rules)

    def _follow_link(self) -> bool:
        fragment = str(window.location.hash).removeprefix("#")
        try:
            if fragment:
                self._begin(lambda: self._open_link(fragment), keep_link=True)
        except ValueError as error:
            dock.alert(f"That link could not be opened. {error}", about="link")
            self._forget_link()
            return False
        return bool(fragment)

    def _open_link(self, fragment: str) -> None:
        rules = rules_alone(fragment)
        if rules is None:
            self._player.open_link(fragment)
        else:
            self._resume_or_deal(rules)

    def _begin(self, sit_down: Callable[[], object], *, keep_link: bool = False) -> None:
        self._app.switch(sit_down)
        dock.settle("link")
        if not keep_link:
            self._forget_link()
        game = self._app.game
        dock.say(
            f"{narration.rules_title(game.rules)}, deal {game.deal}. "
            f"{narration.basics_text(game.position)}"
        )
        if self._player.previous:
            dock.toast("Your last game is saved", ("Go back", "go-back"))
        dom.later(1, self._player.shelf.prune)

    def _forget_link(self) -> None:
        """So that a reload does not reopen it. An embed's link is its host's, and stays."""
        if window.location.hash and not dom.embedded:
            window.history.replaceState(None, "", window.location.href.partition("#")[0])
