"""Every day: today's deal and puzzle."""

from ...links import Link
from ...player import days
from ...player.puzzle import puzzle_rules
from ...player.records.save import Save
from ...solver import FIRST_DAY, LAST_DAY, Grade, daily_deal, daily_puzzle, grading, puzzle_facts
from ..context import Context
from ..state import Today

_MINUTE = 60


def update(context: Context) -> None:
    """Offer what is new today, under the rules that are being played."""
    state, day = context.state, context.clock.today()
    today = state.today
    if not today or (today.day, today.rules) != (day, state.game.rules):
        state.today = today = Today(day, state.game.rules)
        context.later("today", 0.3, lambda: _grade(context, today))  # once the cards are dealt
        mark_today(context)
    elif today.revision != state.revision:
        mark_today(context)
    if not context.is_running("midnight"):
        context.redraw_after("midnight", _MINUTE)


def mark_today(context: Context) -> None:
    """A tick means that this game has made the day count."""

    def has_counted(start: Link) -> bool:
        return context.player.outcomes.counted_today(Save(game=str(start))) is not None

    if not (today := context.state.today):
        return
    today.revision = context.state.revision
    # Thousands of outcomes take a moment to parse. It passes unseen while the cards are dealt.
    context.later("streak", 0.02, lambda: _count_streak(context, today))
    number, rules = daily_puzzle(today.day), puzzle_rules(today.rules)
    today.puzzle_grade = puzzle_facts(number, rules).difficulty
    today.puzzle_solved = has_counted(Link(rules=rules, puzzle=number))
    if FIRST_DAY <= today.day <= LAST_DAY:
        today.deal_won = has_counted(Link(daily_deal(today.day, today.rules), today.rules))


def _count_streak(context: Context, today: Today) -> None:
    today.streak = days.streak(context.player.outcomes.every(), context.clock).current


def _grade(context: Context, today: Today) -> None:
    def graded(grade: Grade) -> None:
        today.grade = grade

    if FIRST_DAY <= today.day <= LAST_DAY:
        context.work("today", grading(daily_deal(today.day, today.rules), today.rules), graded)
