"""The buttons and the file picker of backups."""

import asyncio
from collections.abc import Callable
from functools import partial

from american_toad.controller import Controller
from american_toad.controller.commands import backups
from american_toad.player.backup import LARGEST
from american_toad.wording import storage

from .. import dom
from ..platform import files


def listen(controller: Controller) -> dict[str, Callable[..., object]]:
    """Returns what each button does."""
    do, picker = controller.do, dom.by_id("backup-file")

    async def restore() -> None:
        for file in list(picker.files):
            try:
                do(backups.restore, await files.read(file, LARGEST + 1))
            except OSError:
                do(backups.refuse_file, storage.UNREADABLE)
        picker.value = ""  # so that choosing the same file again is a change

    dom.on(picker, "change", lambda _: asyncio.ensure_future(restore()))
    return {
        "back-up": partial(do, backups.back_up),
        "restore": lambda: picker.click(),
        "restore-anyway": partial(do, backups.confirm),
        "free-storage": partial(do, backups.free_storage),
        "remove": lambda group: do(backups.remove, group),
        "cancel-backup-task": partial(do, backups.cancel),
    }
