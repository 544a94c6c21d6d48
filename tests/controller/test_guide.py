"""The guided first minute."""

from random import Random

import pytest

from american_toad import Game
from american_toad.controller.commands import dealing, demo, guide, hints, moving, page, puzzles
from american_toad.controller.guide import DEAL, OFFER
from american_toad.solver import grading
from american_toad.solver.obvious import obvious_move
from american_toad.tasks import run
from american_toad.wording import english
from tests.controller.fakes import Browser
from tests.controller.test_stars import play_well

POSITION = "deal=1&moves=" + ".".join(["draw"] * 9)


def follow(tab):
    """Tap what is ringed until the guide's last words. Gives what it said."""
    said = []
    while tab.state.guide.stage == "move":
        said.append(english(tab.state.guide.text))
        tab.do(moving.tap, *tab.state.taught[0])
    return said


def test_six_taps_teach_the_game_and_become_a_first_game_with_three_stars(browser):
    tab = browser.tab()
    assert "Move all 104 cards" in tab.spoken[0]
    words = [
        "start with a 4",
        "down in suit",
        "the reserve",
        "whole pile",
        "the stock",
        "King goes",
    ]
    assert all(word in text for word, text in zip(words, follow(tab), strict=True))
    assert tab.moves == "t3-f2 t1-t4 r-t5 t4-t2x2 draw w-t5"
    assert tab.reload().state.guide.stage == "end"
    assert run(grading(DEAL.deal, DEAL.rules)) == "easy"
    assert (play_well(tab).state.analysis.win.stars, tab.state.guide) == (3, None)
    assert tab.do(dealing.new_game).reload().state.guide is None


@pytest.mark.parametrize("seed", range(20))
def test_it_blocks_no_move_and_asks_only_for_one_that_a_tap_makes(seed):
    tab, rng = Browser().tab(), Random(seed)
    while step := tab.state.guide:
        count = tab.state.game.move_count
        if step.move and rng.random() < 0.4:
            assert tab.do(moving.tap, *tab.state.taught[0]).state.game.moves[-1] == step.move
        else:
            tab.play(rng.choice(tab.state.game.position.legal_moves()))
        assert tab.state.game.move_count == count + 1 <= 21


@pytest.mark.parametrize("leave", [guide.end, dealing.new_game, guide.go_on_to_lessons])
def test_it_can_be_left_at_any_step_for_good(browser, leave):
    tab = browser.tab().play("t3-f2").do(leave)
    assert (tab.state.guide, tab.reload().state.guide) == (None, None)


@pytest.mark.parametrize(
    ("link", "embed"),
    [("deal=7", ""), ("deal=7", "post"), ("", "post"), ("puzzle=17", ""), (POSITION, "")],
)
def test_one_who_came_for_a_game_is_offered_the_guide_and_keeps_that_game(browser, link, embed):
    tab = browser.tab(link, embed=embed)
    came_for = str(tab.state.game)
    assert tab.state.guide == OFFER and tab.state.game.origin != DEAL
    tab = tab.do(guide.start).do(guide.start).reload()
    assert len(follow(tab)) == 6
    assert (str(tab.do(guide.end).state.game), tab.state.guide) == (came_for, None)
    assert str(tab.reload().state.game) == came_for
    assert not tab.state.player.outcomes.every()


@pytest.mark.parametrize("link", [POSITION, "puzzle=17"])
def test_an_embed_of_a_position_offers_the_guide_and_reloads_to_what_its_poster_shows(
    browser, link
):
    tab = browser.tab(link, embed="post").play("draw")
    came_for = str(tab.state.game)
    tab = tab.do(guide.start).play("t3-f2").reload()
    assert (str(tab.state.game), tab.state.guide) == (came_for, OFFER)
    assert len(follow(tab.do(guide.start))) == 6
    assert str(tab.do(guide.end).state.game) == came_for
    tab = tab.reload()
    assert (str(tab.state.game), tab.state.guide) == (came_for, None)


@pytest.mark.parametrize("link", ["deal=1", POSITION])
def test_the_offer_goes_for_one_who_plays_on(browser, link):
    tab = browser.tab(link).play(*["draw"] * 4).reload()
    assert tab.state.guide == OFFER
    assert tab.play("draw").do(dealing.new_game).reload().state.guide is None


def test_the_guides_deal_never_takes_the_place_of_the_players_own(browser):
    tab = browser.tab("deal=1").play("draw").do(guide.start).play("t3-f2")
    assert tab.do(puzzles.todays).do(puzzles.leave).state.game.deal == 1
    follow(tab.do(guide.start))
    assert tab.play("draw", "draw").do(dealing.go_back).state.game.deal == 1


def test_after_the_lessons_the_way_back_is_to_the_players_own_game(browser):
    tab = browser.tab("deal=1").play("draw").do(guide.start).do(guide.go_on_to_lessons)
    assert tab.state.puzzle.lesson == 1
    assert tab.do(puzzles.leave).state.game.origin == Game(1).origin


@pytest.mark.parametrize("aid", [moving.undo, hints.hint, demo.show])
def test_help_in_the_guide_costs_the_first_game_nothing(browser, aid):
    tab = browser.tab()
    for _ in range(8):
        tab.play(obvious_move(tab.state.game.position))
    tab.do(guide.start).play("t3-f2").do(aid).do(page.back_to_play).do(guide.end)
    win = play_well(tab).state.active.win
    assert (win.stars, win.result, win.help) == (3, "unaided", 0)


def test_playing_the_guides_deal_again_does_not_give_up_the_first_game(browser):
    tab = browser.tab().play("t3-f2").do(guide.start).play("t3-f2")
    assert tab.do(dealing.play_again, tab.state.active.save).outcome == "unfinished"


def test_beside_another_game_it_promises_no_stars_and_its_win_says_why(browser):
    tab = browser.tab("deal=1").play("draw").do(guide.start)
    follow(tab)
    assert english(tab.state.guide.text).endswith("for practice, and earns no stars.")
    win = play_well(tab).state.analysis.win
    assert win.stars is None and "earns no stars" in english(win.achievements)
