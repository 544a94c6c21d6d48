"""Today: the day's deal and puzzle, the streak, and New game."""

from ...controller import State, narration
from ...controller.state import Statistics, Today
from ...player.days import deals_of
from ...rules import SWITCHES
from ...wording import Message, dialogs, names, wins
from ...wording import today as words
from ...wording.messages import SENTENCES
from ..view import Page, shown, text
from . import calendar
from .parts import notice


def view(state: State, first_weekday: int) -> Page:
    today, statistics, rules = state.today, state.statistics, state.listed_rules
    if not (today and statistics):
        return {}
    switches = {switch: getattr(rules, switch) for switch in SWITCHES}
    return {
        **_deal(today, statistics),
        **_puzzle(today),
        **_streak(today, statistics),
        **calendar.view(state, statistics, first_weekday),
        "new-game": {"fields": {"rules": str(rules), **switches, **state.form}},
        "new-rules": text(words.RULES(rules=rules.noun)),
        "new-said": notice(state),
    }


def _deal(today: Today, statistics: Statistics) -> Page:
    deals = list(map(str, deals_of(today.day, today.rules)))
    stars = max((statistics.stars.get(deal, 0) for deal in deals), default=0)
    played = statistics.deals.get(deals[0]) if deals else None
    if today.deal_won:
        offer = words.WON
    elif today.deal_is_under_way:
        offer = dialogs.CONTINUE
    else:
        offer = dialogs.PLAY_AGAIN if played and played.result == "lost" else words.PLAY
    return {
        "todays-deal": {"data-done": today.deal_won},
        "today-grade": text(names.GRADES.get(today.grade or "")),
        "today-state": text(offer),
        "today-stars": {
            **shown(today.deal_won and stars),
            **text(narration.star_signs(stars)),
            "aria-label": wins.STARS(count=stars),
        },
    }


def _puzzle(today: Today) -> Page:
    offer = dialogs.CONTINUE if today.puzzle_is_under_way else words.PLAY
    return {
        "todays-puzzle": {"data-done": today.puzzle_solved},
        "puzzle-grade": text(names.GRADES[today.puzzle_grade]),
        "puzzle-state": text(words.SOLVED if today.puzzle_solved else offer),
    }


def _streak(today: Today, statistics: Statistics) -> Page:
    length, has_counted = statistics.streak.current, today.day in statistics.days
    milestone = wins.MILESTONES.get(length) if has_counted else None
    mood = "triumphant" if milestone else "pleased" if has_counted else "waiting"
    return {
        "today-toad": {"data-mood": mood},
        "streak": text(wins.STREAK(count=length)),
        "streak-note": text(SENTENCES.join([milestone, _what_is_next(today, statistics)])),
    }


def _what_is_next(today: Today, statistics: Statistics) -> Message:
    if today.deal_won and today.puzzle_solved:
        return words.NEXT_AT_MIDNIGHT
    if today.day in statistics.days:
        return words.LONGEST(best=statistics.streak.best)
    return words.KEEP_THE_STREAK if statistics.streak.current else words.BEGIN_A_STREAK
