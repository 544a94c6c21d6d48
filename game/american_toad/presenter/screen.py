"""The whole view, and what has changed in it since it was last painted."""

import json
from collections.abc import Sequence

from ..controller import State
from ..controller.effects import Effect, Stagger
from ..controller.state import Demo
from ..game import Status
from ..wording import Language
from . import dialogs, message, replay, slots, status, table, underneath, win_card
from .view import View, changes, said


class Screen:
    def __init__(self, language: Language) -> None:
        self.language = language
        self._painted: View = {}

    def update(self, state: State, effects: Sequence[Effect]) -> str:
        """What is to be painted, as JSON."""
        before, self._painted = self._painted, whole_view(state, effects, self.language)
        return json.dumps(said(changes(before, self._painted), self.language.say))


def view_of_play(state: State, effects: Sequence[Effect] = ()) -> View:
    """The table and what is seen around it. This much is in the book."""
    stagger = next((effect for effect in effects if isinstance(effect, Stagger)), None)
    page = {
        **status.view(state),
        **slots.view(state.shown.position),
        **underneath.view(state),
        **replay.view(state),
        **message.view(state),
        **win_card.view(state, stagger),
    }
    return {"table": table.view(state, stagger), "page": page}


def whole_view(state: State, effects: Sequence[Effect], language: Language) -> View:
    return {
        **view_of_play(state, effects),
        "labels": slots.labels(state.shown.position) | underneath.labels(state),
        "dialog": {"name": state.dialog, "page": dialogs.view(state, language)},
        "focus": {"target": _taking_focus(state), "fallback": _fallback_focus(state)},
        "state": str(state.status),
    }


def _taking_focus(state: State) -> str | None:
    """The id of what takes the focus as it appears. A row of buttons gives it to its first."""
    if state.dialog == "settings" and state.backup.task:
        return "backup-task"
    if state.replay:
        return "message-buttons" if state.replay.refutation else "strip"
    if isinstance(state.activity, Demo):
        return "message-buttons"
    return "won" if state.status is Status.WON else None


def _fallback_focus(state: State) -> str | None:
    """Where the focus goes if the control that has it is hidden. None is the table."""
    if state.dialog == "settings":
        return "backup-task" if state.backup.task else "back-up"
    if state.dialog:
        return f"{state.dialog}-close"
    if state.question:
        return "message-buttons"
    return _taking_focus(state)
