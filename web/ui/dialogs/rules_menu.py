"""A drop-down of rule sets."""

from collections.abc import Callable

from american_toad import Rules
from american_toad.player.narration import rules_title
from american_toad.rules import ALL_RULES

from .. import dom


class RulesMenu:
    def __init__(self, name: str, changed: Callable[[], None]) -> None:
        self._select = dom.by_id(name)
        named_first = sorted(ALL_RULES, key=lambda rules: str(rules).count("+"))
        self._select.append(*(dom.make("option", rules_title(r), value=r) for r in named_first))
        dom.on(self._select, "change", lambda _: changed())

    @property
    def rules(self) -> Rules:
        return Rules.parse(self._select.value)

    @rules.setter
    def rules(self, rules: Rules) -> None:
        self._select.value = str(rules)
