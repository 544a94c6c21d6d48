"""Mouse, touch and pen. One pointer at a time, judged by where cards belong, not where they fly."""

import math

from pyscript import window

from american_toad import Position
from american_toad.controller import Controller, State
from american_toad.controller.commands import demo, moving
from american_toad.controller.ports import Cancel, Clock
from american_toad.controller.state import Demo
from american_toad.piles import STOCK, WASTE

from .. import dom
from ..view.screen import Screen
from .drag import Drag
from .taps import QUICK, WOBBLE

_NOT_CARDS = "#dock, #won, #boot, [data-do]"
_SLOP = 8  # pixels that a card may wander before it follows the pointer


class _Press:
    """No dataclass: the first that a start makes is slow."""

    stop_timer: Cancel | None = None
    drag: Drag | None = None
    furthest: float = 0  # pixels from where it began
    is_second_click: bool = False

    def __init__(self, event: dom.Event, position: Position, pile: str | None, count: int) -> None:
        self.pointer, self.time = event.pointerId, event.timeStamp
        self.x, self.y = event.clientX, event.clientY
        self.position, self.pile, self.count = position, pile, count


class Pointer:
    def __init__(self, controller: Controller, screen: Screen, clock: Clock) -> None:
        self._do, self._state = controller.do, controller.state
        self._screen, self._table, self._clock = screen, screen.table, clock
        self._press: _Press | None = None
        self._played = False  # whether the last tap played a card
        self._released = -math.inf
        table = self._table.element
        dom.on(table, "pointerdown", self._down)
        dom.on(table, "mousedown", self._count_clicks)
        dom.on(table, "pointermove", self._move)
        dom.on(table, "touchmove", self._keep_from_scrolling)
        dom.on(table, "pointerup", self._up)
        dom.on(table, "pointercancel", self._lost)
        dom.on(table, "lostpointercapture", self._lost)
        dom.on(table, "contextmenu", self._context_menu)
        dom.on(table, "click", self._click)
        dom.on(window, "blur", lambda _: self._cancel())
        dom.on(window, "resize", lambda _: self._cancel())

    def follow(self, state: State) -> None:
        """A press ends with the position that it began on, and a drag when nothing is held."""
        press = self._press
        if press and (
            press.position is not state.shown.position or (press.drag and not state.held)
        ):
            self._forget()

    def _down(self, event: dom.Event) -> None:
        if self._press and event.isPrimary:
            self._cancel()  # its release went missing
        if self._press or dom.closest(event.target, _NOT_CARDS):
            return
        if self._state.shown.position.won and not self._state.replay:
            self._do(moving.skip)
            return
        pile, count = self._under(event) or (None, 0)
        if event.button or event.ctrlKey:  # which is how a Mac's one button clicks right
            if pile and count and event.button != 1:
                self._do(moving.send_up, pile, count)
            return
        self._press = press = _Press(event, self._table.position, pile, count)
        if count:
            if isinstance(self._state.activity, Demo):  # any command draws, which takes time
                self._do(demo.pause)
            if event.isTrusted:
                self._table.element.setPointerCapture(press.pointer)
            if pile != STOCK and not self._state.held:
                press.stop_timer = self._clock.later(QUICK / 1000, self._long_press)

    def _count_clicks(self, event: dom.Event) -> None:
        """The system knows what its user means by a double click. A finger makes none."""
        if self._press:
            self._press.is_second_click = event.detail == 2

    def _move(self, event: dom.Event) -> None:
        press = self._press
        if not press or event.pointerId != press.pointer:
            return
        right, down = event.clientX - press.x, event.clientY - press.y
        # A drag would gather a spread pile or drop what is held, so there it must be no wobble.
        slop = WOBBLE if self._table.layout.spread or self._state.held else _SLOP
        before, press.furthest = press.furthest, max(press.furthest, math.hypot(right, down))
        can_lift = press.pile != STOCK and press.count and not press.drag
        if before <= slop < press.furthest and press.pile and can_lift:
            press.drag = self._lift(press.pile, press.count)
        if press.drag:
            press.drag.move(right, down)

    def _keep_from_scrolling(self, event: dom.Event) -> None:
        """A card's own style does that, but the finger may have got there before the card."""
        is_early = self._press and self._press.count and not event.target.hasAttribute("data-pile")
        if is_early and event.cancelable and event.touches.length == 1:
            event.preventDefault()

    def _lift(self, pile: str, count: int) -> Drag | None:
        size = self._table.sizes[pile]
        start = self._table.layout.place(pile, size - count, size)
        self._do(moving.lift, pile, count)
        return Drag(self._screen, held, start) if (held := self._state.held) else None

    def _up(self, event: dom.Event) -> None:
        self._move(event)
        press = self._press
        if not press or event.pointerId != press.pointer:
            return
        self._forget()
        self._released = event.timeStamp
        is_still = press.furthest <= WOBBLE
        if press.drag and is_still:
            self._do(moving.release)
            if event.timeStamp - press.time < QUICK:
                self._tap(press, event.timeStamp)
        elif press.drag:
            self._played = False
            self._do(moving.drop, press.drag.pile or press.pile or "")
        elif press.pile == STOCK:
            self._played = False
            under = self._under(event)
            if is_still or (under and under[0] in (STOCK, WASTE)):
                self._do(moving.tap, STOCK, 1)
        elif is_still:
            self._tap(press, event.timeStamp)

    def _tap(self, press: _Press, now: float) -> None:
        if press.stop_timer and self._state.held:  # the long press fired
            if now - press.time >= QUICK:
                return
            self._do(moving.release)  # only because the page was busy
        if self._played and press.is_second_click:
            return
        if press.pile and (press.count or self._state.held):
            self._do(moving.tap, press.pile, press.count)
        else:
            self._do(moving.release)
            self._table.spread(None)
        self._played = press.position is not self._table.position

    def _long_press(self) -> None:
        if (press := self._press) and press.pile and not press.drag:
            self._do(moving.select, press.pile, press.count)

    def _click(self, event: dom.Event) -> None:
        """A screen reader or voice control clicks a pile with no pointer."""
        slot = dom.closest(event.target, "[data-slot]")
        if slot and not event.detail and event.timeStamp - self._released > 50:
            self._do(moving.select, slot.dataset.slot)

    def _context_menu(self, event: dom.Event) -> None:
        if not dom.closest(event.target, _NOT_CARDS):
            event.preventDefault()

    def _lost(self, event: dom.Event) -> None:
        # A touch is first captured by its card, which then loses it to the table.
        handed_over = event.type == "lostpointercapture" and event.target.id != "table"
        if self._press and event.pointerId == self._press.pointer and not handed_over:
            self._cancel()

    def _cancel(self) -> None:
        if (press := self._forget()) and press.drag:
            self._do(moving.release)

    def _forget(self) -> _Press | None:
        press, self._press = self._press, None
        if press and press.stop_timer:
            press.stop_timer()
        if press and press.drag:
            press.drag.end()
        return press

    def _under(self, event: dom.Event) -> tuple[str, int] | None:
        origin = self._table.element.getBoundingClientRect()
        x, y = event.clientX - origin.x, event.clientY - origin.y
        return self._table.layout.at(x, y, self._table.sizes)
