"""Playing by keyboard, and having the table read out."""

from collections.abc import Callable

from pyscript import document

from american_toad import Position
from american_toad.piles import RESERVE, STOCK, TABLEAU, WASTE
from american_toad.player import narration

from . import dock, dom
from .app import App
from .cursor import Cursor
from .hand import Hand
from .table import cover

_COMMANDS = {
    "d": "draw",
    "u": "undo",
    "r": "redo",
    "h": "hint",
    "b": "read-base",
    "t": "read-table",
    "m": "read-moves",
    "?": "keys",
}
_JUMPS = {"s": STOCK, "w": WASTE, "e": RESERVE, "f": "f1"} | {pile[1]: pile for pile in TABLEAU}
_ARROWS = {"arrowleft": -1, "arrowright": 1, "arrowup": 1, "arrowdown": -1}


class Keyboard:
    def __init__(self, app: App, hand: Hand) -> None:
        self._app, self._hand = app, hand
        self._cursor = Cursor(STOCK)
        self._on_table = False
        dom.on(document, "keydown", self._key)
        dom.on(dom.by_id("piles"), "focusin", self._focused)
        dom.on(dom.by_id("piles"), "focusout", self._unfocused)
        app.on_leave.append(self._back_to_top)
        app.table.on_layout.append(self._draw)
        dom.commands(
            {
                "draw": lambda: hand.send(STOCK, 1),
                "read-base": lambda: self._read(narration.basics_text, dock.toast),
                "read-moves": lambda: self._read(narration.legal_moves_text, dock.toast),
                "read-table": lambda: self._read(narration.table_text, dock.say),
            }
        )

    def _key(self, event: dom.Event) -> None:
        busy = "dialog" if event.key == "Escape" else "dialog, input"
        if event.ctrlKey or event.metaKey or event.altKey or dom.closest(event.target, busy):
            return
        if self._handle(event.key.lower(), repeat=event.repeat, target=event.target):
            event.preventDefault()

    def _handle(self, key: str, *, repeat: bool, target: dom.Element) -> bool:
        if key == "escape":
            self._put_back()
        elif key in _ARROWS and (self._on_table or target.tagName == "BODY"):
            self._go(self._stepped(key) if self._on_table else self._cursor)
            return True
        elif key in ("enter", " ") and self._on_table:
            if not repeat or self._cursor.pile == STOCK:
                held = self._hand.held
                drop = held and held[0] != self._cursor.pile
                act = self._hand.select if key == " " or drop else self._hand.send
                act(*(held if held and not drop else self._cursor))
            return True
        return self._app.player.settings.single_keys and self._shortcut(key)

    def _shortcut(self, key: str) -> bool:
        if key in _COMMANDS:
            dom.do(_COMMANDS[key])
        elif key in _JUMPS:
            self._go(Cursor(_JUMPS[key]))
        elif key == "x" and self._cursor.pile in TABLEAU:
            dom.do("spread", self._cursor.pile)
        else:
            return False
        return True

    def _put_back(self) -> None:
        if self._hand.held:
            self._hand.select(*self._hand.held)
        elif self._app.table.layout.spread:
            self._app.table.spread(None)
        elif self._app.viewing:
            dom.do("replay-close")
        else:
            dom.do("cancel")
            dom.do("demo-stop")

    def _stepped(self, key: str) -> Cursor:
        table = self._app.table
        hand = sorted((STOCK, WASTE, RESERVE), key=lambda pile: round(table.layout.slots[pile].x))
        if key in ("arrowleft", "arrowright"):
            return self._cursor.sideways(_ARROWS[key], hand)
        return self._cursor.upwards(_ARROWS[key], hand, None if self._hand.held else table.position)

    def _go(self, cursor: Cursor) -> None:
        table = self._app.table
        along_a_run = self._on_table and cursor.pile == self._cursor.pile
        if table.layout.spread not in (None, cursor.pile):
            table.spread(None)
        dock.focus(table.slots[cursor.pile])
        self._place(cursor)
        if cursor.cards > 1:
            dock.say(f"{narration.held_text(table.position, *cursor)}.")
        elif along_a_run:  # the focus has not moved, so nothing else would speak
            dock.say(f"{narration.pile_label(table.position, cursor.pile)}.")

    def _focused(self, event: dom.Event) -> None:
        self._on_table = True
        self._place(Cursor(event.target.dataset.slot))

    def _unfocused(self, _: dom.Event) -> None:
        self._on_table = False

    def _place(self, cursor: Cursor) -> None:
        """The table is one stop for Tab: only the cursor's pile can be reached by it."""
        slots = self._app.table.slots
        slots[self._cursor.pile].tabIndex = -1
        slots[cursor.pile].tabIndex = 0
        self._cursor = cursor
        self._draw()

    def _back_to_top(self) -> None:
        self._cursor = Cursor(self._cursor.pile)

    def _draw(self) -> None:
        if self._on_table:
            table, (pile, cards) = self._app.table, self._cursor
            cover(dom.by_id("cursor"), table.layout.extent(pile, table.sizes[pile], cards))

    def _read(self, words: Callable[[Position], str], tell: Callable[[str], None]) -> None:
        tell(words(self._app.table.position))
