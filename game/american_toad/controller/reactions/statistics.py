"""What the dialogs show of the outcomes, with the grades worked out while Statistics is open."""

from ...player import days
from ...player.player import Player
from ...player.puzzle import puzzle_rules
from ...player.records.grades import Grades
from ...player.statistics import best_stars, results
from ...rules import Rules
from ..context import Context
from ..state import Statistics
from ..worker.jobs import Answer

_BATCH = 25


def update(context: Context) -> None:
    state, shown = context.state, context.state.statistics
    if state.dialog not in ("stats", "today", "puzzles"):
        context.stop("grades")
        state.statistics = None
    elif not shown or (shown.rules, shown.revision) != (state.listed_rules, state.revision):
        _grade(context, statistics_of(context.player, state.listed_rules, state.revision))


def statistics_of(player: Player, rules: Rules, revision: int = 0) -> Statistics:
    outcomes, deal = player.outcomes.every(), player.own_deal
    deals = {result.number: result for result in results(outcomes, rules)}
    in_play = deals.get(deal.deal) if deal and deal.rules == str(rules) else None
    undecided = in_play if in_play and in_play.result == "unfinished" else None
    return Statistics(
        rules,
        revision,
        [result for result in deals.values() if result is not undecided],
        deals,
        {result.number: result for result in results(outcomes, puzzle_rules(rules), "puzzle")},
        {each.day: length for each, length in days.runs(outcomes, player.clock).items()},
        days.streak(outcomes, player.clock),
        best_stars(outcomes, rules),
        (player.store.find(Grades, rules=rules) or Grades()).by_deal,
        {outcome.rules for outcome in outcomes},
    )


def _grade(context: Context, shown: Statistics) -> None:
    def graded(answer: Answer) -> None:
        context.player.store.merge(Grades.of(shown.rules, answer))
        _grade(context, shown._replace(grades=shown.grades | answer))

    context.state.statistics = shown
    context.stop("grades")
    deals = [result.number for result in shown.results if result.number not in shown.grades]
    if deals and context.state.dialog == "stats":
        context.ask("grades", ("grade", str(shown.rules), deals[-_BATCH:]), graded)
