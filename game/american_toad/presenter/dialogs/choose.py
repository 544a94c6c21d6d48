"""Choose a game: rules, difficulty or a deal number."""

from ...controller import State
from ...rules import ALTERNATING, CLASSIC, SWITCHES
from ..view import Page
from .parts import notice


def view(state: State) -> Page:
    rules = state.listed_rules
    switches = {switch: getattr(rules, switch) for switch in SWITCHES}
    return {
        "choose": {"fields": {"rules": str(rules), **switches, **state.form}},
        "mix": {"open": state.shown.rules not in (CLASSIC, ALTERNATING)},
        "choose-said": notice(state),
    }
