"""Fields, and the dialogs that hold them."""

from typing import Any

from pyscript import when

from american_toad.controller.commands import backups, dialogs, replays
from american_toad.player.backup import LARGEST
from american_toad.wording import storage

from .game import do, state
from .platform import files


@when("input", "dialog")
def change_field(event: Any) -> None:
    if name := event.target.name:
        field = event.target
        do(dialogs.change_field, name, field.checked if field.type == "checkbox" else field.value)


@when("input", "#strip")
def seek(event: Any) -> None:
    do(replays.seek, int(event.target.value))


@when("change", "#backup-file")
async def restore(event: Any) -> None:
    picker = event.target
    for file in list(picker.files):
        try:
            do(backups.restore, await files.read(file, LARGEST + 1))
        except OSError:
            do(backups.refuse_file, storage.UNREADABLE)
    picker.value = ""  # so that choosing the same file again is a change


@when("cancel", "dialog")
def cancel(event: Any) -> None:
    if event.target.tagName == "DIALOG":  # a file picker's comes here too
        do(dialogs.close)


@when("close", "dialog")
def closed(event: Any) -> None:
    """The browser may close one without asking."""
    if event.target.id == f"{state.dialog}-dialog" and not event.target.open:
        do(dialogs.close)
