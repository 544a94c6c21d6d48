"""Today's deal, the streak, and what a win says."""

import re
from datetime import date

import pytest

from american_toad import Rules
from american_toad.controller.commands import dealing, dialogs, links
from american_toad.player import days
from american_toad.player.records.outcome import Outcome
from american_toad.solver import daily_deal, grading
from american_toad.tasks import run
from american_toad.wording import english
from tests.controller.fakes import Clock
from tests.games import solution


def win(tab, seconds=0):
    game = tab.state.game
    first, *rest = solution(game.deal, str(game.rules))[game.move_count :]
    tab.play(first).wait(seconds)
    while tab.state.status == "playing":
        tab.play(rest.pop(0))
    return tab


def days_running(tab):
    return days.streak(tab.state.player.outcomes.every(), tab.clock).current


def test_today_is_offered_with_its_grade_and_follows_the_date_and_the_rules(browser):
    tab = browser.tab("deal=daily").do(dialogs.show, "today").do(dialogs.close)
    deal = daily_deal(browser.today, Rules())
    assert (tab.state.game.deal, tab.state.today.grade) == (deal, run(grading(deal, Rules())))
    assert win(tab).state.today.deal_won
    assert tab.reload().state.status == "won"
    assert browser.tab("deal=1").do(dealing.daily).state.analysis.win
    browser.next_day()
    assert (tab.wait(61).state.today.day, tab.state.today.deal_won) == (browser.today, False)
    assert tab.reload().state.game.deal == daily_deal(browser.today, Rules())
    rules = Rules.parse("alternating")
    tab.do(links.follow, "deal=Daily&rules=alternating")
    assert (tab.state.today.rules, tab.state.game.deal) == (rules, daily_deal(browser.today, rules))


def test_a_first_daily_win_names_its_records_and_can_be_shared(browser):
    tab = win(browser.tab().do(dealing.daily), 188.5)
    grade, card = run(grading(tab.state.game.deal, Rules())).title(), tab.state.analysis.win
    assert english(tab.state.analysis.ending).endswith(f"{grade} deal · 3:08")
    picture, finds = english(card.to_share).splitlines()[2:4]
    assert re.fullmatch("[🟩🟨]{5}", picture) and finds.startswith("Plays found: ")
    assert english(card.achievements) == f"{finds}\nFirst win\nDaily streak: 1 day"
    assert english(card.to_share).splitlines() == [
        f"American Toad · Daily 10 Mar · Classic · {grade}",
        f"{'★' * card.stars:☆<3} · 3:08",
        picture,
        finds,
        "Daily streak: 1 day",
    ]
    assert card.link == f"deal={tab.state.game.deal}&rules=classic&score=188-{card.stars}"


def test_only_a_better_first_try_sets_a_record(browser):
    def achievements(tab):
        return english(tab.state.analysis.win.achievements).partition("\n")[2]

    tab = win(browser.tab("deal=1"), 100)
    assert "Best time" not in achievements(win(tab.do(links.follow, "deal=2"), 200))
    assert "Most wins in a row" in achievements(tab) and "First" not in achievements(tab)
    tab.do(links.follow, "deal=3").play("draw").do(dealing.restart)
    assert not achievements(win(tab, 10))
    assert "Best time" in achievements(win(tab.do(links.follow, "deal=4"), 50))


def test_the_streak_survives_midnight_but_a_past_day_does_not_mend_it(browser):
    tab = win(browser.tab().do(dealing.daily))
    browser.next_day()
    tab.do(dealing.daily).play(solution(tab.state.game.deal, "classic")[0])
    browser.next_day()
    assert days_running(win(tab.reload())) == 2
    browser.next_day()
    assert days_running(win(tab.do(dealing.daily, date(2027, 3, 12)))) == 0


@pytest.mark.parametrize(
    ("won", "today", "expected"),
    [
        ([(27, 60), (28, 120), (29, 120)], (29, 120), (3, 3)),  # into summer time
        ([(1, 0), (2, 0)], (3, 0), (2, 2)),
        ([(1, 0), (2, 0)], (4, 0), (0, 2)),
        ([(1, 0), (2, 0), (4, 60)], (4, 60), (1, 2)),
        ([(1, -480), (3, 660)], (4, 660), (2, 2)),  # a flight that passes over a date
        ([(1, -480)], (3, 660), (1, 1)),
        ([(2, 660), (3, 660)], (2, -480), (2, 2)),  # and the flight back, into yesterday
    ],
)
def test_the_streak_across_zones(browser, won, today, expected):
    wins = [Outcome(won=1, daily=f"2027-03-{day:02}", zone=zone) for day, zone in won]
    browser.today, browser.zone = date(2027, 3, today[0]), today[1]
    assert days.streak(wins, Clock(browser)) == expected


def test_statistics_grades_the_results_once(browser):
    tab = browser.tab()
    for deal in range(1, 31):
        tab.do(links.follow, f"deal={deal}").play("draw")
    tab.do(dealing.new_game).do(dialogs.show, "stats").wait(0)
    assert tab.state.statistics.grades == {str(n): run(grading(n, Rules())) for n in range(1, 31)}
    assert not tab.do(dialogs.change_field, "rules", str(Rules(runs=True))).state.statistics.results
    tab = tab.reload().do(dialogs.show, "stats")
    assert (len(tab.state.statistics.grades), tab.worker.asked) == (30, 0)
