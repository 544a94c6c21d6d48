"""The Today screen, when it opens, and what an embed leaves out."""

import pytest

from american_toad.controller.commands import (
    dealing,
    dialogs,
    guide,
    handoff,
    links,
    moving,
    puzzles,
)
from american_toad.controller.ports import Site
from american_toad.wording import english
from tests.controller.test_puzzles import slip, solve_it
from tests.controller.test_stars import play_well
from tests.presenter.fakes import Page


def today(tab):
    return Page(tab.do(dialogs.show, "today"))


def test_a_visit_opens_today_unless_it_has_a_game_to_go_on_with(browser):
    assert (browser.tab().state.dialog, browser.tab().state.guide.stage) == (None, "move")
    tab = browser.tab().do(guide.end).do(dealing.new_game)
    assert (tab.reload().state.dialog, browser.tab().state.dialog) == (None, "today")
    tab.do(links.follow, "deal=1").play("draw")
    assert browser.tab().state.dialog is None
    play_well(tab.do(dealing.restart))
    assert browser.tab().state.dialog == "today"
    assert browser.tab("deal=2").state.dialog is browser.tab(embed="post").state.dialog is None


@pytest.mark.parametrize("comes_back", [lambda tab: tab.wait(61), lambda tab: tab.reload()])
def test_a_finished_game_gives_way_to_today_on_the_next_day(browser, comes_back):
    solved, begun = solve_it(browser.tab().do(puzzles.todays)), browser.tab("deal=1").play("draw")
    assert comes_back(solved).state.dialog is None
    browser.next_day()
    page = Page(comes_back(solved))
    assert (page.view["dialog"]["name"], page.text("puzzle-state")) == ("today", "Play")
    assert page.text("streak-note") == "Win either one to keep it."
    assert comes_back(begun).state.dialog is None


def test_it_has_the_state_of_both_games_and_says_when_the_next_arrive(browser):
    tab = browser.tab("deal=daily")
    assert [today(tab).text(name) for name in ("today-grade", "today-state")] == ["Medium", "Play"]
    assert today(tab.do(dialogs.close).play("draw")).text("today-state") == "Continue"
    solve_it(play_well(tab.do(dialogs.close).do(dealing.restart)).do(puzzles.todays))
    assert Page(tab).shown("won-today", "won-next") == ["won-today"]
    page = today(tab)
    assert (page.text("today-state"), page.text("puzzle-state")) == ("Won", "Solved")
    assert page.text("streak-note") == "The next deal and puzzle arrive at midnight."
    assert Page(tab.do(dialogs.change_field, "rules", "alternating")).text("today-state") == "Play"


def test_a_week_of_puzzles_is_marked_and_leads_the_statistics(browser):
    tab = browser.tab()
    for _ in range(7):
        browser.next_day()
        solve_it(tab.do(puzzles.todays))
    assert "A whole week!" in english(tab.state.analysis.win.achievements)
    page = today(tab)
    days = [cell for cell in page["calendar"]["children"] if cell["tag"] == "button"]
    assert ["A whole week!" in day["aria-label"] for day in days] == [0, 0, 1, 0, 0, 0, 0]
    assert page["today-toad"]["data-mood"] == "triumphant"
    page = Page(tab.do(dialogs.show, "stats"))
    assert page.texts("headlines")[:2] == ["Daily streak7", "Puzzles solved7"]
    assert not page.shown("chart")


def test_a_puzzles_result_names_its_day_and_shows_each_try(browser):
    tab = solve_it(slip(browser.tab("puzzle=daily")).do(puzzles.try_again))
    heading, picture, words, _ = english(tab.state.analysis.win.to_share).splitlines()
    assert heading.startswith("American Toad · Puzzle of 10 Mar · Classic")
    assert (picture, words) == ("🟥🟩🔑", "Solved! No help · 1 losing move")


@pytest.mark.parametrize("can_share", [False, True])
def test_share_is_offered_only_with_a_share_sheet_and_copy_always(browser, can_share):
    browser.site = Site(can_share=can_share)
    offered = Page(play_well(browser.tab("deal=1"))).shown("won-copy", "won-share")
    assert offered == ["won-copy", "won-share"][: 1 + can_share]


def test_a_friends_score_stays_in_sight_in_its_deal_alone(browser):
    tab = browser.tab("deal=1&score=188-2").play("draw").wait(60)
    assert (Page(tab).text("friend"), Page(browser.tab()).text("friend")) == ("★★☆ 3:08",) * 2
    assert not Page(tab.do(dealing.new_game)).shown("friend-box")


def test_an_embed_that_names_a_game_leads_to_no_other(browser):
    ways = ("leave-puzzle", "won-leave", "won-new", "won-next", "won-today", "won-puzzle")
    for link, win in [("puzzle=daily", solve_it), ("deal=daily", play_well)]:
        tab = browser.tab(link, embed=link)
        assert not Page(tab.do(dialogs.show, "menu")).shown("menu-new", "leave-puzzle")
        assert Page(win(tab.do(dialogs.close))).shown("won-again", *ways) == ["won-again"]
    assert Page(browser.tab(embed="any").do(dialogs.show, "menu")).shown("menu-new")


def test_it_offers_to_continue_exactly_when_its_button_would(browser):
    tab = browser.tab("deal=daily")
    for step in (lambda: tab.play("draw"), lambda: tab.do(dealing.restart)) * 2:
        step()
        offer = today(tab).text("today-state")
        assert (offer == "Continue") == bool(tab.do(dealing.daily).moves)


def test_it_has_the_third_star_that_is_counted_while_it_is_open(browser):
    play_well(browser.tab("deal=daily"), but_last=True).controller.do(moving.finish)
    assert Page(browser.tab().wait(5)).text("today-stars") == "★★★"


def test_the_days_puzzle_leaves_a_player_their_mix_of_rules(browser):
    tab = solve_it(play_well(browser.tab("deal=daily&rules=classic+runs")).do(puzzles.todays))
    assert today(tab).text("streak-note") == "The next deal and puzzle arrive at midnight."
    assert str(tab.do(dealing.new_game).state.game.rules) == "classic+runs"


def test_it_never_covers_a_game_that_an_embed_has_handed_over(browser):
    link = handoff.pack(play_well(browser.tab("deal=1", embed="post")).state)
    assert browser.tab(link).state.dialog is None


def test_it_waits_for_a_dialog_that_was_left_open_overnight_and_then_opens_once(browser):
    tab = play_well(browser.tab("deal=1")).do(dialogs.show, "stats")
    browser.next_day()
    assert tab.wait(61).state.dialog == "stats"
    assert [tab.do(dialogs.close).state.dialog for _ in range(2)] == ["today", None]


def test_a_daily_puzzle_that_is_solved_too_late_leads_to_todays(browser):
    tab = browser.tab().do(puzzles.todays)
    browser.next_day(2)
    assert Page(solve_it(tab)).shown("won-puzzle", "won-next") == ["won-puzzle"]


def test_the_guide_in_an_embed_offers_no_way_to_lose_the_embeds_game(browser):
    tab = browser.tab("deal=5", embed="post").do(guide.start)
    assert not Page(tab.do(dialogs.show, "menu")).shown("menu-new")
    page = Page(play_well(tab.do(dialogs.close)))
    assert page.shown("won-new", "won-leave") == ["won-leave"]
