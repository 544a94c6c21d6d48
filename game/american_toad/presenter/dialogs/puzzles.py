"""The lessons, and the puzzles by idea and difficulty."""

from collections.abc import Sequence

from ...controller import State
from ...controller.state import Statistics
from ...player.puzzle import puzzle_rules
from ...puzzle_numbers import LESSON_NUMBERS
from ...solver import PUZZLE_RULES, Idea, puzzle_count, puzzle_facts
from ...solver.content.lessons import lesson
from ...solver.content.puzzles import PLAINEST
from ...solver.grades import LEVELS
from ...wording import Message, names, puzzles
from ...wording.messages import LIST
from ..view import Node, Page, node, text
from .parts import rules_list

_FEWEST = 3


def view(state: State) -> Page:
    if not (statistics := state.statistics):
        return {}
    lessons = LESSON_NUMBERS[statistics.rules]
    buttons = [_lesson(place, number, statistics) for place, number in enumerate(lessons, 1)]
    groups = _groups(statistics)
    return {
        "puzzles-rules": rules_list(state, PUZZLE_RULES),
        "puzzles-summary": text(_summary(statistics)),
        "lessons": {
            "children": [_heading("summary", puzzles.LESSONS, lessons, statistics), *buttons],
            "open": _solved(lessons, statistics) < len(lessons),
        },
        "puzzle-list": {
            "children": [_group(name, numbers, statistics) for name, numbers in groups if numbers]
        },
    }


def solved(statistics: Statistics) -> int:
    return _solved(_numbers(statistics), statistics)


def _summary(statistics: Statistics) -> Message:
    numbers = _numbers(statistics)
    alone = sum(_result(number, statistics) == "unaided" for number in numbers)
    return puzzles.SUMMARY(solved=_solved(numbers, statistics), all=len(numbers), alone=alone)


def _groups(statistics: Statistics) -> list[tuple[Message, list[int]]]:
    """An idea with only a puzzle or two has no heading of its own."""
    first, rest = _numbers(statistics)[:PLAINEST], _numbers(statistics)[PLAINEST:]
    by_idea: dict[Idea | None, list[int]] = {idea: [] for idea in (*Idea, None)}
    for number in rest:
        by_idea[puzzle_facts(number, statistics.rules).idea].append(number)
    groups, others = [(puzzles.FIRST_PUZZLES, list(first))], []
    for idea, numbers in by_idea.items():
        if idea and len(numbers) >= _FEWEST:
            groups.append((puzzles.IDEA_NAMES[idea], numbers))
        else:
            others += numbers
    return [*groups, (puzzles.OTHER_IDEAS, sorted(others))]


def _group(name: Message, numbers: list[int], statistics: Statistics) -> Node:
    parts = [_heading("summary", name, numbers, statistics)]
    for grade in LEVELS:
        some = [
            each for each in numbers if puzzle_facts(each, statistics.rules).difficulty is grade
        ]
        if some:
            parts.append(_heading("h3", names.GRADES[grade], some, statistics))
            parts.append(node("div", *(_puzzle(number, statistics) for number in some)))
    return node("details", *parts)


def _heading(tag: str, name: Message, numbers: Sequence[int], statistics: Statistics) -> Node:
    progress = puzzles.PROGRESS(solved=_solved(numbers, statistics), all=len(numbers))
    return node(tag, node("span", name), " ", node("small", progress))


def _lesson(place: int, number: int, statistics: Statistics) -> Node:
    found, result = lesson(number, statistics.rules), _result(number, statistics)
    assert found
    name = puzzles.IDEA_NAMES[found.idea]
    label = LIST.join([puzzles.LESSON(number=str(place)), name, puzzles.STATES.get(result)])
    mark = node("b", str(place), class_=f"day {result}")
    return node("button", mark, name, data_do="puzzle", data_arg=number, aria_label=label)


def _puzzle(number: int, statistics: Statistics) -> Node:
    result = _result(number, statistics)
    return node(
        "button",
        str(number),
        class_=f"day {result}",
        data_do="puzzle",
        data_arg=number,
        aria_label=LIST.join([puzzles.NUMBERED(number=str(number)), puzzles.STATES.get(result)]),
    )


def _numbers(statistics: Statistics) -> range:
    return range(1, puzzle_count(puzzle_rules(statistics.rules)) + 1)


def _result(number: int, statistics: Statistics) -> str:
    played = statistics.puzzles.get(str(number))
    return played.result if played else ""


def _solved(numbers: Sequence[int], statistics: Statistics) -> int:
    return sum(_result(number, statistics) not in ("", "unfinished") for number in numbers)
