"""The figures that Statistics shows, with the grades worked out while it is open."""

from ..player.grades import Grades
from ..rules import Rules
from . import habit
from .flow import Flow
from .jobs import Answer
from .state import Tally

_BATCH = 25


def list_rules(flow: Flow, rules: Rules) -> None:
    """Choose the rule set that the open dialog is about."""
    flow.state.listed_rules = rules


def keep_tally(flow: Flow) -> None:
    """It is made again after a notice, which may tell of a restore or a removal."""
    state, store = flow.state, flow.player.store
    rules, tally = state.listed_rules, state.tally
    if state.dialog != "stats":
        flow.stop("grades")
        state.tally = None
    elif not tally or tally.basis != (rules, state.notice):
        grades = (store.find(Grades, rules=rules) or Grades()).by_deal
        results = flow.player.results(rules)
        _grade(flow, Tally((rules, state.notice), results, grades, habit.streak(flow)))
        habit.mark_today(flow)


def _grade(flow: Flow, tally: Tally) -> None:
    def graded(answer: Answer) -> None:
        flow.player.store.enter(Grades.of(rules, answer))
        _grade(flow, tally._replace(grades=tally.grades | answer))

    rules, flow.state.tally = flow.state.listed_rules, tally
    flow.stop("grades")
    if deals := [result.deal for result in tally.results if result.deal not in tally.grades]:
        flow.ask("grades", ("grade", str(rules), deals[-_BATCH:]), graded)
