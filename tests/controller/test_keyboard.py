import pytest

from american_toad.controller import keyboard
from american_toad.controller.commands import dialogs
from american_toad.controller.effects import FocusPile
from american_toad.piles import PILES
from tests.games import played, with_long_pile


def press(tab, *keys, is_repeat=False):
    """The focus follows the cursor, as it does on the page."""
    for key in keys:
        focused = [effect.pile for effect in tab.effects if isinstance(effect, FocusPile)]
        tab.do(keyboard.press, key, focused[-1] if focused else "", is_repeat)
    return tab.state.cursor


@pytest.mark.parametrize("key", ["arrowleft", "arrowright"])
def test_arrows_visit_every_pile(browser, key):
    tab = browser.tab("deal=1")
    assert {press(tab, key).pile for _ in PILES} == set(PILES)


def test_up_goes_along_the_runs_that_can_move_and_on_to_the_foundation(browser):
    tab = browser.tab(played(1, "classic", "r-t2"))
    press(tab, "2")
    assert [press(tab, "arrowup")[1] for _ in range(3)] == [2, 1, 1]
    game, pile = with_long_pile(5)
    tab = browser.tab(game)
    press(tab, pile[1])
    stops = [press(tab, "arrowup") for _ in range(6)]
    assert stops[:4] == [(pile, cards) for cards in range(2, 6)]
    assert (stops[4].pile[0], stops[5]) == ("f", (pile, 1))


def test_space_picks_up_and_drops_and_enter_sends(browser):
    tab = browser.tab("deal=1")
    press(tab, "e", "space", "2", "space", "s", "enter", "u", "ctrl+y")
    assert tab.moves == "r-t2 draw"


@pytest.mark.parametrize("key", ["d", "enter", "space"])
def test_a_key_that_is_held_stops_short_of_the_redeal(browser, key):
    tab = browser.tab(played(1, "classic", ["draw"] * 72))
    press(tab, *[key] * 6, "n", is_repeat=True)
    assert tab.state.game.line == ["draw"] * 75


def test_single_keys_can_be_switched_off_and_a_dialog_takes_none_but_the_pause(browser):
    tab = browser.tab("deal=1")
    press(tab, "p", "d")
    assert (tab.state.dialog, tab.moves) == ("pause", "")
    press(tab, "p", "d")
    press(tab.do(dialogs.choose_setting, "single_keys", False), "d")
    assert tab.moves == "draw"
    press(tab, "ctrl+z")
    assert tab.moves == ""


@pytest.mark.parametrize("key", ["n", "f2"])
def test_no_key_leads_away_from_the_game_that_an_embed_names(browser, key):
    named, bare = browser.tab("deal=1", embed="one"), browser.tab(embed="two")
    dealt = bare.state.game.deal
    for tab in (named, bare):
        press(tab, key)
    assert named.state.game.deal == 1 and bare.state.game.deal != dealt
