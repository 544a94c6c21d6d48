"""Every day: today's deal and puzzle, and the streak."""

from datetime import date, timedelta

from ...game import Status
from ...player.puzzle import puzzle_rules
from ...player.records.attempt import Attempt
from ...player.records.day import Day, Streak, day_of, streak_in
from ...player.records.result import Result
from ...solver import FIRST_DAY, LAST_DAY, Grade, daily_deal, daily_puzzle, grading, puzzle_facts
from ..context import Context
from ..state import State, Today

_MINUTE = 60


def update(context: Context) -> None:
    """Offer what is new today, under the rules that are being played."""
    state, day = context.state, context.clock.today()
    today = state.today
    if not today or (today.day, today.rules) != (day, state.game.rules):
        state.today = today = Today(day, state.game.rules)
        context.later("today", 0.3, lambda: _grade(context, today))  # once the cards are dealt
        mark_today(context)
    if not context.is_running("midnight"):
        context.later("midnight", _MINUTE, lambda: None)


def mark_today(context: Context) -> None:
    """Tick off what is done."""
    if not (today := context.state.today):
        return
    number, rules = daily_puzzle(today.day), puzzle_rules(today.rules)
    attempt = context.player.store.find(Attempt, rules=rules, number=number)
    today.puzzle_grade = puzzle_facts(number, rules).difficulty
    today.puzzle_solved = bool(attempt and attempt.solved)
    if FIRST_DAY <= today.day <= LAST_DAY:
        result = context.player.store.find(
            Result, deal=daily_deal(today.day, today.rules), rules=today.rules
        )
        today.deal_won = bool(result and result.won)


def note_move(context: Context) -> None:
    """A day is won on that day, or on one beside it if it was begun in time."""
    state, store, today = context.state, context.player.store, context.clock.today()
    for day in (today + timedelta(offset) for offset in (0, -1, 1)):
        if is_for(state, day) and (day == today or store.find(Day, day=day)):
            store.merge(Day(str(day), state.status is Status.WON, context.clock.zone()))


def streak(context: Context) -> Streak:
    today = Day(str(context.clock.today()), zone=context.clock.zone())
    return streak_in(context.player.store.every(Day), today)


def is_for(state: State, day: date) -> bool:
    """Whether that day's deal or puzzle is on the table."""
    if state.puzzle:
        return state.puzzle.number == daily_puzzle(day)
    return state.active.save.counts and day_of(state.game.deal, state.game.rules) == day


def _grade(context: Context, today: Today) -> None:
    def graded(grade: Grade) -> None:
        today.grade = grade

    if FIRST_DAY <= today.day <= LAST_DAY:
        context.work("today", grading(daily_deal(today.day, today.rules), today.rules), graded)
