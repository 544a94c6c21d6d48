"""The buttons and the file picker of backups."""

import asyncio
from collections.abc import Callable
from functools import partial

from american_toad.controller import Controller, keeping
from american_toad.player.backup import LARGEST
from american_toad.wording import storage

from .. import dom
from ..platform import eviction, files


def listen(controller: Controller) -> dict[str, Callable[..., object]]:
    """Returns what each button does."""
    do, picker = controller.do, dom.by_id("backup-file")
    controller.state.keeping.risk = eviction.risk()

    async def restore() -> None:
        for file in list(picker.files):
            try:
                do(keeping.restore, await files.read(file, LARGEST + 1))
            except OSError:
                do(keeping.refuse_file, storage.UNREADABLE)
        picker.value = ""  # so that choosing the same file again is a change

    dom.on(picker, "change", lambda _: asyncio.ensure_future(restore()))
    return {
        "back-up": partial(do, keeping.back_up),
        "restore": lambda: picker.click(),
        "restore-anyway": partial(do, keeping.confirm),
        "free-room": partial(do, keeping.free_room),
        "remove": lambda heap: do(keeping.remove, heap),
        "leave-chore": partial(do, keeping.cancel),
    }
