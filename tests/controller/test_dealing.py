"""Links, new games and tabs."""

from datetime import date

import pytest

from american_toad import Rules, solve
from american_toad.controller import narration
from american_toad.controller.commands import dealing, dialogs, hints, links, moving, page, puzzles
from american_toad.controller.state import LINK_ALERT
from american_toad.solver import Grade, daily_deal, grading
from american_toad.tasks import run
from american_toad.wording import english
from tests.games import about_to_finish
from tests.player.fakes import Profile


def test_a_link_or_a_new_game_leaves_a_way_back(browser):
    tab = browser.tab("deal=1").play("r-t2").do(links.follow, "deal=2&rules=alternating")
    for _ in range(3):
        assert tab.do(dealing.new_game).wait(60).state.previous_game.deal == "1"
    tab = tab.do(puzzles.todays).play("draw").do(puzzles.leave)
    assert tab.state.previous_game == tab.reload().state.previous_game is not None
    assert (tab.do(dealing.go_back).moves, tab.state.address) == ("r-t2", None)
    assert not tab.state.previous_game
    assert not tab.do(dealing.new_game).play("draw").state.previous_game
    deal = tab.state.game.deal
    assert deal != 1 and tab.reload().state.game.deal == deal


def test_a_position_link_offers_the_players_game_and_takes_its_place_only_after_a_move(browser):
    browser.tab("deal=1").play("draw").close()
    tab = browser.tab("deal=2&moves=draw").do(hints.hint).wait(60)
    assert tab.state.previous_game.deal == "1"
    assert (tab.reload().state.game.deal, browser.tab().state.game.deal) == (2, 1)
    assert not tab.play("draw").state.previous_game
    assert browser.tab().state.game.deal == 2


@pytest.mark.parametrize("is_warned", [False, True])
def test_thinking_time_is_kept_in_a_reopened_game(browser, is_warned):
    browser.tab("deal=1").play("draw").wait(2.1).close()
    tab = browser.tab().wait(16)
    if is_warned:
        tab.close()
    assert browser.tab().state.active.clock.seconds in ([18] if is_warned else range(12, 19))


def test_the_player_is_told_before_an_unfinished_game_is_dropped(browser):
    browser.storage.update(Profile().stock(games=range(1, 201)).storage)
    tab = browser.tab("deal=201").play("draw").do(links.follow, "deal=202").wait(2)
    assert "newest 200 unfinished games" in english(tab.state.alerts["limit"])
    assert len(tab.state.player.saved_games.recent()) == 201
    tab.do(page.dismiss, "limit").do(dealing.new_game).wait(2)
    assert (len(tab.state.player.saved_games.recent()), tab.state.alerts) == (200, {})


def test_a_bad_link_says_why_until_a_game_opens_and_changes_nothing(browser):
    tab = browser.tab("deal=0").play("draw")
    assert '"0" is not a deal number' in english(*tab.state.alerts.values())
    tab.do(links.follow, "deal=1&moves=redeal")
    assert "Move 1" in english(*tab.state.alerts.values())
    assert (tab.moves, tab.state.address.text) == ("draw", "deal=1&moves=redeal")
    assert not tab.do(links.follow, "deal=33").state.alerts
    assert not tab.do(links.follow, "x").do(page.dismiss, LINK_ALERT).state.address


@pytest.mark.parametrize("leave", [(dealing.restart,), (moving.undo, 0)])
def test_a_link_gives_its_position_though_a_reload_may_give_an_earlier_one(browser, leave):
    link = "deal=1&moves=draw.draw"
    tab = browser.tab(link).play("r-t2").do(*leave).reload()
    assert tab.moves == ""
    assert tab.do(links.follow, link).moves.startswith("draw draw")


def test_a_link_resumes_the_deal_that_was_begun_from_choose(browser):
    tab = browser.tab().do(dealing.choose_game, Rules(), "any", "1").play("draw")
    tab.do(links.follow, "deal=1").play("draw")
    assert (tab.moves, tab.outcome) == ("draw draw", "unfinished")


def test_a_hint_before_the_first_move_still_counts_when_the_deal_is_opened_again(browser):
    game, last = about_to_finish()
    tab = browser.tab("deal=1").do(hints.hint).do(dealing.choose_game, Rules(), "any", "1")
    assert tab.play(*game.moves, last).outcome == "won"


def test_the_next_visit_resumes_the_tab_that_was_played_in(browser):
    browser.tab("deal=1").play("draw").close()
    idle, busy = browser.tab(), browser.tab()
    busy.do(hints.hint).do(links.follow, "deal=2").play("draw").close()
    idle.wait(30).do(dialogs.show, "menu").reload().close()
    assert browser.tab().state.game.deal == 2
    assert browser.tab("deal=1").state.active.latest.aided


def test_new_games_are_winnable_and_of_the_grade_chosen(browser):
    tab = browser.tab().do(dealing.new_game)
    assert solve(tab.state.game.position, nodes=200_000).verdict == "winnable"
    assert not tab.worker.asked
    first = tab.do(dealing.choose_game, Rules(), "hard", "").state.game.deal
    second = tab.do(dealing.new_game).state.game.deal
    assert first != second and tab.state.active.save.grade == "hard"
    assert {run(grading(deal, Rules())) for deal in (first, second)} == {Grade.HARD}


def test_cancelling_a_graded_deal_keeps_none_of_the_choice(browser):
    tab = browser.tab("deal=1")
    tab.controller.do(dealing.choose_game, Rules(), "easy", "")
    tab.worker.late = True
    tab.do(hints.cancel)
    assert (tab.state.game.deal, tab.state.settings.deals) == (1, "winnable")


def test_a_mistyped_number_keeps_the_dialog_open(browser):
    tab = browser.tab().do(dialogs.show, "today").do(dealing.choose_game, Rules(), "any", "1x")
    assert tab.state.dialog == "today"
    assert english(tab.state.notice).startswith('"1x" is not a deal number')


def test_the_daily_deal_follows_the_date(browser):
    tab = browser.tab().do(dealing.daily)
    assert tab.state.game.deal == daily_deal(date(2027, 3, 10), Rules())
    assert english(narration.label(tab.state.active.save, browser.today)) == "Daily 10 Mar"
    browser.today = date(2051, 1, 1)
    assert "to 2050-12-31" in english(*tab.do(dealing.daily).state.alerts.values())


def test_deals_that_are_passed_over_with_the_marks_on_push_no_game_out(browser):
    tab = browser.tab("deal=1").play("draw").do(dialogs.choose_setting, "mark_playable", True)
    for _ in range(260):
        tab.do(dealing.new_game).wait(1.1)
    assert not tab.state.alerts and tab.do(links.follow, "deal=1").moves == "draw"
