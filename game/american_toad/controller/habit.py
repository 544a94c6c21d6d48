"""Every day: today's deal and puzzle, and the streak."""

from datetime import date, timedelta

from ..game import Status
from ..player import days
from ..player.attempts import Attempt
from ..player.days import Day, Streak
from ..player.puzzle import puzzle_rules
from ..solver import FIRST_DAY, LAST_DAY, Grade, daily_deal, daily_puzzle, grading, puzzle_facts
from .flow import Flow
from .state import State, Today

_MINUTE = 60


def keep_today(flow: Flow) -> None:
    """Offer what is new today, under the rules that are being played."""
    state, day = flow.state, flow.clock.today()
    today = state.today
    if not today or (today.day, today.rules) != (day, state.game.rules):
        state.today = today = Today(day, state.game.rules)
        flow.later("today", 0.3, lambda: _grade(flow, today))  # once the cards are dealt
        mark_today(flow)
    if not flow.is_running("midnight"):
        flow.later("midnight", _MINUTE, lambda: None)


def mark_today(flow: Flow) -> None:
    """Tick off what is done."""
    if not (today := flow.state.today):
        return
    number, rules = daily_puzzle(today.day), puzzle_rules(today.rules)
    attempt = flow.player.store.find(Attempt, rules=rules, number=number)
    today.puzzle_grade = puzzle_facts(number, rules).difficulty
    today.puzzle_solved = bool(attempt and attempt.solved)
    if FIRST_DAY <= today.day <= LAST_DAY:
        result = flow.player.ledger.get(daily_deal(today.day, today.rules), today.rules)
        today.deal_won = bool(result and result.won)


def note_move(flow: Flow) -> None:
    """A day is won on that day, or on one beside it if it was begun in time."""
    state, store, today = flow.state, flow.player.store, flow.clock.today()
    for day in (today + timedelta(offset) for offset in (0, -1, 1)):
        if is_for(state, day) and (day == today or store.find(Day, day=day)):
            store.enter(Day(str(day), state.status is Status.WON, flow.clock.zone()))


def streak(flow: Flow) -> Streak:
    today = Day(str(flow.clock.today()), zone=flow.clock.zone())
    return days.streak(flow.player.store.every(Day), today)


def is_for(state: State, day: date) -> bool:
    """Whether that day's deal or puzzle is on the table."""
    if state.puzzle:
        return state.puzzle.number == daily_puzzle(day)
    return state.sitting.save.counts and days.day_of(state.game.deal, state.game.rules) == day


def _grade(flow: Flow, today: Today) -> None:
    def graded(grade: Grade) -> None:
        today.grade = grade

    if FIRST_DAY <= today.day <= LAST_DAY:
        flow.work("today", grading(daily_deal(today.day, today.rules), today.rules), graded)
