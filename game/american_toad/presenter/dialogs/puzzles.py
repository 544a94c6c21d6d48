"""The lessons, and the puzzles by idea and difficulty."""

from collections.abc import Sequence

from ...controller import State
from ...controller.state import Statistics
from ...puzzle_numbers import LESSON_NUMBERS
from ...solver import PUZZLE_RULES, Grade, Idea, puzzle_count, puzzle_facts
from ...solver.content.lessons import lesson
from ...wording import Message, names, puzzles
from ...wording.messages import LIST
from ..view import Node, Page, node, text
from .parts import rules_list


def view(state: State) -> Page:
    if not (statistics := state.statistics):
        return {}
    lessons = LESSON_NUMBERS[statistics.rules]
    buttons = [_lesson(place, number, statistics) for place, number in enumerate(lessons, 1)]
    groups: dict[Idea | None, dict[Grade, list[int]]] = {idea: {} for idea in (*Idea, None)}
    for number in _numbers(statistics):
        puzzle = puzzle_facts(number, statistics.rules)
        groups[puzzle.idea].setdefault(puzzle.difficulty, []).append(number)
    return {
        "puzzles-rules": rules_list(state, PUZZLE_RULES),
        "puzzles-summary": text(summary(statistics)),
        "lessons": {
            "children": [_heading("summary", puzzles.LESSONS, lessons, statistics), *buttons],
            "open": _solved(lessons, statistics) < len(lessons),
        },
        "puzzle-list": {
            "children": [_group(idea, group, statistics) for idea, group in groups.items() if group]
        },
    }


def summary(statistics: Statistics) -> Message | None:
    if statistics.rules not in PUZZLE_RULES:
        return None
    numbers = _numbers(statistics)
    alone = sum(_result(number, statistics) == "unaided" for number in numbers)
    return puzzles.SUMMARY(solved=_solved(numbers, statistics), all=len(numbers), alone=alone)


def _group(idea: Idea | None, by_grade: dict[Grade, list[int]], statistics: Statistics) -> Node:
    every = [number for numbers in by_grade.values() for number in numbers]
    name = puzzles.IDEA_NAMES[idea] if idea else puzzles.OTHER_IDEAS
    parts = [_heading("summary", name, every, statistics)]
    for grade in filter(by_grade.get, Grade):
        parts.append(_heading("h3", names.GRADES[grade], by_grade[grade], statistics))
        parts.append(node("div", *(_puzzle(number, statistics) for number in by_grade[grade])))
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
    return range(1, puzzle_count(statistics.rules) + 1)


def _result(number: int, statistics: Statistics) -> str:
    played = statistics.puzzles.get(str(number))
    return played.result if played else ""


def _solved(numbers: Sequence[int], statistics: Statistics) -> int:
    return sum(_result(number, statistics) not in ("", "unfinished") for number in numbers)
