"""The days in Today: this week, which opens into a month of daily deals."""

from datetime import date, timedelta

from ...controller import State
from ...controller.state import Statistics
from ...player.days import deals_of, month_after, playable_days
from ...wording import dialogs, wins
from ...wording.messages import LIST
from ..view import Node, Page, enabled, node, shown, text


def view(state: State, statistics: Statistics, first_weekday: int) -> Page:
    today, is_open = state.day, bool(state.form.get("calendar"))
    first = state.month if is_open else today - timedelta((today.weekday() - first_weekday) % 7)
    following = month_after(first, 1) if is_open else first + timedelta(7)
    earliest, latest = playable_days(today)
    days = [first + timedelta(index) for index in range((following - first).days)]
    blanks = (first.weekday() - first_weekday) % 7
    week = [first + timedelta(index - blanks) for index in range(7)]
    cells = [
        *(node("small", dialogs.WEEKDAY(day=day), aria_hidden="true") for day in week),
        *(node("span") for _ in range(blanks)),
        *(_day(day, today, statistics) for day in days),
    ]
    return {
        "show-calendar": {"aria-expanded": "true" if is_open else "false"},
        "month": text(dialogs.MONTH(day=first if is_open else today)),
        "month-before": shown(is_open) | enabled(earliest < first),
        "month-after": shown(is_open) | enabled(following <= latest),
        "calendar": {"children": cells},
    }


def _day(day: date, today: date, statistics: Statistics) -> Node:
    """It shows its deal's result and stars, and whether the day counted."""
    earliest, latest = playable_days(today)
    is_playable = earliest <= day <= latest
    deals = map(str, deals_of(day, statistics.rules) if is_playable else ())
    played = [deal for deal in deals if deal in statistics.deals]
    deal = max(played, key=lambda deal: statistics.stars.get(deal, 0), default="")
    result = statistics.deals[deal].result if deal else ""
    stars = statistics.stars.get(deal, 0)
    told = wins.STARS(count=stars) if stars else dialogs.OUTCOMES.get(result)
    counted = dialogs.COUNTED if day in statistics.days else None
    milestone = wins.MILESTONES.get(statistics.days.get(day, 0))
    return node(
        "button",
        str(day.day),
        node("i", "\u2605" * stars),
        *([node("span", class_="toad", data_mood="triumphant")] if milestone else []),
        class_=f"day {result} {'counted' if counted else ''}",
        data_do="day",
        data_arg=str(day),
        aria_label=LIST.join([dialogs.DAY(day=day), told, counted, milestone]),
        aria_current="date" if day == today else None,
        disabled=not is_playable,
    )
