"""Graded deals and daily deals."""

import zlib
from datetime import date, timedelta
from random import Random

import pytest

from american_toad import Rules, solve
from american_toad.deals import deal
from american_toad.solver import FIRST_DAY, LAST_DAY, Grade, daily_deal, finding_deal, grading
from american_toad.solver.grades import OVERLOOKS
from american_toad.solver.model.move_generator import move_generator
from american_toad.solver.model.packed import pack
from american_toad.solver.model.policy import wins
from american_toad.tasks import run
from tests.solver.small import MIXES

DAYS = [FIRST_DAY + timedelta(days) for days in range((LAST_DAY - FIRST_DAY).days + 1)]


@pytest.mark.parametrize("rules", [Rules.parse("classic"), Rules.parse("alternating")], ids=str)
def test_each_grade_is_winnable_and_harder_than_the_last(rules):
    rng, moves, rates = Random("not the seed that grades"), move_generator(rules), []
    for grade in Grade:
        won = 0
        for seed in range(5):
            number = run(finding_deal(rules, grade, seed))
            position = deal(number, rules)
            assert run(grading(number, rules)) is grade
            assert solve(position, nodes=50_000).verdict == "winnable"
            if grade is Grade.EXPERT:
                assert not run(wins(pack(position), moves))
            won += sum(run(wins(pack(position), moves, OVERLOOKS, rng)) for _ in range(30))
        rates.append(won)
    assert rates == sorted(set(rates), reverse=True)


@pytest.mark.parametrize("rules", MIXES, ids=str)
def test_a_deal_of_any_grade_is_winnable_and_set_by_its_seed(rules):
    first, again, other = (run(finding_deal(rules, None, seed)) for seed in (1, 1, 2))
    assert first == again != other
    assert solve(deal(first, rules), nodes=50_000).verdict == "winnable"


@pytest.mark.parametrize("rules", [Rules.parse("classic"), Rules.parse("classic+colors")], ids=str)
@pytest.mark.parametrize("step", [31, pytest.param(1, marks=pytest.mark.slow)])
def test_daily_deals_can_be_won(rules, step):
    """`test_daily_deals_never_change` holds the days between two steps."""
    for day in DAYS[::step]:
        position = deal(daily_deal(day, rules), rules)
        assert (
            run(wins(pack(position), move_generator(rules))) or solve(position, nodes=10**6).moves
        ), day


def test_daily_deals_never_change():
    def digest(rules):
        return zlib.crc32(str([daily_deal(day, Rules.parse(rules)) for day in DAYS]).encode())

    assert [digest("classic"), digest("alternating")] == [3066900190, 4138738457]
    assert daily_deal(date(2026, 12, 25), Rules()) == 202612250


@pytest.mark.parametrize("day", [FIRST_DAY - timedelta(1), LAST_DAY + timedelta(1)])
def test_a_day_out_of_range_is_refused(day):
    with pytest.raises(ValueError, match="from 2026-01-01 to 2050-12-31"):
        daily_deal(day, Rules())
