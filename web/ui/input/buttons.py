"""What each button does: `data-do` names an entry here, and `data-arg` is passed to it."""

from collections.abc import Callable
from datetime import date
from functools import partial

from pyscript import document

from american_toad.controller import Controller
from american_toad.controller.commands import (
    dealing,
    demo,
    guide,
    hints,
    moving,
    page,
    puzzles,
    replays,
)
from american_toad.controller.dispatch import Command
from american_toad.piles import STOCK
from american_toad.wording import dialogs

from .. import dom
from ..platform import clipboard
from ..platform.clock import BrowserClock
from ..platform.page import toggle_full_screen
from ..view.dialogs import NAMES, share
from ..view.screen import Screen
from . import backup
from .auto_repeat import AutoRepeat

_COMMANDS: dict[str, Command] = {
    "undo": moving.undo,
    "redo": moving.redo,
    "collect": moving.collect,
    "finish": moving.finish,
    "skip": moving.skip,
    "hint": hints.hint,
    "verdict": hints.verdict,
    "follow": hints.follow,
    "cancel": hints.cancel,
    "show": demo.show,
    "demo-pause": demo.pause_or_go_on,
    "demo-step": demo.step,
    "demo-stop": page.back_to_play,
    "review": replays.review,
    "next-miss": replays.next_miss,
    "turning-point": replays.to_turning_point,
    "rewind": replays.rewind,
    "replay-close": page.back_to_play,
    "new": dealing.new_game,
    "today": dealing.daily,
    "restart": dealing.restart,
    "go-back": dealing.go_back,
    "todays-puzzle": puzzles.todays,
    "next-puzzle": puzzles.next_puzzle,
    "as-puzzle": puzzles.from_loss,
    "try-again": puzzles.try_again,
    "leave-puzzle": puzzles.leave,
    "guide": guide.start,
    "guide-done": guide.end,
    "lessons": guide.go_on_to_lessons,
    "close": page.close_dialog,
    "peek": page.peek,
    "dismiss": page.dismiss,
    "read-base": page.read_base,
    "read-moves": page.read_moves,
    "read-table": page.read_table,
}


def listen(controller: Controller, screen: Screen) -> Callable[..., object]:
    """Returns a way to press a button by its name."""
    do, recent, calendar = controller.do, screen.dialogs.recent, screen.dialogs.calendar

    def copy(name: str) -> None:
        def copied(has_worked: bool) -> None:
            do(page.notify, dialogs.COPIED[name] if has_worked else dialogs.COPY_BY_HAND)

        clipboard.copy(dom.by_id(name), copied)

    def share_result() -> None:
        text = share.result_text(controller.state)
        clipboard.hand_to_system(text, partial(do, page.open_dialog, "share"))

    actions: dict[str, Callable[..., object]] = {
        **{name: partial(do, command) for name, command in _COMMANDS.items()},
        **{name: partial(do, page.open_dialog, name) for name in NAMES},
        "draw": partial(do, moving.send, STOCK),
        "replay-step": lambda moves: do(replays.step, int(moves)),
        "continue": lambda name: do(dealing.resume, recent.saves[name]),
        "again": lambda name: do(dealing.play_again, recent.saves[name]),
        "watch": lambda name: do(replays.watch, recent.saves[name]),
        "day": lambda day: do(dealing.daily, date.fromisoformat(day)),
        "puzzle": lambda number: do(puzzles.choose, int(number)),
        "month": lambda day: calendar.turn(date.fromisoformat(day)),
        "copy": copy,
        **backup.listen(controller),
        "share-result": share_result,
        "spread": screen.table.toggle_spread,
        "fullscreen": toggle_full_screen,
    }
    on_backdrop = False

    def pressed(event: dom.Event) -> None:
        # Only a click that also began on the backdrop closes a dialog; selecting text must not.
        nonlocal on_backdrop
        on_backdrop = event.target.tagName == "DIALOG"

    def press(button: dom.Element) -> None:
        if dom.closest(button, "[data-leave]"):
            do(page.close_dialog)
        arguments = [button.dataset.arg] if button.hasAttribute("data-arg") else []
        actions[button.dataset.do](*arguments)

    auto_repeat = AutoRepeat(BrowserClock(), press)

    def clicked(event: dom.Event) -> None:
        if button := dom.closest(event.target, "[data-do]"):
            if not (auto_repeat.repeated and event.detail):
                press(button)
        elif event.target.tagName == "DIALOG" and on_backdrop:
            do(page.close_dialog)

    dom.on(document, "pointerdown", pressed)
    dom.on(document, "click", clicked)
    return lambda name: actions[name]()
