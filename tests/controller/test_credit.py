"""What the player is told of their wins and their streaks is true."""

import itertools
from datetime import date

import pytest

from american_toad import Rules
from american_toad.controller.commands import dealing, demo, dialogs, links, moving, puzzles
from american_toad.player.statistics import figures
from american_toad.solver import daily_deal, daily_puzzle
from american_toad.wording import english
from tests.controller.test_daily import days_running, win
from tests.controller.test_puzzles import solve_it
from tests.player.fakes import NOW


def shared(tab):
    return english(tab.state.analysis.win.to_share)


def statistics(tab):
    shown = tab.do(dialogs.show, "stats").state.statistics
    tab.do(dialogs.close)
    return shown


TOMORROWS = daily_puzzle(date(2027, 3, 11))


@pytest.mark.parametrize(
    "opened",
    [(puzzles.todays,), (links.follow, "puzzle=daily"), (links.follow, f"puzzle={TOMORROWS}")],
)
def test_tomorrows_puzzle_solved_today_opens_fresh_tomorrow_and_counts(browser, opened):
    tab = solve_it(solve_it(browser.tab("puzzle=daily")).do(puzzles.choose, TOMORROWS))
    assert "streak" not in shared(tab)
    browser.next_day()
    tab = browser.tab()
    assert not tab.state.today.puzzle_solved
    assert not tab.do(*opened).state.can_undo
    assert shared(solve_it(tab)).endswith("Solved before\nDaily streak: 2 days")
    assert tab.state.today.puzzle_solved
    assert len(statistics(tab).days) == 2


@pytest.mark.parametrize("embed", ["", "post"])
def test_a_daily_deal_won_a_day_early_opens_fresh_on_its_day_and_counts(browser, embed):
    browser.next_day()
    deal = daily_deal(browser.today, Rules())
    browser.next_day(-1)
    tab = win(browser.tab(f"deal={deal}", embed=embed))
    browser.next_day()
    tab = browser.tab("deal=daily", session=tab.session, embed=embed)
    assert (tab.moves, tab.state.today.deal_won, days_running(tab)) == ("", False, 0)
    assert (win(tab).state.today.deal_won, days_running(tab)) == (True, 1)


def test_a_solved_todays_puzzle_opens_to_be_shared(browser):
    tab = solve_it(browser.tab().do(puzzles.todays))
    text = shared(tab)
    assert shared(tab.do(puzzles.leave).do(puzzles.todays)) == text
    assert shared(browser.tab("puzzle=daily")) == text


def test_a_clock_that_was_a_year_ahead_holds_no_streak_back(browser):
    browser.next_day(365)
    browser.moments = itertools.count(NOW + 365 * 86_400_000, 1000)
    tab = win(browser.tab("deal=daily"), 50).do(links.follow, "deal=1").play("draw")
    browser.next_day(-365)
    browser.moments = itertools.count(NOW, 1000)
    for _ in range(2):
        browser.next_day()
        win(tab.do(dealing.daily), 100)
    assert "Best time" not in english(tab.state.analysis.win.achievements)
    assert (days_running(tab), figures(statistics(tab).results).streak) == (2, 2)


def test_a_game_played_by_show_me_sets_no_best_time_and_says_how_it_was_won(browser):
    tab = win(browser.tab("deal=1"), 900.5).do(links.follow, "deal=2").do(demo.show).wait(600)
    assert "Best time" not in english(tab.state.analysis.win.achievements)
    assert "With the solution shown" in shared(tab)
    assert figures(statistics(tab).results).best_seconds == 900


def test_a_win_after_play_again_is_a_retry_and_leaves_todays_win_alone(browser):
    tab = win(browser.tab().do(dealing.daily), 100)
    first = shared(tab)
    assert "On retry" in shared(win(tab.do(dealing.play_again, tab.state.active.save), 10))
    assert shared(tab.do(dealing.daily)) == first


def test_undoing_a_win_changes_nothing_of_it(browser):
    tab = win(browser.tab().do(dealing.daily), 100)
    first = shared(tab)
    assert shared(tab.do(moving.undo).wait(9).reload().do(moving.redo)) == first
    assert tab.state.active.clock.seconds == tab.state.active.win.seconds
    assert "On retry" in shared(win(tab.do(moving.undo)))
    assert shared(tab.do(dealing.daily)) == first


def test_a_wins_records_last_through_a_reload_and_later_wins(browser):
    win(browser.tab("deal=3"), 500)
    tab = win(browser.tab("deal=1"), 99.99)
    card = tab.state.analysis.ending, tab.state.analysis.win
    tab.state.active.clock.milliseconds += 1000
    win(browser.tab("deal=2"), 10)
    again = tab.reload().state.analysis
    assert (again.ending, again.win) == card and "Best time" in english(again.win.achievements)


def test_a_win_from_a_position_link_says_so(browser):
    tab = win(browser.tab("deal=1").play("r-t2").do(moving.undo))
    text = str(tab.do(moving.undo).state.game)
    assert "From a shared position" in shared(win(tab.do(links.follow, text)))


def test_a_redo_on_its_day_begins_the_daily_deal_in_time(browser):
    browser.next_day()
    deal = daily_deal(browser.today, Rules())
    browser.next_day(-1)
    tab = browser.tab(f"deal={deal}").play("draw").do(moving.undo)
    browser.next_day()
    tab.do(moving.redo)
    browser.next_day()
    assert days_running(win(tab.do(moving.undo))) == 1


@pytest.mark.parametrize("opened", [dealing.daily, puzzles.todays])
@pytest.mark.parametrize(("days_later", "streak"), [(1, 1), (2, 0)])
def test_a_days_game_that_was_opened_on_its_day_counts_or_says_why_not(
    browser, opened, days_later, streak
):
    tab = browser.tab().do(opened)
    browser.next_day(days_later)
    tab = (solve_it if tab.state.puzzle else win)(browser.tab())
    assert days_running(tab) == streak
    assert ("Only today" in english(tab.state.analysis.win.achievements)) == (not streak)
