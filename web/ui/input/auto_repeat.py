"""A button marked `data-repeat` goes on acting while it is held."""

from collections.abc import Callable

from pyscript import document, window

from american_toad.controller.ports import Cancel, Clock

from .. import dom

_DELAY, _SLOWEST, _FASTEST = 0.45, 0.22, 0.07  # seconds


class AutoRepeat:
    def __init__(self, clock: Clock, press: Callable[[dom.Element], object]) -> None:
        self._clock, self._press = clock, press
        self._stop_timer: Cancel = lambda: None
        self.repeated = False  # then the click that ends it is not one more press
        dom.on(document, "pointerdown", self._down)
        dom.on(document, "contextmenu", self._context_menu)
        for kind in ("pointerup", "pointercancel", "pointerout", "blur"):
            dom.on(window, kind, self._end)

    def _down(self, event: dom.Event) -> None:
        self._stop_timer()
        self.repeated = False
        if not event.button and (button := dom.closest(event.target, "[data-repeat]")):
            self._stop_timer = self._clock.later(_DELAY, lambda: self._repeat(button, _SLOWEST))

    def _repeat(self, button: dom.Element, pause: float) -> None:
        self.repeated = True
        if button.ariaDisabled != "true":
            self._press(button)
            quicker = max(pause * 0.85, _FASTEST)
            self._stop_timer = self._clock.later(pause, lambda: self._repeat(button, quicker))

    def _end(self, _: dom.Event) -> None:
        self._stop_timer()

    def _context_menu(self, event: dom.Event) -> None:
        if dom.closest(event.target, "[data-repeat]"):
            event.preventDefault()
