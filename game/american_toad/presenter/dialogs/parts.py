"""What several dialogs have."""

from collections.abc import Iterable
from typing import Any

from ...controller import State
from ...rules import ALL_RULES, ALTERNATING, CLASSIC, Rules
from ..view import node, text


def notice(state: State) -> dict[str, Any]:
    """The line that says how something went."""
    return {**text(state.notice), "revealed": state.notice}


def rules_list(state: State, offered: Iterable[Rules] = ()) -> dict[str, Any]:
    """By default the two named rule sets, the one in play, and each mix that has results."""
    played = state.statistics.rules_played if state.statistics else ()
    always = (CLASSIC, ALTERNATING, state.shown.rules, state.listed_rules)
    known = [rules for rules in ALL_RULES if rules in always or str(rules) in played]
    named_first = sorted(offered or known, key=lambda rules: str(rules).count("+"))
    options = [node("option", rules.noun, value=str(rules)) for rules in named_first]
    return {"children": options, "value": str(state.listed_rules)}
