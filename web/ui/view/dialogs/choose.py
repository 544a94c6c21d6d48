"""Choose a game: rules, difficulty or a deal number."""

from american_toad import Rules
from american_toad.controller import State
from american_toad.rules import ALTERNATING, CLASSIC, SWITCHES

from ... import dom


def draw(state: State) -> None:
    rules = state.shown.rules
    _show(rules)
    dom.by_id("mix").open = rules not in (CLASSIC, ALTERNATING)
    _field("deals").value = state.settings.deals
    _field("number").value = ""


def follow(field: dom.Element) -> None:
    """Keep the named rule sets and the switches in step."""
    _show(Rules.parse(field.value) if field.name == "preset" else choices()[0])


def choices() -> tuple[Rules, str, str]:
    rules = Rules(*(_field(switch).checked for switch in SWITCHES))
    return rules, _field("deals").value, _field("number").value


def _show(rules: Rules) -> None:
    for switch in SWITCHES:
        _field(switch).checked = getattr(rules, switch)
    for preset in _field("preset"):
        preset.checked = preset.value == str(rules)


def _field(name: str) -> dom.Element:
    return dom.by_id("choose").elements.namedItem(name)
