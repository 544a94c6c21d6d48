"""Forgiving taps: one that wobbles still counts, and the second of a double tap does no harm."""

import math
from typing import NamedTuple

from pyscript import window

from .. import dom

WOBBLE = 24  # pixels that a quick tap may wander
QUICK = 550  # milliseconds, after which a press is a long one
_DOUBLE = 400  # milliseconds from one tap's end to the start of its second
_CONTROLS = "button:not([data-slot]), a, input, select, textarea, summary"
# A second press of these would take back what the first did, or deal yet another game.
_ONCE = "#starts button, #spreaders button, #fullscreen, #demo-pause, [data-do=peek]"


class _Touch(NamedTuple):
    control: dom.Element
    x: float
    y: float
    time: float

    def distance(self, event: dom.Event) -> float:
        return float(math.hypot(event.screenX - self.x, event.screenY - self.y))


class Taps:
    """It hears each event before any other listener, and stops those that were not meant."""

    def __init__(self) -> None:
        self._press: _Touch | None = None
        self._last: _Touch | None = None  # the last release
        self._top = 0.0  # of the control that is pressed
        self._is_mouse = False
        self._is_spent = False  # the press is to do nothing more
        for kind, handler in (
            ("pointerdown", self._down),
            ("pointerup", self._up),
            ("touchend", self._touch_end),
            ("mousedown", self._filter),
            ("click", self._filter),
            ("keydown", self._key),
        ):
            dom.on(window, kind, handler, capture=True)

    def _down(self, event: dom.Event) -> None:
        control, last = _control(event.target), self._last
        self._press = _Touch(control, event.screenX, event.screenY, event.timeStamp)
        self._top = control.getBoundingClientRect().y
        self._is_mouse, self._is_spent = event.pointerType == "mouse", False
        if last and event.timeStamp - last.time <= _DOUBLE:
            # The system counts a mouse's clicks, which is in time for all but the cards.
            is_ours_to_judge = not self._is_mouse or control.id == "table"
            is_second = is_ours_to_judge and last.distance(event) <= WOBBLE
            self._is_spent = is_second and not self._repeats(control)
        if self._is_spent:
            event.stopPropagation()

    def _up(self, event: dom.Event) -> None:
        if self._press and not self._is_spent:
            self._last = _Touch(self._press.control, event.screenX, event.screenY, event.timeStamp)

    def _touch_end(self, event: dom.Event) -> None:
        """A browser takes a wobble for a scroll, even where nothing scrolls, and makes no click."""
        press, touch = self._press, event.changedTouches.item(0)
        if not press or self._is_spent or event.touches.length:
            return
        control, is_quick = press.control, event.timeStamp - press.time < QUICK
        has_wobbled = is_quick and 5 < press.distance(touch) <= WOBBLE
        has_scrolled = control.getBoundingClientRect().y != self._top
        if has_wobbled and not has_scrolled and control.matches("button, label"):
            self._is_spent, self._last = True, press._replace(time=event.timeStamp)
            control.click()

    def _filter(self, event: dom.Event) -> None:
        if not (event.detail and (press := self._press)):  # a key or a screen reader
            return
        if event.type == "mousedown" and event.detail > 1 and self._is_mouse:
            self._is_spent |= not self._repeats(press.control)
        # What opens under a finger, before the browser makes its click, was not aimed at.
        if self._is_spent or (press.control.id == "table" != _control(event.target).id):
            event.preventDefault()
            event.stopPropagation()

    def _key(self, _: dom.Event) -> None:
        self._last = None

    def _repeats(self, control: dom.Element) -> bool:
        """Whether this is the control that was tapped last, and may be tapped again."""
        last = self._last.control if self._last else control
        is_same = control == last or all(
            each.matches("[data-do=month]") for each in (control, last)
        )
        return is_same and not control.matches(_ONCE)


def _control(target: dom.Element) -> dom.Element:
    """All the cards count as one control, which is the table."""
    found = dom.closest(target, "label") or dom.closest(target, f"{_CONTROLS}, .sheet, #table")
    return found or target
