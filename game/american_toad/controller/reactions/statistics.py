"""The figures that Statistics shows, with the grades worked out while it is open."""

from ...player.records.grades import Grades
from ..context import Context
from ..state import Statistics
from ..worker.jobs import Answer
from . import daily

_BATCH = 25


def update(context: Context) -> None:
    state, rules = context.state, context.state.listed_rules
    if state.dialog != "stats":
        context.stop("grades")
        state.statistics = None
    elif not state.statistics or state.statistics[:2] != (rules, state.revision):
        grades = (context.player.store.find(Grades, rules=rules) or Grades()).by_deal
        results, streak = context.player.results(rules), daily.streak(context)
        _grade(context, Statistics(rules, state.revision, results, grades, streak))
        daily.mark_today(context)


def _grade(context: Context, shown: Statistics) -> None:
    def graded(answer: Answer) -> None:
        context.player.store.merge(Grades.of(shown.rules, answer))
        _grade(context, shown._replace(grades=shown.grades | answer))

    context.state.statistics = shown
    context.stop("grades")
    if deals := [result.deal for result in shown.results if result.deal not in shown.grades]:
        context.ask("grades", ("grade", str(shown.rules), deals[-_BATCH:]), graded)
