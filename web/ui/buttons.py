"""What each button does: `data-do` names an entry here, and `data-arg` is passed to it."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import Any

from pyscript import document, when

from american_toad.controller.commands import (
    backups,
    dealing,
    demo,
    dialogs,
    guide,
    hints,
    moving,
    page,
    puzzles,
    refuting,
    replays,
)
from american_toad.controller.dispatch import Command
from american_toad.presenter.dialogs import share
from american_toad.wording.dialogs import COPIED, COPY_BY_HAND

from .game import do, output, state
from .platform import clipboard
from .platform.page import toggle_full_screen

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
    "replay-close": refuting.close,
    "refute": refuting.show,
    "skip-refutation": refuting.skip,
    "new": dealing.new_game,
    "todays-deal": dealing.daily,
    "calendar": dialogs.show_calendar,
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
    "close": dialogs.close,
    "peek": page.peek,
    "dismiss": page.dismiss,
    "read-base": page.read_base,
    "read-moves": page.read_moves,
    "read-table": page.read_table,
    "back-up": backups.back_up,
    "restore-anyway": backups.confirm,
    "free-storage": backups.free_storage,
    "remove": backups.remove,
    "cancel-backup-task": backups.cancel,
}


def _copy(field: str) -> None:
    def copied(has_worked: bool) -> None:
        do(dialogs.notify, COPIED[field] if has_worked else COPY_BY_HAND)

    clipboard.copy_field(document.getElementById(field), copied)


def _copy_result() -> None:
    if result := share.result(state):
        show_it = partial(do, dialogs.show, "share")
        clipboard.copy(output.language.say(result), partial(do, page.tell_copied), show_it)


def _share_result() -> None:
    if result := share.result(state):
        clipboard.hand_to_system(output.language.say(result), _copy_result)


_ACTIONS: dict[str, Callable[..., object]] = {
    **{name: partial(do, command) for name, command in _COMMANDS.items()},
    "continue": lambda name: do(dealing.resume, state.recent[name]),
    "again": lambda name: do(dealing.play_again, state.recent[name]),
    "watch": lambda name: do(replays.watch, state.recent[name]),
    "day": lambda day: do(dealing.daily, date.fromisoformat(day)),
    "month": lambda months: do(dialogs.turn_month, int(months)),
    "puzzle": lambda number: do(puzzles.choose, int(number)),
    "copy": _copy,
    "copy-result": _copy_result,
    "share-result": _share_result,
    "restore": lambda: document.getElementById("backup-file").click(),
    "fullscreen": toggle_full_screen,
}


@when("click", "body")
def press(event: Any) -> None:
    """A button that has no entry opens the dialog of its name."""
    if not (button := event.target.closest("[data-do]")):
        return
    event.preventDefault()  # it may be in a form
    if button.closest("[data-leave]"):
        do(dialogs.close)
    if (name := button.dataset.do) not in _ACTIONS:
        do(dialogs.show, name)
    elif button.hasAttribute("data-arg"):
        _ACTIONS[name](button.dataset.arg)
    else:
        _ACTIONS[name]()
