"""Choose a game: rules, difficulty or a deal number."""

from ...controller import State
from ...controller.state import Today
from ...rules import ALTERNATING, CLASSIC, SWITCHES
from ...wording import names
from ..view import Page, shown, text
from .parts import notice


def view(state: State) -> Page:
    rules = state.listed_rules
    switches = {switch: getattr(rules, switch) for switch in SWITCHES}
    return {
        "choose": {"fields": {"rules": str(rules), **switches, **state.form}},
        "mix": {"open": state.shown.rules not in (CLASSIC, ALTERNATING)},
        "choose-said": notice(state),
        **(_today(state.today) if state.today else {}),
    }


def _today(today: Today) -> Page:
    return {
        "today-grade": text(names.GRADES.get(today.grade or "")),
        "today-won": shown(today.deal_won),
        "puzzle-grade": text(names.GRADES.get(today.puzzle_grade or "")),
        "puzzle-solved": shown(today.puzzle_solved),
    }
