"""Playing by keyboard."""

from collections.abc import Callable, Iterable

from pyscript import document

from american_toad.controller import Controller, State, narration
from american_toad.controller.commands import moving, page
from american_toad.piles import FOUNDATIONS, RESERVE, STOCK, TABLEAU, WASTE
from american_toad.wording.messages import SENTENCE

from .. import dom
from ..view import messages
from ..view.table import Table
from .cursor import Cursor, Rows
from .keys import Keys

_BUTTONS = {
    "d": "draw",
    "a": "collect",
    "u": "undo",
    "r": "redo",
    "h": "hint",
    "b": "read-base",
    "t": "read-table",
    "m": "read-moves",
    "n": "new",
    "p": "pause",
    "?": "keys",
}
_WITH_CONTROL = {"z": "undo", "y": "redo"}
_JUMPS = {"s": STOCK, "w": WASTE, "e": RESERVE} | {pile[1]: pile for pile in TABLEAU}
_ARROWS = {"arrowleft": -1, "arrowright": 1, "arrowup": 1, "arrowdown": -1}


class Keyboard:
    def __init__(self, controller: Controller, table: Table, press: Callable[[str], object]):
        self._do, self._state = controller.do, controller.state
        self._table, self._press = table, press
        self._cursor = Cursor(STOCK)
        self._keys = Keys()
        self._on_table = False
        dom.on(document, "keydown", self._key)
        dom.on(dom.by_id("piles"), "focusin", self._focused)
        dom.on(dom.by_id("piles"), "focusout", self._unfocused)

    def follow(self, state: State) -> None:
        if dom.changed("cursor", id(state.shown.position)) and self._cursor.cards > 1:
            self._place(Cursor(self._cursor.pile))

    def _key(self, event: dom.Event) -> None:
        key = self._keys.name(event.key, event.code)
        if key == "p" and self._state.dialog == "pause" and not (event.repeat or event.ctrlKey):
            self._press("close")
            return
        if event.altKey or dom.closest(event.target, "dialog"):
            return
        if self._state.shown.position.won and not (self._state.replay or event.repeat):
            self._do(moving.skip)
        if event.ctrlKey or event.metaKey:
            if button := "redo" if event.shiftKey and key == "z" else _WITH_CONTROL.get(key):
                event.preventDefault()
                self._press(button)
        elif self._handle(key, repeat=event.repeat, target=event.target):
            event.preventDefault()

    def _handle(self, key: str, *, repeat: bool, target: dom.Element) -> bool:
        if key == "escape" and self._table.layout.spread:
            self._table.spread(None)
        elif key == "escape":
            self._do(page.escape)
        elif key in _ARROWS and (self._on_table or target.tagName == "BODY"):
            self._go(self._stepped(key) if self._on_table else self._cursor)
            return True
        elif key in ("enter", " ") and self._on_table:
            if not repeat or (self._cursor.pile == STOCK and self._can_draw()):
                self._do(moving.select if key == " " else moving.enter, *self._cursor)
            return True
        elif key == "f2":
            return self._shortcut("n", repeat=repeat)
        return self._state.settings.single_keys and self._shortcut(key, repeat=repeat)

    def _shortcut(self, key: str, *, repeat: bool) -> bool:
        if key in _BUTTONS:
            if not repeat or key in "ur" or (key == "d" and self._can_draw()):
                self._press(_BUTTONS[key])
        elif key in _JUMPS:
            self._go(Cursor(_JUMPS[key]))
        elif key == "f":
            self._go(Cursor(self._on_screen(FOUNDATIONS)[0]))
        elif key == "x" and self._cursor.pile in TABLEAU:
            self._table.toggle_spread(self._cursor.pile)
        elif key == "x":
            self._press("peek")
        else:
            return False
        return True

    def _can_draw(self) -> bool:
        """A key that is held stops short of the redeal."""
        return bool(self._table.position.stock)

    def _on_screen(self, piles: Iterable[str]) -> list[str]:
        """In the order that they are read."""
        slots = self._table.layout.slots
        return sorted(piles, key=lambda pile: (round(slots[pile].y), slots[pile].x))

    def _stepped(self, key: str) -> Cursor:
        rows = Rows(self._on_screen((STOCK, WASTE, RESERVE)), self._on_screen(FOUNDATIONS))
        if key in ("arrowleft", "arrowright"):
            return self._cursor.sideways(_ARROWS[key], rows)
        position = None if self._state.held else self._table.position
        return self._cursor.upwards(_ARROWS[key], rows, position)

    def _go(self, cursor: Cursor) -> None:
        table = self._table
        along_a_run = self._on_table and cursor.pile == self._cursor.pile
        if table.layout.spread != cursor.pile:
            table.spread(None)
        dom.focus(table.slots[cursor.pile])
        self._place(cursor)
        if cursor.cards > 1:
            messages.speak(SENTENCE(text=narration.held(table.position, *cursor)))
        elif along_a_run:  # the focus has not moved, so nothing else would speak
            messages.speak(SENTENCE(text=narration.pile_label(table.position, cursor.pile)))

    def _focused(self, event: dom.Event) -> None:
        if event.target.hasAttribute("data-slot"):
            self._on_table = True
            self._place(Cursor(event.target.dataset.slot))

    def _unfocused(self, _: dom.Event) -> None:
        self._on_table = False
        self._table.put_cursor(None)

    def _place(self, cursor: Cursor) -> None:
        """The table is one stop for Tab: only the cursor's pile can be reached by it."""
        slots = self._table.slots
        slots[self._cursor.pile].tabIndex = -1
        slots[cursor.pile].tabIndex = 0
        self._cursor = cursor
        self._table.put_cursor(cursor if self._on_table else None)
