"""Every puzzle is checked again, as far as can be by the engine alone."""

import zlib
from collections import Counter
from dataclasses import replace
from datetime import date, timedelta
from functools import cache

import pytest

from american_toad import Game, NotationError, Rules, puzzle, solve
from american_toad.piles import FOUNDATIONS, TABLEAU
from american_toad.solver import (
    PUZZLE_RULES,
    Grade,
    Idea,
    daily_puzzle,
    finishing_moves,
    puzzle_count,
    puzzle_facts,
)
from american_toad.solver.content.puzzles import PLAINEST
from american_toad.solver.grades import LEVELS
from american_toad.solver.model.move_generator import move_generator
from american_toad.solver.model.packed import pack
from american_toad.solver.obvious import obvious_move
from american_toad.solver.search.lines import replaying
from american_toad.solver.search.relaxed import relaxed_search
from american_toad.solver.verdicts import searching
from american_toad.tasks import at_most, run
from tests.games import cleared

both = pytest.mark.parametrize("rules", PUZZLE_RULES, ids=str)


@cache
def puzzles(rules):
    numbers = range(1, puzzle_count(rules) + 1)
    return [(puzzle_facts(number, rules), puzzle(number, rules)) for number in numbers]


def obvious(position):
    """The manual's order of obvious moves, from the engine's list of legal ones."""
    ranked = []
    for move in position.legal_moves():
        source = "rtw".find(move.source[0])
        if move == position.stock_move:
            ranked.append(((3, 0), move))
        elif move.target in FOUNDATIONS:
            ranked.append(((0, source), move))
        elif move.source in "rw" or (
            move.source in TABLEAU and move.count == len(position.pile(move.source))
        ):
            ranked.append(((1 if position.pile(move.target) else 2, source), move))
    return min(ranked, key=lambda pair: pair[0])[1] if ranked else None


def is_lost(position):
    return (
        run(at_most(20_000, relaxed_search(pack(position), move_generator(position.rules))))
        is False
    )


@both
def test_each_is_a_late_position_of_its_own_deal(rules):
    assert len({facts.deal for facts, _ in puzzles(rules)}) == puzzle_count(rules) >= 366
    for facts, game in puzzles(rules):
        start = game.position
        assert (game.deal, game.rules) == (facts.deal, rules)
        assert game.floor == game.move_count == facts.floor
        assert start.home >= 56 and start.redealt and len(start.reserve) <= 1


@both
def test_obvious_play_loses_each(rules):
    for _, game in puzzles(rules):
        position = game.position
        while move := obvious(position):
            position = position.after(move)
        assert not position.won, game.deal


@both
def test_none_finishes_itself(rules):
    cleared_ones = [game for _, game in puzzles(rules) if cleared(game.position)]
    assert not [game.deal for game in cleared_ones if run(finishing_moves(game.position))]


@both
@pytest.mark.parametrize("step", [16, pytest.param(1, marks=pytest.mark.slow)])
def test_each_can_be_won(rules, step):
    for _, game in puzzles(rules)[::step]:
        line = run(at_most(20_000, searching(pack(game.position), move_generator(rules))))
        assert len(run(replaying(game.position, line))) >= 12, game.deal


@both
def test_the_words_of_each_idea_are_proven_of_every_puzzle_that_has_it(rules):
    for number, (facts, game) in enumerate(puzzles(rules), 1):
        start, is_weekly = game.position, number >= 377
        for _ in range(facts.lead):
            start = start.after(obvious_move(start))
        trap = obvious_move(start) if is_weekly else obvious(start)
        assert is_lost(start.after(trap)) if trap else facts.idea in (Idea.TAKE_BACK, Idea.SPLIT)
        match facts.idea:
            case Idea.HOLD_BACK:
                assert trap.target in FOUNDATIONS
            case Idea.SAVE_SPACE | Idea.KEEP_OPEN:
                assert trap.target in TABLEAU
                assert start.pile(trap.target) or trap.source == "w"
                assert bool(start.pile(trap.target)) == (facts.idea is Idea.KEEP_OPEN)
            case Idea.TWINS:
                alike = [
                    move
                    for move in start.legal_moves()
                    if move not in (trap, start.stock_move)
                    and (start.lifted(move).rank, move.target[0])
                    == (start.lifted(trap).rank, trap.target[0])
                ]
                assert any(solve(start.after(move), nodes=6000).moves for move in alike)
            case Idea.SPLIT:
                plain = replace(start, rules=replace(rules, takeback=False))
                assert {move.source[0] for move in plain.legal_moves()} <= {"s", "t"}
                assert solve(plain, nodes=20_000).moves
            case Idea.TAKE_BACK:
                assert is_lost(replace(start, rules=replace(rules, takeback=False)))


@both
def test_the_first_ten_are_easy_and_varied_and_the_rest_have_every_grade(rules):
    facts = [each for each, _ in puzzles(rules)]
    assert len({lesson.idea for lesson in facts[:PLAINEST]} - {None}) >= 4
    assert facts[0].difficulty is Grade.EASY
    assert {lesson.difficulty for lesson in facts[:PLAINEST]} <= {Grade.EASY, Grade.MEDIUM}
    assert set(Counter(each.difficulty for each in facts)) == set(LEVELS)


def test_numbers_never_change():
    def digest(rules, count):
        return zlib.crc32(" ".join(str(game) for _, game in puzzles(rules)[:count]).encode())

    assert [digest(rules, 376) for rules in PUZZLE_RULES] == [1256799139, 1934487765]
    assert [digest(rules, 747) for rules in PUZZLE_RULES] == [2837390039, 1794846025]


def test_the_days_go_round_all_but_the_first_ten():
    year = [daily_puzzle(date(2026, 1, 1) + timedelta(days)) for days in range(367)]
    assert year == [*range(11, 377), 11]
    assert daily_puzzle(date(2025, 12, 31)) == 376


@both
def test_from_2027_the_daily_puzzles_have_no_tell_and_rise_through_the_week(rules):
    days = [date(2027, 1, 4) + timedelta(count) for count in range(365)]
    year = [puzzles(rules)[daily_puzzle(day) - 1] for day in days]
    assert len({facts.deal for facts, _ in year}) == 365 and min(map(daily_puzzle, days)) == 377
    starts = [game.position for _, game in year]
    keeps_the_win = [at.stock and not is_lost(at.after(at.stock_move)) for at in starts]
    assert sum(map(bool, keeps_the_win)) <= 365 / 2
    assert max(Counter(facts.idea for facts, _ in year).values()) <= 0.4 * 365
    for monday in range(0, 364, 7):
        week = [LEVELS.index(facts.difficulty) for facts, _ in year[monday : monday + 7]]
        assert week == sorted(week) and week[0] == 0 and week[5] >= 2


def test_a_number_may_be_typed():
    assert str(puzzle(" #17", "Alternating")) == str(puzzle(17, Rules.parse("alternating")))


@pytest.mark.parametrize("number", [0, -1, 748, True, 1.0, None, "", "daily", "²", "9" * 5000])
def test_a_bad_number_is_refused(number):
    with pytest.raises(NotationError, match=r"not a puzzle number\. .* from 1 to 747"):
        puzzle(number)


def test_other_rules_are_refused():
    with pytest.raises(NotationError, match=r"but none for classic\+runs"):
        puzzle(1, "classic+runs")


def test_nothing_goes_behind_the_floor():
    game = puzzle(1)
    start, win = game.position, solve(game.position, nodes=20_000).moves
    assert not game.undo()
    game.play(win[0], automatic=True)
    game.play_all(win[1:3])
    twin = game.copy()
    assert [twin.undo() for _ in range(4)] == [True, True, True, False]
    game.seek(0)
    assert game.position == twin.position == start
    assert game.redo()


def test_a_floor_may_part_a_move_from_its_automatic_ones():
    game = Game(1)
    game.play_all(["draw"] * 3, automatic=[1, 2])
    game.floor = 2
    assert (game.undo(), game.move_count, game.undo()) == (True, 2, False)


@pytest.mark.parametrize("floor", [-1, 1, "0", None])
def test_a_floor_is_a_move_already_played(floor):
    with pytest.raises(ValueError, match="move count up to 0"):
        Game(1).floor = floor
