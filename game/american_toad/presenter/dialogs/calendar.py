"""A month of daily deals."""

from datetime import date, timedelta

from ...controller import State
from ...controller.state import Statistics
from ...player.days import month_after, playable_days
from ...solver import daily_deal
from ...wording import dialogs, wins
from ...wording.messages import LIST
from ..view import Node, Page, enabled, node, text
from .parts import rules_list


def view(state: State, first_weekday: int) -> Page:
    statistics, first = state.statistics, state.month
    if not (statistics and state.today):
        return {}
    today, following = state.today.day, month_after(first, 1)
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
        "daily-rules": rules_list(state),
        "month": text(dialogs.MONTH(day=first)),
        "month-before": enabled(earliest < first),
        "month-after": enabled(following <= latest),
        "calendar": {"children": cells},
        "streak": text(dialogs.DAILY_STREAK(**statistics.streak._asdict())),
    }


def _day(day: date, today: date, statistics: Statistics) -> Node:
    """It shows its deal's result and stars, and a tick says that it counted."""
    earliest, latest = playable_days(today)
    is_playable = earliest <= day <= latest
    deal = str(daily_deal(day, statistics.rules)) if is_playable else ""
    result = statistics.deals[deal].result if deal in statistics.deals else ""
    stars = statistics.stars.get(deal, 0)
    told = wins.STARS(count=stars) if stars else dialogs.OUTCOMES.get(result)
    counted = dialogs.COUNTED if day in statistics.days else None
    return node(
        "button",
        str(day.day),
        node("i", "\u2605" * stars),
        class_=f"day {result} {'counted' if counted else ''}",
        data_do="day",
        data_arg=str(day),
        aria_label=LIST.join([dialogs.DAY(day=day), told, counted]),
        aria_current="date" if day == today else None,
        disabled=not is_playable,
    )
