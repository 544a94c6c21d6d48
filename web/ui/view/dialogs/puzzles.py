"""The list of puzzles."""

from american_toad.controller.state import Statistics
from american_toad.solver import PUZZLE_RULES, puzzle_count, puzzle_facts
from american_toad.wording import Message, names, puzzles
from american_toad.wording.messages import LIST

from ... import dom


def summary(shown: Statistics) -> Message | None:
    if shown.rules not in PUZZLE_RULES:
        return None
    solved = [puzzle.result for puzzle in shown.puzzles.values() if puzzle.won]
    alone = solved.count("unaided")
    return puzzles.SUMMARY(solved=len(solved), all=puzzle_count(shown.rules), alone=alone)


def draw(shown: Statistics) -> None:
    numbers = range(1, puzzle_count(shown.rules) + 1)
    dom.by_id("puzzle-list").replaceChildren(*(_button(number, shown) for number in numbers))


def _button(number: int, shown: Statistics) -> dom.Element:
    grade, played = puzzle_facts(number, shown.rules).difficulty, shown.puzzles.get(str(number))
    outcome = played.result if played else ""
    title = puzzles.NUMBERED(number=str(number))
    return dom.make(
        "button",
        str(number),
        class_=f"day {grade} {outcome}",
        data_do="puzzle",
        data_arg=number,
        aria_label=LIST.join([title, names.GRADES[grade], puzzles.STATES.get(outcome)]),
    )
