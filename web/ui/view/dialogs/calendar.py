"""A month of daily deals."""

from datetime import date, timedelta

from american_toad.controller.state import Statistics
from american_toad.solver import FIRST_DAY, LAST_DAY, daily_deal
from american_toad.wording import Message, dialogs, wins
from american_toad.wording.messages import LIST

from ... import dom

_DAY = timedelta(days=1)


class Calendar:
    def show(self, shown: Statistics) -> None:
        self._shown = shown
        dom.set_text("streak", dialogs.DAILY_STREAK(**shown.streak._asdict()))
        self._draw(max(_latest(), FIRST_DAY))

    def turn(self, month: date) -> None:
        onwards = month > self._month
        buttons = self._draw(month)
        dom.focus(buttons[onwards != buttons[onwards].disabled])

    def _draw(self, month: date) -> list[dom.Element]:
        self._month = first = month.replace(day=1)
        following = (first + 31 * _DAY).replace(day=1)
        days = [first + index * _DAY for index in range((following - first).days)]
        blanks = (first.weekday() - dom.language.first_weekday()) % 7
        week = [first + (index - blanks) * _DAY for index in range(7)]
        previous = _month_button("\u2039", dialogs.PREVIOUS_MONTH, first - _DAY)
        later = _month_button("\u203a", dialogs.NEXT_MONTH, following)
        dom.by_id("calendar").replaceChildren(
            previous,
            dom.make("b", dialogs.MONTH(day=first)),
            later,
            *(dom.make("small", dialogs.WEEKDAY(day=day), aria_hidden="true") for day in week),
            *(dom.make("span") for _ in range(blanks)),
            *map(self._day, days),
        )
        return [previous, later]

    def _day(self, day: date) -> dom.Element:
        """It shows its deal's result and stars, and a tick says that it counted."""
        deal = daily_deal(day, self._shown.rules) if _playable(day) else None
        played = self._shown.deals.get(str(deal))
        result = played.result if played else ""
        stars = self._shown.stars.get(str(deal), 0)
        told = wins.STARS(count=stars) if stars else dialogs.OUTCOMES.get(result)
        counted = dialogs.COUNTED if day in self._shown.days else None
        return dom.make(
            "button",
            str(day.day),
            *([dom.make("i", "\u2605" * stars)] if stars else []),
            class_=f"day {result} {'counted' if counted else ''}",
            data_do="day",
            data_arg=day,
            aria_label=LIST.join([dialogs.DAY(day=day), told, counted]),
            aria_current="date" if day == date.today() else None,
            disabled=None if _playable(day) else "",
        )


def _latest() -> date:
    return min(date.today(), LAST_DAY)


def _playable(day: date) -> bool:
    return FIRST_DAY <= day <= _latest()


def _month_button(sign: str, label: Message, day: date) -> dom.Element:
    turn = {"data_do": "month", "data_arg": day, "disabled": None if _playable(day) else ""}
    return dom.make("button", sign, class_="icon", aria_label=label, **turn)
