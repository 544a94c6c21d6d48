"""Moves that were made from the book are taken in once Python is up."""

import json

import pytest

from american_toad.controller import guide
from american_toad.controller.commands import dealing, links, moving
from american_toad.player.records.save import new_save
from tests.controller.test_stars import play_well
from tests.player.fakes import as_text


def early(tab_or_save, *steps):
    save = tab_or_save.state.active.snapshot() if hasattr(tab_or_save, "state") else tab_or_save
    return json.dumps({"save": json.loads(as_text(save)), "steps": steps})


def left_by_a_tab(browser, *moves):
    tab = browser.tab("deal=1").play(*moves)
    tab.close()
    return tab


def test_early_moves_count_are_saved_and_can_be_undone(browser):
    text = early(new_save(guide.DEAL)[0], "t3-f2", "draw")
    browser.storage["cache:early"] = text
    tab = browser.tab(early=text)
    assert (tab.moves, tab.outcome, tab.state.guide.stage) == ("t3-f2 draw", "unfinished", "move")
    assert "cache:early" not in browser.storage
    assert tab.reload().do(moving.undo).moves == "t3-f2"
    assert len(tab.state.player.saved_games.saves()) == 1


@pytest.mark.parametrize("link", ["", "deal=2"])
def test_moves_that_a_tab_was_closed_with_are_played_at_the_next_visit(browser, link):
    browser.storage["cache:early"] = early(left_by_a_tab(browser, "draw"), "r-t2", "draw")
    assert browser.tab("deal=1", embed="post").moves == ""
    assert browser.tab(link).do(links.follow, "deal=1").moves == "draw r-t2 draw"


def test_both_games_are_kept_if_another_tab_has_played_on(browser):
    other = left_by_a_tab(browser, "draw")
    text = early(other, "r-t2")
    other.play("draw")
    tab = browser.tab(early=text)
    assert tab.moves == "draw r-t2"
    assert sorted(save.moves[1] for save in tab.state.player.saved_games.saves()) == [
        "draw",
        "r-t2",
    ]


def test_moves_that_another_tab_has_taken_in_are_not_played_twice(browser):
    first = left_by_a_tab(browser, "draw")
    browser.storage["cache:early"], text = early(first, "r-t2"), early(first, "r-t2", "draw")
    browser.tab()
    tab = browser.tab(early=text)
    assert tab.moves == "draw r-t2 draw"
    assert len(tab.state.player.saved_games.saves()) == 1


@pytest.mark.parametrize("damage", ["{", "[]", '{"save": {}, "steps": [1]}', "illegal"])
def test_damaged_early_moves_cost_nothing_else(browser, damage):
    tab = left_by_a_tab(browser, "draw")
    browser.storage["cache:early"] = early(tab, "redeal", "draw") if damage == "illegal" else damage
    tab = browser.tab()
    assert (tab.moves, tab.state.alerts) == ("draw", {})


@pytest.mark.parametrize("is_newcomer", [False, True])
@pytest.mark.parametrize("is_reload", [False, True])
def test_moves_that_a_tab_was_closed_with_never_choose_the_game(browser, is_newcomer, is_reload):
    tab = browser.tab() if is_newcomer else left_by_a_tab(browser, "draw")
    left = early(new_save(guide.DEAL)[0] if is_newcomer else tab, "draw")
    deal = tab.do(dealing.new_game).state.game.deal
    browser.storage["cache:early"] = left
    assert (tab.reload() if is_reload else browser.tab()).state.game.deal == deal
    [extended] = tab.state.player.saved_games.recent()
    assert extended.moves == ["draw"] * (1 if is_newcomer else 2)


def test_moves_that_a_tab_was_closed_with_do_not_bring_a_won_deal_back(browser):
    tab = left_by_a_tab(browser, "r-t2")
    browser.storage["cache:early"] = early(tab, "draw", "draw", "draw", "draw", "draw", "draw")
    assert play_well(tab).reload().state.status == browser.tab().state.status == "won"
    assert [save.status for save in tab.state.player.saved_games.saves()] == ["won"]


def test_early_moves_that_another_tab_has_made_too_do_not_vanish(browser):
    tab = left_by_a_tab(browser, "r-t2")
    text = early(tab, "draw", "draw")
    browser.tab().play("draw", "draw", "draw")
    assert browser.tab(session=tab.session, early=text).moves == "r-t2 draw draw draw"


def test_the_game_that_early_moves_were_made_in_stays_on_their_page(browser):
    other = left_by_a_tab(browser, "draw")
    text = early(other, "r-t2")
    other.do(dealing.new_game)
    assert browser.tab(early=text).moves == "draw r-t2"
