import pytest

from american_toad import IllegalMoveError
from american_toad.controller.commands.taps import best_move, move_onto
from tests.games import layout


@pytest.mark.parametrize(
    ("piles", "tapped", "move"),
    [
        ({"w": "2H", "t1": "3H", "f4": "AH"}, ("w", 1), "w-f4"),
        ({"w": "2H", "t5": "3H"}, ("w", 1), "w-t5"),
        ({"w": "2H", "t1": "9H"}, ("w", 1), "w-t2"),
        ({"t1": "8H", "t4": "8H 7H", "t6": "8H"}, ("t4", 1), "t4-t6"),
        ({"t1": "8H", "t4": "8H", "t6": "8H 7H"}, ("t6", 1), "t6-t1"),
        ({"t1": "9H", "t4": "8H 7H"}, ("t4", 2), "t4-t1x2"),
        ({"s": "9H"}, ("s", 1), "draw"),
        ({"w": "9H"}, ("s", 0), "redeal"),
    ],
)
def test_a_tap_sends_a_card_to_its_best_place(piles, tapped, move):
    assert str(best_move(layout(**piles), *tapped)) == move


@pytest.mark.parametrize(
    ("tapped", "reason"),
    [
        (("t1", 1), "The 6 of hearts has nowhere to go"),
        (("t1", 2), "top card or the whole pile"),
        (("f1", 1), "stay on the foundations"),
        (("s", 0), "only one redeal"),
    ],
)
def test_a_tap_that_plays_nothing_says_why(tapped, reason):
    with pytest.raises(IllegalMoveError, match=reason):
        best_move(layout(t1="8H 7H 6H", f1="AS", redealt=True), *tapped)


def test_holding_the_top_card_offers_the_run_that_fits():
    assert str(move_onto(layout(t1="8H 7H 6H", t2="9H"), "t1", 1, "t2")) == "t1-t2x3"


def test_the_wastes_card_put_on_the_stock_is_not_a_redeal():
    with pytest.raises(IllegalMoveError, match="cannot be put on the stock"):
        move_onto(layout(w="8H"), "w", 1, "s")
