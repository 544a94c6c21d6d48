"""The summary that an embed leaves for its poster."""

import json

from american_toad import Rules
from american_toad.controller.commands import dealing, puzzles
from tests.games import about_to_finish


def summary(browser, link, name="post"):
    """As static/js/poster/poster.js reads it."""
    found = json.loads(browser.storage.get(f"cache:poster:{name} {link}", "null"))
    is_current = found and json.loads(browser.storage[found["record"]])["saved"] == found["saved"]
    return (
        (found["deal"] or found["puzzle"], found["rules"], found["moves"], found["won"])
        if is_current
        else None
    )


def move(tab):
    return tab.play(tab.state.game.position.legal_moves()[0])


def test_it_is_of_the_game_that_the_link_will_open(browser):
    link, (game, last) = "deal=1&lang=de", about_to_finish()
    tab = browser.tab("deal=1&lang=de", embed="post")
    assert summary(browser, link) is None
    tab.play(*game.moves)
    assert summary(browser, link) == ("", "classic", game.move_count, False)
    assert tab.play(last) and summary(browser, link)[3]
    tab.do(dealing.choose_game, Rules.parse("alternating"), "", "5")
    assert summary(browser, link) is None
    tab.play("draw")
    assert summary(browser, link) == ("5", "alternating", 1, False)
    move(tab.do(puzzles.choose, 1))
    assert summary(browser, link) == ("1", "alternating", 1, False)
    assert tab.reload().state.puzzle.number == 1


def test_a_puzzles_is_of_that_puzzle_whatever_is_played_after_it(browser):
    tab = move(browser.tab("puzzle=17", embed="post")).do(puzzles.leave).play("draw")
    assert summary(browser, "puzzle=17") == ("", "classic", 1, False)
    game = tab.reload().state.game
    assert game.move_count == game.floor + 1 > 1


def test_a_game_saved_under_an_earlier_name_of_the_frame_is_found(browser):
    browser.tab("deal=1", embed="on the page").play("draw")
    tab = browser.tab("deal=1", embed=("on the site", "on the page"))
    assert tab.moves == "draw"
    assert summary(browser, "deal=1", "on the site") == ("", "classic", 1, False)
    assert browser.tab("deal=2", embed=("on the site", "on the page")).play("draw")
    assert browser.tab("deal=2", embed="on the site").moves == "draw"
