"""Daily deals, and the calendar that both this dialog and the statistics show."""

from datetime import date, timedelta

from american_toad import Rules
from american_toad.player.narration import OUTCOMES
from american_toad.solver import FIRST_DAY, LAST_DAY, daily_deal

from .. import dock, dom
from ..app import App
from ..dealer import Dealer
from .rules_menu import RulesMenu

_DAY = timedelta(days=1)


class Daily:
    def __init__(self, app: App, dealer: Dealer) -> None:
        self._app, self._dealer = app, dealer
        self._menu = RulesMenu("daily-rules", self._show_own)
        self._calendar: dom.Element = None
        self._rules = Rules()
        dom.commands(
            {
                "daily": self._open,
                "today": lambda: self._play(date.today()),
                "day": lambda day: self._play(date.fromisoformat(day)),
                "month": self._turn,
            }
        )

    def show_calendar(self, name: str, rules: Rules) -> None:
        self._calendar, self._rules = dom.by_id(name), rules
        self._draw(max(_latest(), FIRST_DAY))

    def _open(self) -> None:
        self._menu.rules = self._app.game.rules
        self._show_own()
        dom.open_dialog("daily")

    def _show_own(self) -> None:
        self.show_calendar("daily-calendar", self._menu.rules)

    def _play(self, day: date) -> None:
        dom.close_dialog()
        try:
            deal = daily_deal(day, self._rules)
        except ValueError as error:
            dock.alert(str(error))
            return
        self._dealer.open_deal(deal, self._rules, f"Daily {day.day} {day:%b}")

    def _turn(self, month: str) -> None:
        name = self._calendar.querySelector(f"[data-do=month][data-arg='{month}']").ariaLabel
        self._draw(date.fromisoformat(month))
        buttons = self._calendar.querySelectorAll("[data-do=month]:enabled")
        dock.focus(min(buttons, key=lambda button: button.ariaLabel != name))

    def _draw(self, month: date) -> None:
        first = month.replace(day=1)
        following = (first + 31 * _DAY).replace(day=1)
        days = [first + index * _DAY for index in range((following - first).days)]
        self._calendar.replaceChildren(
            _turner("\u2039", "Previous month", first - _DAY),
            dom.make("b", f"{first:%B %Y}"),
            _turner("\u203a", "Next month", following),
            *(dom.make("small", letter, aria_hidden="true") for letter in "MTWTFSS"),
            *(dom.make("span") for _ in range(first.weekday())),
            *map(self._day, days),
        )

    def _day(self, day: date) -> dom.Element:
        ledger, rules = self._app.player.ledger, self._rules
        result = ledger.get(daily_deal(day, rules), rules) if _playable(day) else None
        return dom.make(
            "button",
            str(day.day),
            class_=f"day {result.outcome}" if result else "day",
            data_do="day",
            data_arg=day,
            aria_label=f"{day.day} {day:%B}" + (f", {OUTCOMES[result.outcome]}" if result else ""),
            aria_current="date" if day == date.today() else None,
            disabled=None if _playable(day) else "",
        )


def _latest() -> date:
    return min(date.today(), LAST_DAY)


def _playable(day: date) -> bool:
    return FIRST_DAY <= day <= _latest()


def _turner(sign: str, label: str, day: date) -> dom.Element:
    disabled = None if _playable(day) else ""
    return dom.make(
        "button",
        sign,
        class_="icon",
        data_do="month",
        data_arg=day,
        aria_label=label,
        disabled=disabled,
    )
