"""Graded deals and daily deals."""

import zlib
from datetime import date, timedelta
from random import Random

import pytest

from american_toad import Rules, solve
from american_toad.deals import deal
from american_toad.rules import ALTERNATING, CLASSIC
from american_toad.solver import FIRST_DAY, LAST_DAY, Grade, daily_deal, finding_deal, grading
from american_toad.solver.content.daily import dated_deal, day_of
from american_toad.solver.content.listed_deals import known_grade, listed_deals
from american_toad.solver.grades import FAIR, suits
from american_toad.solver.model.move_generator import move_generator
from american_toad.solver.model.packed import pack
from american_toad.solver.model.policy import in_any_order, playing, wins
from american_toad.solver.obvious import obvious_play_wins
from american_toad.solver.quick import quick_win
from american_toad.tasks import run
from tests.marks import slow
from tests.solver.small import MIXES

DAYS = [FIRST_DAY + timedelta(days) for days in range((LAST_DAY - FIRST_DAY).days + 1)]


both = pytest.mark.parametrize("rules", [CLASSIC, ALTERNATING], ids=str)


def listed(rules):
    """Each deal that was graded in advance, with its grade."""
    week = [Grade.EASY, *[Grade.MEDIUM] * 2, *[Grade.HARD] * 3, Grade.EXPERT]
    days = (date(2027, 1, 4) + timedelta(count) for count in range(3 * 365 + 2))
    dailies = [(daily_deal(day, rules), week[day.weekday()]) for day in days]
    return dailies + [(number, grade) for grade in Grade for number in listed_deals(rules, grade)]


@both
def test_there_are_enough_deals_and_none_comes_twice_in_three_years(rules):
    assert all(len(listed_deals(rules, grade)) >= 300 for grade in FAIR)
    assert len(dict(listed(rules))) == len(listed(rules))


@both
@pytest.mark.parametrize("first", [0, *slow(*range(1, 101))])
def test_each_listed_deal_is_proven_again_to_have_its_grade(rules, first):
    for number, grade in listed(rules)[first::101]:
        assert run(suits(number, rules, grade)) and known_grade(number, rules) is grade, number


@both
def test_first_passes_that_the_miner_never_saw_need_thought_and_can_nearly_all_be_won(rules):
    rng, movegen = Random("not the seed that grades"), move_generator(rules)
    choices, obvious, winnable = in_any_order(movegen, rng), 0, 0
    deals = [number for grade in FAIR for number in listed_deals(rules, grade)[::20]]
    for number in deals:
        start = pack(deal(number, rules))
        for _ in range(5):
            line = playing(start, movegen, 0.01, rng, choices)
            redeal = next((packed for _, packed in line if packed[5]), start)
            obvious += run(wins(redeal, movegen, choices=choices)) / 5
        winnable += len(redeal[2]) <= 1 and bool(run(quick_win(redeal, movegen, 30_000)))
    assert obvious <= 0.2 * len(deals) and winnable >= 0.85 * len(deals)


@both
@pytest.mark.parametrize("grade", [Grade.EASY, Grade.MEDIUM, Grade.TRICKY])
def test_a_deal_that_is_found_has_its_grade_and_can_be_won(rules, grade):
    number = run(finding_deal(rules, grade, 1))
    assert run(grading(number, rules)) is grade
    assert obvious_play_wins(deal(number, rules)) == (grade is not Grade.TRICKY)
    assert solve(deal(number, rules), nodes=50_000).verdict == "winnable"


@pytest.mark.parametrize("rules", MIXES, ids=str)
def test_a_deal_of_any_grade_is_winnable_and_set_by_its_seed(rules):
    first, again, other = (run(finding_deal(rules, None, seed)) for seed in (1, 1, 2))
    assert first == again != other
    assert solve(deal(first, rules), nodes=50_000).verdict == "winnable"


@pytest.mark.parametrize("rules", [CLASSIC, Rules(colors=True)], ids=str)
@pytest.mark.parametrize("step", [31, pytest.param(1, marks=pytest.mark.slow)])
def test_daily_deals_can_be_won(rules, step):
    """`test_daily_deals_never_change` holds the days between two steps."""
    for day in DAYS[::step]:
        position = deal(dated_deal(day, rules), rules)
        assert (
            run(wins(pack(position), move_generator(rules))) or solve(position, nodes=10**6).moves
        ), day


def test_daily_deals_never_change():
    def digest(rules, days):
        return zlib.crc32(str([daily_deal(day, Rules.parse(rules)) for day in days]).encode())

    assert [digest("classic+runs", DAYS), digest("classic+colors", DAYS)] == [
        3066900190,
        4138738457,
    ]
    before = DAYS[: DAYS.index(date(2027, 1, 4))]
    assert digest("classic", before) == digest("classic+runs", before)
    assert digest("alternating", before) == digest("classic+colors", before)
    assert [digest("classic", DAYS), digest("alternating", DAYS)] == [2133883913, 2209582953]


@both
def test_a_deal_knows_its_day_in_every_round(rules):
    assert all(day_of(daily_deal(day, rules), rules, day) == day for day in DAYS[::17])


@pytest.mark.parametrize("day", [FIRST_DAY - timedelta(1), LAST_DAY + timedelta(1)])
def test_a_day_out_of_range_is_refused(day):
    with pytest.raises(ValueError, match="from 2026-01-01 to 2050-12-31"):
        daily_deal(day, Rules())
