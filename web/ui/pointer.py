"""Mouse, touch and pen. One pointer at a time, judged by where cards belong, not where they fly."""

import asyncio
import math
from dataclasses import dataclass

from pyscript import window

from american_toad.piles import STOCK, WASTE

from . import dom
from .app import App
from .drag import Drag
from .hand import Hand

_SLOP = 8  # pixels that a tap may wander
_DOUBLE_CLICK = 450  # milliseconds
_LONG_PRESS = 550


@dataclass
class _Press:
    pointer: int
    x: float
    y: float
    time: float
    pile: str | None
    count: int
    timer: asyncio.Handle | None = None
    drag: Drag | None = None
    wandered: bool = False


class Pointer:
    def __init__(self, app: App, hand: Hand) -> None:
        self._app, self._hand = app, hand
        self._press: _Press | None = None
        self._played: _Press | None = None  # the last tap, if it played a card
        self._released = -math.inf
        table = app.table.element
        dom.on(table, "pointerdown", self._down)
        dom.on(table, "pointermove", self._move)
        dom.on(table, "pointerup", self._up)
        dom.on(table, "pointercancel", self._lost)
        dom.on(table, "lostpointercapture", self._lost)
        dom.on(table, "contextmenu", self._context_menu)
        dom.on(table, "click", self._click)
        dom.on(window, "blur", lambda _: self._cancel())
        app.on_leave.append(self._cancel)
        app.table.on_resize.append(self._cancel)

    def _down(self, event: dom.Event) -> None:
        if self._press and event.isPrimary:
            self._cancel()  # its release went missing
        if self._press or event.button or dom.closest(event.target, "#dock, #won, [data-do]"):
            return
        table = self._app.table
        pile, count = table.layout.at(*self._on_table(event), table.sizes) or (None, 0)
        press = _Press(event.pointerId, event.clientX, event.clientY, event.timeStamp, pile, count)
        self._press = press
        if count and event.isTrusted:
            table.element.setPointerCapture(press.pointer)
        if count and pile != STOCK and not self._hand.held:
            press.timer = dom.later(_LONG_PRESS / 1000, self._long_press)

    def _move(self, event: dom.Event) -> None:
        press = self._press
        if not press or event.pointerId != press.pointer:
            return
        right, down = event.clientX - press.x, event.clientY - press.y
        if not press.wandered and math.hypot(right, down) > _SLOP:
            press.wandered = True
            if press.pile and press.pile != STOCK and press.count and not self._app.viewing:
                press.drag = Drag(self._app, self._hand, press.pile, press.count)
        if press.drag:
            press.drag.move(right, down)

    def _up(self, event: dom.Event) -> None:
        self._move(event)
        press = self._press
        if not press or event.pointerId != press.pointer:
            return
        self._forget()
        self._released = event.timeStamp
        table = self._app.table
        if press.drag:
            self._played = None
            press.drag.drop()
        elif press.pile == STOCK:
            self._played = None
            under = table.layout.at(*self._on_table(event), table.sizes)
            if not press.wandered or (under and under[0] in (STOCK, WASTE)):
                self._hand.send(STOCK, 1)
        elif not press.wandered:
            self._tap(press, event.timeStamp)

    def _tap(self, press: _Press, now: float) -> None:
        hand, last = self._hand, self._played
        if press.timer and hand.held:  # the long press fired
            if now - press.time >= _LONG_PRESS:
                return
            hand.release()  # only because the page was busy
        same_spot = last and math.hypot(press.x - last.x, press.y - last.y) < 2 * _SLOP
        if last and same_spot and press.time - last.time < _DOUBLE_CLICK:
            return
        played = False
        if press.pile is None or not (press.count or hand.held):
            hand.release()
            if self._app.table.layout.spread:
                self._app.table.spread(None)
        elif hand.held or self._app.player.settings.two_taps:
            played = hand.select(press.pile, max(press.count, 1))
        else:
            played = hand.send(press.pile, press.count)
        self._played = press if played else None

    def _long_press(self) -> None:
        if (press := self._press) and press.pile and not press.wandered:
            self._hand.select(press.pile, press.count)

    def _click(self, event: dom.Event) -> None:
        """A screen reader or voice control clicks a pile with no pointer."""
        slot = dom.closest(event.target, "[data-slot]")
        if slot and not event.detail and event.timeStamp - self._released > 50:
            self._hand.select(slot.dataset.slot, 1)

    def _context_menu(self, event: dom.Event) -> None:
        if self._press and self._press.count:
            event.preventDefault()

    def _lost(self, event: dom.Event) -> None:
        # A touch is first captured by its card, which then loses it to the table.
        handed_over = event.type == "lostpointercapture" and event.target.id != "table"
        if self._press and event.pointerId == self._press.pointer and not handed_over:
            self._cancel()

    def _cancel(self) -> None:
        press = self._press
        self._forget()
        if press and press.drag:
            press.drag.end()

    def _forget(self) -> None:
        if self._press and self._press.timer:
            self._press.timer.cancel()
        self._press = None

    def _on_table(self, event: dom.Event) -> tuple[float, float]:
        origin = self._app.table.element.getBoundingClientRect()
        return event.clientX - origin.x, event.clientY - origin.y
