"""The dialogs. Each is filled in as it opens."""

from collections.abc import Iterable

from american_toad import Card, Rules, Suit
from american_toad.cards import rank_noun
from american_toad.controller import State
from american_toad.controller.state import Statistics
from american_toad.rules import ALL_RULES, ALTERNATING, CLASSIC
from american_toad.solver import PUZZLE_RULES
from american_toad.wording import dialogs

from ... import dom
from . import backup, choose, embed, puzzles, share, statistics
from .calendar import Calendar
from .recent import Recent

NAMES = (
    *("menu", "choose", "daily", "recent", "stats", "share", "embed"),
    *("settings", "help", "keys", "pause", "puzzles", "solver"),
)
_WITH_NOTICES = ("choose", "settings", "share", "embed")


class Dialogs:
    def __init__(self) -> None:
        self.calendar, self.recent = Calendar(), Recent()
        self._open: str | None = None

    def draw(self, state: State) -> None:
        name = state.dialog
        if name != self._open:
            dom.rearranging()
            if self._open:
                dom.by_id(f"{self._open}-dialog").close()
            self._open = name
            if name:
                self._fill(name, state)
                dom.by_id(f"{name}-dialog").showModal()
                dom.by_id(f"{name}-dialog").querySelector(".content").scrollTop = 0
        if state.statistics and dom.changed("statistics", (id(state.statistics), state.statistics)):
            self._draw_outcomes(str(name), state.statistics)
        if name == "settings":
            backup.draw(state)
            if dom.changed("settings form", state.settings):
                _draw_settings(state)
        if name in _WITH_NOTICES and dom.changed("notice", (name, state.notice)):
            dom.set_text(f"{name}-said", state.notice)
            if state.notice:
                dom.by_id(f"{name}-said").parentNode.scrollTop = 10**5

    def _draw_outcomes(self, name: str, shown: Statistics) -> None:
        if name == "daily":
            self.calendar.show(shown)
            return
        dom.set_text(f"{name}-summary", puzzles.summary(shown))
        if name == "puzzles":
            puzzles.draw(shown)
        else:
            statistics.draw(shown)

    def _fill(self, name: str, state: State) -> None:
        match name:
            case "menu":
                share.draw_own_tab(state)
            case "choose":
                choose.draw(state)
            case "daily" | "stats":
                _offer_rules(f"{name}-rules", _known_rules(state), state.listed_rules)
            case "puzzles":
                _offer_rules("puzzles-rules", PUZZLE_RULES, state.listed_rules)
            case "recent":
                self.recent.draw(state)
            case "share":
                share.draw_links(state)
            case "embed":
                _offer_rules("embed-rules", _known_rules(state), state.listed_rules)
                embed.draw(state)
            case "help":
                _draw_help(state)


def _known_rules(state: State) -> list[Rules]:
    """The two named rule sets and the one in play. Dialogs of results add each mix played."""
    played = state.statistics.rules_played if state.statistics else ()
    named = (CLASSIC, ALTERNATING, state.listed_rules)
    return [rules for rules in ALL_RULES if rules in named or str(rules) in played]


def _offer_rules(name: str, offered: Iterable[Rules], chosen: Rules) -> None:
    named_first = sorted(offered, key=lambda rules: str(rules).count("+"))
    dom.by_id(name).replaceChildren(*(dom.make("option", r.noun, value=r) for r in named_first))
    dom.by_id(name).value = str(chosen)


def _draw_settings(state: State) -> None:
    """Each field is named after its setting."""
    for field in dom.by_id("settings").elements:
        value = getattr(state.settings, field.name)
        if field.tagName == "SELECT":
            field.value = value
        else:
            field.checked = value == field.value if field.type == "radio" else value


def _draw_help(state: State) -> None:
    position = state.shown.position
    for part in dom.by_id("help-dialog").querySelectorAll("[data-if], [data-unless]"):
        wanted = part.hasAttribute("data-if")
        switch = part.getAttribute("data-if" if wanted else "data-unless")
        part.hidden = getattr(position.rules, switch) != wanted
    dom.set_text("help-rules", dialogs.RULES_TITLE(rules=position.rules.noun))
    dom.set_text("help-base", dialogs.BASE_RANK(rank=rank_noun(position.base)))
    ranks = ((position.base - 1 + up) % 13 + 1 for up in (0, 1, 2, 11, 12))
    cards = [dom.make("i", data_face=Card(rank, Suit.HEARTS)) for rank in ranks]
    dom.by_id("help-up").replaceChildren(*cards[:3], "…", *cards[3:])
