"""Has the view painted, and carries out the effects."""

import asyncio

from american_toad.controller import State
from american_toad.controller.effects import (
    Download,
    Effect,
    FocusPile,
    HostEvent,
    KeepStorage,
    Skip,
    Sound,
    Speech,
    Spread,
)
from american_toad.controller.ports import Clock
from american_toad.player.records.settings import Settings
from american_toad.presenter.preview import PreviewWriter
from american_toad.presenter.screen import Screen

from .platform import eviction, files, page, sounds
from .platform.language import BrowserLanguage


class Output:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._settings: Settings | None = None  # as last followed
        self._address: object = "not yet shown"
        self._use_language()

    def draw(self, state: State, effects: list[Effect]) -> None:
        if state.settings != self._settings:
            self._follow_settings(state)
        if state.address != self._address:
            self._address = state.address
            page.show_link(state.address)
        page.paint(self._screen.update(state, effects))
        self._preview.follow(state)
        for effect in effects:
            self._carry_out(effect)

    def translate(self, state: State, choice: str | None = None) -> None:
        """Draw everything again once the words have come, since they replace the page's own."""

        async def translate() -> None:
            await page.load_language(choice)
            self._preview.stop()
            self._use_language()
            self.draw(state, [])

        self._translating = asyncio.ensure_future(translate())

    def _use_language(self) -> None:
        self.language = BrowserLanguage(*page.language())
        self._screen = Screen(self.language)
        self._preview = PreviewWriter(self._clock, self.language)

    def _follow_settings(self, state: State) -> None:
        before, self._settings = self._settings, state.settings
        page.apply_theme(state.settings)
        if not state.settings.sounds:
            sounds.stop()
        # The page has followed the first choice of a language by itself.
        if before and before.moments.get("language") != state.settings.moments.get("language"):
            self.translate(state, state.settings.language)

    def _carry_out(self, effect: Effect) -> None:
        match effect:
            case Speech(text):
                page.speak(self.language.say(text))
            case Sound():
                sounds.play(effect)
            case FocusPile(pile):
                page.focus_pile(pile)
            case Spread(pile):
                page.spread(pile)
            case Skip():
                page.finish_motion()
                sounds.stop()
            case HostEvent():
                page.tell_host(effect)
            case Download(name, contents):
                files.download(name, contents)
            case KeepStorage():
                eviction.ask_to_keep()
