"""The lessons, and the puzzles by idea and difficulty."""

from collections.abc import Sequence

from american_toad.controller.state import Statistics
from american_toad.puzzle_numbers import LESSON_NUMBERS
from american_toad.solver import PUZZLE_RULES, Grade, Idea, puzzle_count, puzzle_facts
from american_toad.solver.content.lessons import lesson
from american_toad.wording import Message, names, puzzles
from american_toad.wording.messages import LIST

from ... import dom


def summary(shown: Statistics) -> Message | None:
    if shown.rules not in PUZZLE_RULES:
        return None
    results = [_result(number, shown) for number in _numbers(shown)]
    solved, alone = len(_solved(_numbers(shown), shown)), results.count("unaided")
    return puzzles.SUMMARY(solved=solved, all=len(results), alone=alone)


def draw(shown: Statistics) -> None:
    lessons = LESSON_NUMBERS[shown.rules]
    buttons = (_lesson_button(place, number, shown) for place, number in enumerate(lessons, 1))
    dom.by_id("lessons").replaceChildren(
        _heading("summary", puzzles.LESSONS, lessons, shown), *buttons
    )
    dom.by_id("lessons").open = len(_solved(lessons, shown)) < len(lessons)
    groups: dict[Idea | None, dict[Grade, list[int]]] = {idea: {} for idea in (*Idea, None)}
    for number in _numbers(shown):
        facts = puzzle_facts(number, shown.rules)
        groups[facts.idea].setdefault(facts.difficulty, []).append(number)
    listed = (_group(idea, by_grade, shown) for idea, by_grade in groups.items() if by_grade)
    dom.by_id("puzzle-list").replaceChildren(*listed)


def _group(idea: Idea | None, by_grade: dict[Grade, list[int]], shown: Statistics) -> dom.Element:
    every = [number for numbers in by_grade.values() for number in numbers]
    name = puzzles.IDEA_NAMES[idea] if idea else puzzles.OTHER_IDEAS
    parts = [_heading("summary", name, every, shown)]
    for grade in filter(by_grade.get, Grade):
        parts.append(_heading("h3", names.GRADES[grade], by_grade[grade], shown))
        parts.append(dom.make("div", *(_button(number, shown) for number in by_grade[grade])))
    return dom.make("details", *parts)


def _heading(tag: str, name: Message, numbers: Sequence[int], shown: Statistics) -> dom.Element:
    progress = puzzles.PROGRESS(solved=len(_solved(numbers, shown)), all=len(numbers))
    return dom.make(tag, name, " ", dom.make("small", progress))


def _lesson_button(place: int, number: int, shown: Statistics) -> dom.Element:
    found, result = lesson(number, shown.rules), _result(number, shown)
    assert found
    name = puzzles.IDEA_NAMES[found.idea]
    label = LIST.join([puzzles.LESSON(number=str(place)), name, puzzles.STATES.get(result)])
    mark = dom.make("b", str(place), class_=f"day {result}")
    return dom.make("button", mark, name, data_do="puzzle", data_arg=number, aria_label=label)


def _button(number: int, shown: Statistics) -> dom.Element:
    result = _result(number, shown)
    label = LIST.join([puzzles.NUMBERED(number=str(number)), puzzles.STATES.get(result)])
    chosen = {"data_do": "puzzle", "data_arg": number}
    return dom.make("button", str(number), class_=f"day {result}", aria_label=label, **chosen)


def _numbers(shown: Statistics) -> range:
    return range(1, puzzle_count(shown.rules) + 1)


def _result(number: int, shown: Statistics) -> str:
    played = shown.puzzles.get(str(number))
    return played.result if played else ""


def _solved(numbers: Sequence[int], shown: Statistics) -> list[int]:
    return [number for number in numbers if _result(number, shown) not in ("", "unfinished")]
