"""Draws the preview for the next visit, and has it saved. An embed has none."""

import json

from pyscript import document, window

from american_toad import Status
from american_toad.controller import Controller, State, narration
from american_toad.controller.commands import preview
from american_toad.controller.ports import Clock

from .. import dom
from ..platform import page
from ..view.preview import preview_of

_DELAY = 0.5  # seconds after a move, so that quick play pays for it once


class PreviewSaver:
    def __init__(self, controller: Controller, clock: Clock) -> None:
        self._controller, self._clock = controller, clock
        self._is_due = False
        dom.on(window, "pagehide", lambda _: self._save())
        dom.on(document, "visibilitychange", lambda _: self._save())

    def follow(self, state: State) -> None:
        active = state.player.active
        if not dom.embedded and dom.changed("preview", (active, active.game.position)):
            if not self._is_due:
                self._clock.later(_DELAY, self._save)
            self._is_due = True

    def _save(self) -> None:
        if not self._is_due:
            return
        self._is_due, active = False, self._controller.state.player.active
        drawn = preview_of(active.game, dom.say, narration.label(active.save), active.clock.seconds)
        drawn["language"] = page.language()[0]
        # No preview shows the ring of a won game's cards, or a puzzle's open piles.
        self._controller.do(
            preview.save,
            json.dumps(None if active.status is Status.WON or active.puzzle else drawn),
        )
