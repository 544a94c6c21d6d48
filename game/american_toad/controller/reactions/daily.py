"""Today's deal and puzzle, and when the Today screen opens by itself."""

from datetime import date

from ...links import Link
from ...player import days
from ...player.puzzle import puzzle_rules
from ...solver import Grade, daily_puzzle, puzzle_facts
from ...solver.content.listed_deals import grade_of_deal
from ..commands import dialogs
from ..context import Context
from ..state import Today

_MINUTE = 60


def open_if_due(context: Context, *, has_link: bool, is_reload: bool) -> None:
    """A visit opens Today unless it has a game to go on with, or a link names one."""
    state, save = context.state, context.state.active.save
    if state.is_embed or state.alerts or (has_link and not is_reload):
        return
    if state.address:
        played = context.player.outcomes.of(save)
        is_due = state.is_finished and played and played.day != str(context.clock.today())
    else:
        is_under_way = save.touched or is_reload or state.instruction()
        is_due = state.is_finished or not is_under_way
    if is_due:
        dialogs.show(context, "today")


def update(context: Context) -> None:
    """Offer what is new today, under the rules that are on offer."""
    state, day = context.state, context.clock.today()
    today = state.today
    if today and today.day != day:
        state.is_today_due = True
    if state.is_embed or state.dialog == "today" or not state.is_finished:
        state.is_today_due = False
    elif state.is_today_due and not (state.dialog or state.replay):
        state.is_today_due = False
        dialogs.show(context, "today")
    if not today or (today.day, today.rules) != (day, state.rules_on_offer):
        state.today = today = _today(context, day)
        state.revision += 1
    if today.revision != state.revision:
        _read_records(context, today)
    if state.dialog == "today" and not (today.grade or context.is_running("today")):
        _grade(context, today)
    if not context.is_running("midnight"):
        context.redraw_after("midnight", _MINUTE)


def _read_records(context: Context, today: Today) -> None:
    """A tick means that this game has made the day count."""
    player, day, rules = context.player, today.day, today.rules
    deals = [Link(each, rules) for each in days.deals_of(day, rules)]
    puzzles = [Link(rules=puzzle_rules(rules), puzzle=each) for each in days.puzzles_of(day)]
    today.revision = context.state.revision
    today.deal_won = bool(player.outcomes.counted_for(day, deals))
    today.puzzle_solved = bool(player.outcomes.counted_for(day, puzzles))
    today.deal_is_under_way = bool(deals) and player.is_under_way(deals[0])
    today.puzzle_is_under_way = player.is_under_way(puzzles[0])


def _today(context: Context, day: date) -> Today:
    context.stop("today")
    rules = context.state.rules_on_offer
    return Today(day, rules, puzzle_facts(daily_puzzle(day), puzzle_rules(rules)).difficulty)


def _grade(context: Context, today: Today) -> None:
    def graded(grade: Grade) -> None:
        today.grade = grade

    if deals := days.deals_of(today.day, today.rules):
        context.work("today", grade_of_deal(deals[0], today.rules), graded)
