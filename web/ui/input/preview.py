"""Draws the preview and its book for the next visit, and has them saved. An embed has none."""

import json

from pyscript import document, window

from american_toad import Status
from american_toad.controller import Controller, State, guide, narration
from american_toad.controller.book import book
from american_toad.controller.commands import preview
from american_toad.controller.ports import Cancel, Clock
from american_toad.controller.slices import sliced
from american_toad.tasks import Task, run

from .. import dom
from ..platform import page
from ..view.preview import Preview

_DELAY = 0.7  # seconds after a move, so that quick play never pays for it
_SLICE = 0.003  # seconds
_SIZE = 60  # positions. Python is back within a few moves


class PreviewSaver:
    def __init__(self, controller: Controller, clock: Clock) -> None:
        self._controller, self._clock = controller, clock
        self._cancel: Cancel | None = None  # the saving that is due
        dom.on(window, "pagehide", lambda _: self._save_at_once())
        dom.on(document, "visibilitychange", lambda _: self._save_at_once())

    def follow(self, state: State) -> None:
        drawn_from = state.active, state.game.position, state.settings, state.status, state.address
        if not dom.embedded and dom.changed("preview", drawn_from):
            self._stop()
            self._cancel = self._clock.later(_DELAY, self._begin)

    def _begin(self) -> None:
        self._cancel = sliced(self._drawing(), self._clock, self._save, _SLICE)

    def _save_at_once(self) -> None:
        if self._cancel:
            self._stop()
            self._save(run(self._drawing()))

    def _stop(self) -> None:
        if self._cancel:
            self._cancel()
        self._cancel = None

    def _save(self, drawn: object) -> None:
        self._cancel = None
        self._controller.do(preview.save, json.dumps(drawn, separators=(",", ":")))

    def _drawing(self) -> Task[object]:
        state = self._controller.state
        if state.status is Status.WON:  # no preview shows the ring of cards
            return None
        save, puzzle = state.active.snapshot(), state.puzzle
        label = puzzle.difficulty if puzzle else narration.label(save)
        is_guided = state.guide not in (None, guide.OFFER)
        # Each move in a puzzle is judged, which takes Python.
        size = 1 if puzzle or state.status is Status.LOST else _SIZE
        entries = yield from book(state.game.copy(), size, state.settings)
        drawing = Preview(save, dom.say, label, puzzle.title if puzzle else None, is_guided)
        link = state.address.text if state.address else ""
        return (yield from drawing.as_data(entries)) | {
            "language": page.language()[0],
            "link": link,
        }
