"""The whole page, drawn from the state and the news."""

from american_toad import Status
from american_toad.controller import State
from american_toad.controller.news import (
    Download,
    Flight,
    HostEvent,
    KeepStorage,
    News,
    Sound,
    Speech,
)
from american_toad.controller.state import Advice
from american_toad.player.language import ChosenLanguage

from .. import dom
from ..platform import address, eviction, files, page, sounds
from ..platform.language import BrowserLanguage
from . import messages, panels, peek, status
from .dialogs import Dialogs
from .marks import Marks
from .spreaders import Spreaders
from .table import Table


class Screen:
    """With `still`, the first cards are not dealt but appear in place."""

    def __init__(self, *, still: bool = False) -> None:
        self._still = still
        self._chosen: ChosenLanguage | None = None
        self._dealt: object = None
        self.table = Table(self._draw_overlays)
        self.marks = Marks(self.table)
        self.dialogs = Dialogs()
        self._spreaders = Spreaders(self.table)
        self.use_language()
        dom.show("fullscreen", page.can_fill_screen())

    def use_language(self) -> None:
        dom.use_language(BrowserLanguage(*page.language()))
        self._spreaders.forget()

    def draw(self, state: State, news: list[News]) -> None:
        if state.language != self._chosen:
            if self._chosen:  # the page has followed the first by itself
                page.prefer_language(state.language.tag)
            self._chosen = state.language
        if dom.changed("settings", state.settings):
            page.dress(state.settings)
            self.table.measure()
        flight = next((item for item in news if isinstance(item, Flight)), Flight([], 0))
        self._draw_table(state, flight)
        status.draw(state, self.table)
        self.dialogs.draw(state)
        panels.draw(state, flight)
        peek.draw(state)
        messages.draw(state)
        dom.keep_focus(lambda: _place_for_focus(state))
        if dom.changed("link", state.link):
            address.show_link(state.link.text if state.link else "")
        if dom.changed("state", state.status):
            dom.root.dataset.state = str(state.status)
        for item in news:
            match item:
                case Speech(text):
                    messages.speak(text)
                case Sound(name):
                    sounds.play(name)
                case HostEvent():
                    page.tell_host(item)
                case Download(name, contents):
                    files.download(name, contents)
                case KeepStorage():
                    eviction.ask_to_keep()

    def _draw_table(self, state: State, flight: Flight) -> None:
        table, position = self.table, state.shown.position
        if (deal := (state.sitting, state.shown.deal, state.shown.rules)) != self._dealt:
            self._dealt = deal
            table.deal(position, still=self._still)
            self._still = False
        parading = bool(state.outlook and state.outlook.parading and not state.replay)
        if position is not table.position or parading != table.parading:
            table.draw(position, flight, parading=parading)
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
