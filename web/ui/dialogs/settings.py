"""The settings form. Each field is named after its setting."""

from pyscript import window

from american_toad.player.formats import as_text

from .. import dom
from ..adviser import Adviser
from ..app import App


class SettingsForm:
    def __init__(self, app: App, adviser: Adviser) -> None:
        self._app, self._adviser = app, adviser
        dom.on(dom.by_id("settings"), "change", self._edited)
        dom.commands({"settings": self._open})

    def apply(self) -> None:
        window.toad.dress(as_text(self._app.player.settings))
        self._app.table.measure()
        self._adviser.judge_live()

    def _open(self) -> None:
        for field in dom.by_id("settings").elements:
            value = getattr(self._app.player.settings, field.name)
            if field.tagName == "SELECT":
                field.value = value
            else:
                field.checked = value == field.value if field.type == "radio" else value
        dom.open_dialog("settings")

    def _edited(self, event: dom.Event) -> None:
        field = event.target
        value = field.checked if field.type == "checkbox" else field.value
        self._app.player.choose(**{field.name: value})
        self.apply()
        if field.name == "sounds":
            self._app.sound("home")
