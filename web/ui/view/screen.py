"""The whole page, drawn from the state and the effects."""

import asyncio

from american_toad import Status
from american_toad.controller import State
from american_toad.controller.effects import (
    Download,
    Effect,
    HostEvent,
    KeepStorage,
    Skip,
    Sound,
    Speech,
    Stagger,
)
from american_toad.controller.state import Advice

from .. import dom
from ..platform import address, eviction, files, page, sounds
from ..platform.language import BrowserLanguage
from . import facts, messages, motion, panels, peek, status, win_card
from .dialogs import Dialogs
from .marks import Marks
from .spreaders import Spreaders
from .table import Table


class Screen:
    """With `still`, the first cards are not dealt but appear in place."""

    def __init__(self, *, still: bool = False) -> None:
        self._still = still
        self._chosen: object = None
        self._dealt: object = None
        self.table = Table(self._draw_overlays)
        self.marks = Marks(self.table)
        self.dialogs = Dialogs()
        self._spreaders = Spreaders(self.table)
        self._use_language()
        dom.show("fullscreen", page.can_fill_screen())

    def translate(self, state: State, choice: str | None = None) -> None:
        """Draw everything again if the page's language changes, once its words have come."""

        async def translate() -> None:
            await page.load_language(choice)
            if page.language() != self._language:
                self._use_language()
                self.draw(state, [])

        self._translating = asyncio.ensure_future(translate())

    def _follow_language(self, state: State) -> None:
        chosen = state.settings.language, state.settings.moments.get("language")
        if self._chosen not in (None, chosen):  # the page has followed the first by itself
            self.translate(state, state.settings.language)
        self._chosen = chosen

    def _use_language(self) -> None:
        self._language = page.language()
        dom.use_language(BrowserLanguage(*self._language))
        self._spreaders.forget()

    def draw(self, state: State, effects: list[Effect]) -> None:
        if is_restyled := dom.changed("settings", state.settings):
            self._follow_language(state)
            page.apply_theme(state.settings)
            if not state.settings.sounds:
                sounds.stop()
        stagger = next((item for item in effects if isinstance(item, Stagger)), Stagger([], 0))
        status.draw(state, self.table)
        peek.draw(state)
        arrangement = facts.places(state.shown.position), bool(state.shown_puzzle)
        if dom.changed("arrangement", arrangement) or is_restyled:  # so the slots have moved
            self.table.measure()
        self._draw_table(state, stagger)
        self.dialogs.draw(state)
        panels.draw(state)
        win_card.draw(state, stagger)
        messages.draw(state)
        dom.keep_focus(lambda: _place_for_focus(state))
        if dom.changed("link", state.address):
            address.show_link(state.address)
        if dom.changed("state", state.status):
            dom.root.dataset.state = str(state.status)
        for item in effects:
            match item:
                case Speech(text):
                    messages.speak(text)
                case Sound():
                    sounds.play(item)
                case Skip():
                    motion.finish()
                    sounds.stop()
                case HostEvent():
                    page.tell_host(item)
                case Download(name, contents):
                    files.download(name, contents)
                case KeepStorage():
                    eviction.ask_to_keep()

    def _draw_table(self, state: State, stagger: Stagger) -> None:
        table, position = self.table, state.shown.position
        if (deal := (state.active, state.shown.deal, state.shown.rules)) != self._dealt:
            self._dealt = deal
            table.deal(position, still=self._still)
            self._still = False
        celebrating = bool(state.analysis and state.analysis.celebrating and not state.replay)
        if position is not table.position or celebrating != table.celebrating:
            before = table.position
            table.draw(position, stagger, celebrating=celebrating)
            motion.follow(table, before, stagger, state.duration_scale)
        if state.held:
            table.spread(None)
        self.marks.draw(state)

    def _draw_overlays(self) -> None:
        self.marks.draw_arrow()
        self._spreaders.draw()


def _place_for_focus(state: State) -> dom.Element:
    if state.dialog:
        return dom.by_id(f"{state.dialog}-dialog").querySelector(".close")
    if isinstance(state.question, Advice):
        return dom.by_id(f"advice-{state.question.offer}")
    if state.question and state.question.slow:
        return dom.by_id("busy").querySelector("button")
    if state.status is Status.WON and not state.replay:
        return dom.by_id("won")
    return dom.by_id("piles").querySelector("[data-slot][tabindex='0']")
