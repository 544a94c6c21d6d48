"""Passing toasts, the offer to go back, and alerts that stay."""

from ..controller import State
from ..wording import Message, play
from ..wording.messages import SENTENCE
from .view import Node, Page, node, shown

_MOST_ALERTS = 2


def view(state: State) -> Page:
    toast = [node("p", state.toast, data_number=state.toasts)] if state.toast else []
    is_covered = state.replay or state.game.position.won  # the win card offers it
    alerts = list(state.alerts.items())[-_MOST_ALERTS:]
    return {
        "toast": {"children": toast},
        "go-back": shown(not is_covered and state.previous_game),
        "alerts": {"children": [_alert(topic, words) for topic, words in alerts]},
    }


def _alert(topic: str, words: Message) -> Node:
    button = node("button", play.OK, data_do="dismiss", data_arg=topic)
    return node("p", node("span", SENTENCE(text=words)), button)
