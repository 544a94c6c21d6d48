"""Each lesson is proven to turn on its idea."""

import pytest

from american_toad import solve
from american_toad.links import Link
from american_toad.piles import FOUNDATIONS, TABLEAU
from american_toad.player.puzzle import Puzzle
from american_toad.player.records.save import Save
from american_toad.puzzle_numbers import LESSON_NUMBERS
from american_toad.solver import Idea
from american_toad.solver.content.games import game_of
from american_toad.solver.content.lessons import lesson
from american_toad.solver.obvious import obvious_play

LESSONS = [(number, rules) for rules, numbers in LESSON_NUMBERS.items() for number in numbers]


def obvious_play_wins(position):
    """As a puzzle judges it, with no splits."""
    return obvious_play(position, splits=False)[1].won


def shortest_solutions(position, depth=1):
    lines = [([], position)]
    for _ in range(depth):
        lines = [([*line, m], at.after(m)) for line, at in lines for m in at.legal_moves()]
    found = [line for line, at in lines if obvious_play_wins(at)]
    return found or shortest_solutions(position, depth + 1)


def test_each_course_has_every_idea_that_its_rules_allow():
    for rules, numbers in LESSON_NUMBERS.items():
        ideas = sorted(lesson(number, rules).idea for number in numbers)
        assert ideas == sorted(set(Idea) - (set() if rules.takeback else {Idea.TAKE_BACK}))


@pytest.mark.parametrize(("number", "rules"), LESSONS, ids=str)
def test_it_is_small_and_only_its_idea_wins(number, rules):
    start, idea = game_of(Link(rules=rules, puzzle=number)).position, lesson(number, rules).idea
    assert sum(map(len, start.piles)) == 104
    # A space is scarce only if seven piles are stuck, and in suit that takes two cards each.
    assert 104 - start.home <= (19 if idea is Idea.SAVE_SPACE and not rules.colors else 16)
    assert not obvious_play_wins(start)
    trap = next(iter(obvious_play(start, splits=False)[0]), None)
    assert not trap or solve(start.after(trap), nodes=3000).verdict == "lost"
    for key, *rest in shortest_solutions(start):
        assert len(rest) <= 1
        match idea:
            case Idea.TWINS:
                assert start.lifted(key) == start.lifted(trap) and key.target in FOUNDATIONS
            case Idea.SPLIT:
                assert key.source in TABLEAU and key.count < len(start.pile(key.source))
            case Idea.HOLD_BACK:
                before = start.after(key) if rest else start
                parent = before.pile([key, *rest][-1].target)[-1]
                assert trap.target in FOUNDATIONS and parent.key == start.lifted(trap).key
            case Idea.KEEP_OPEN | Idea.SAVE_SPACE:
                assert str(key) == "draw" and trap.target in TABLEAU
                assert bool(start.pile(trap.target)) == (idea is Idea.KEEP_OPEN)
            case Idea.TAKE_BACK:
                assert key.source in FOUNDATIONS and rest[0].target == key.target


@pytest.mark.parametrize(("number", "rules"), LESSONS, ids=str)
def test_drawing_alone_solves_none(number, rules):
    game = game_of(Link(rules=rules, puzzle=number))
    puzzle = Puzzle.of(Save(game=str(game.origin)), game)
    assert not puzzle.rest(game)
    while game.position.stock:
        game.play("draw")
        assert not puzzle.rest(game)
