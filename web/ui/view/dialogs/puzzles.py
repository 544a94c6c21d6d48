"""The list of puzzles."""

from american_toad import Rules
from american_toad.player.records.attempt import Attempt
from american_toad.solver import puzzle_count, puzzle_facts
from american_toad.wording import Message, names, puzzles
from american_toad.wording.messages import LIST

from ... import dom


def summary(rules: Rules, attempts: dict[int, Attempt]) -> Message:
    outcomes = [attempt.outcome for attempt in attempts.values() if attempt.solved]
    alone = outcomes.count("unaided")
    return puzzles.SUMMARY(solved=len(outcomes), all=puzzle_count(rules), alone=alone)


def draw(rules: Rules, attempts: dict[int, Attempt]) -> None:
    numbers = range(1, puzzle_count(rules) + 1)
    buttons = (_button(number, rules, attempts.get(number)) for number in numbers)
    dom.by_id("puzzle-list").replaceChildren(*buttons)


def _button(number: int, rules: Rules, attempt: Attempt | None) -> dom.Element:
    grade = puzzle_facts(number, rules).difficulty
    outcome = attempt.outcome if attempt else ""
    title = puzzles.NUMBERED(number=str(number))
    return dom.make(
        "button",
        str(number),
        class_=f"day {grade} {outcome}",
        data_do="puzzle",
        data_arg=number,
        aria_label=LIST.join([title, names.GRADES[grade], puzzles.STATES.get(outcome)]),
    )
