"""Statistics for one rule set: figures, a chart and the calendar."""

from collections import Counter

from american_toad.player.narration import OUTCOMES, clock_time
from american_toad.player.stats import Figures, Result, figures

from .. import dom
from ..app import App
from .daily import Daily
from .rules_menu import RulesMenu

_BARS = 30
_NONE = "\u2013"


class Statistics:
    def __init__(self, app: App, daily: Daily) -> None:
        self._app, self._daily = app, daily
        self._menu = RulesMenu("stats-rules", self.draw)
        dom.commands({"stats": self._open})
        # Thousands of results take a moment to parse. It passes unseen while the cards are dealt.
        dom.later(0.02, lambda: app.player.ledger.results(app.game.rules))

    def _open(self) -> None:
        self._menu.rules = self._app.game.rules
        dom.set_text("stats-said", "")
        self.draw()
        dom.open_dialog("stats")

    def draw(self) -> None:
        results = self._app.player.results(self._menu.rules)
        every, unaided = _cells(figures(results)), _cells(figures(results, unaided=True))
        unaided |= {"Played": _NONE, "Of those, on retry": _NONE}
        rows = (
            dom.make(
                "tr",
                dom.make("th", name, scope="row"),
                dom.make("td", every[name]),
                dom.make("td", unaided[name]),
            )
            for name in every
        )
        dom.by_id("figures").replaceChildren(*rows)
        _draw_chart(results[-_BARS:])
        self._daily.show_calendar("stats-calendar", self._menu.rules)


def _cells(sums: Figures) -> dict[str, str]:
    return {
        "Played": f"{sums.played:,}",
        "Won": f"{sums.won:,}",
        "Of those, on retry": f"{sums.retries:,}",
        "Win rate": _NONE if sums.win_rate is None else f"{sums.win_rate:.0%}",
        "Current streak": f"{sums.streak:,}",
        "Best streak": f"{sums.best_streak:,}",
        "Best time": _NONE if sums.best_seconds is None else clock_time(sums.best_seconds),
        "Fewest moves": _NONE if sums.fewest_moves is None else f"{sums.fewest_moves:,}",
    }


def _draw_chart(results: list[Result]) -> None:
    longest = max((result.seconds for result in results), default=0) or 1
    bars = []
    for result in results:
        time = f" in {clock_time(result.seconds)}" if result.won else ""
        title = f"Deal {result.deal}: {OUTCOMES[result.outcome]}{time}"
        bars.append(dom.make("i", class_=result.outcome, title=title))
        bars[-1].style.height = f"{30 + 70 * result.seconds / longest if result.won else 14}%"
    tally = Counter(OUTCOMES[result.outcome] for result in results)
    summary = ", ".join(f"{count} {outcome}" for outcome, count in tally.items())
    chart = dom.by_id("chart")
    chart.ariaLabel = f"Recent results: {summary or 'none yet'}"
    chart.replaceChildren(*bars)
