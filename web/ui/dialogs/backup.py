"""Saving a backup to a file, and restoring one."""

import asyncio
from collections.abc import Callable
from datetime import date

from pyodide.ffi import JsException
from pyscript import window
from pyscript.ffi import to_js

from american_toad.player import backup
from american_toad.player.narration import counted

from .. import dom
from ..app import App


class Backup:
    def __init__(self, app: App, restored: Callable[[], None]) -> None:
        self._app, self._restored = app, restored
        self._picker = dom.by_id("backup-file")
        dom.on(self._picker, "change", lambda _: asyncio.ensure_future(self._restore()))
        dom.commands({"back-up": self._save, "restore": lambda: self._picker.click()})

    def _save(self) -> None:
        self._app.save()
        text = backup.write(self._app.player)
        file = window.Blob.new(to_js([text]), to_js({"type": "application/json"}))
        url, name = window.URL.createObjectURL(file), f"american-toad-{date.today()}.json"
        dom.make("a", href=url, download=name).click()
        dom.later(60, lambda: window.URL.revokeObjectURL(url))
        _tell(f"Saved as {name}.")

    async def _restore(self) -> None:
        if not self._picker.files.length:
            return
        file = self._picker.files.item(0)
        _tell("Restoring…")
        try:
            backup.check_size(file.size)
            new = backup.restore(self._app.player, (await file.arrayBuffer()).to_bytes())
        except backup.BackupError as error:
            _tell(f"{error}. Nothing was changed.")
        except JsException:
            _tell("That file could not be read. Nothing was changed.")
        else:
            self._restored()
            settings = ", and your settings" * new.settings
            added = f"Restored {counted(new.results, 'result')} and {counted(new.games, 'game')}"
            _tell(f"{added}{settings}." if any(new) else "Everything in it is here already.")
        self._picker.value = ""  # so that choosing the same file again is a change


def _tell(text: str) -> None:
    dom.set_text("stats-said", text)
    dom.by_id("stats-said").parentNode.scrollTop = 10**5
