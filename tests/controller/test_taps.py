import pytest

from american_toad import IllegalMoveError
from american_toad.controller.commands.taps import best, collect, drop, put, targets
from tests.games import layout


def line(moves):
    return " ".join(map(str, moves))


@pytest.mark.parametrize(
    ("piles", "tapped", "move"),
    [
        ({"w": "2H", "t1": "3H", "f4": "AH"}, ("w", 1), "w-f4"),
        ({"w": "2H", "t5": "3H"}, ("w", 1), "w-t5"),
        ({"w": "2H", "t1": "9H"}, ("w", 1), "w-t2"),
        ({"t1": "8H", "t4": "8H 7H", "t6": "8H"}, ("t4", 1), "t4-t6"),
        ({"t1": "8H", "t4": "8H", "t6": "8H 7H"}, ("t6", 1), "t6-t1"),
        ({"t1": "9H", "t4": "8H 7H"}, ("t4", 2), "t4-t1x2"),
        ({"t1": "5H 4H 3H 2H", "f2": "AH"}, ("t1", 3), "t1-f2 t1-f2 t1-f2"),
        ({"t1": "3H 2H", "t2": "4H", "f2": "AH"}, ("t1", 2), "t1-f2 t1-f2"),
        ({"t1": "3H 2H", "t2": "4H", "r": "9C"}, ("t1", 2), "t1-t2x2"),
        ({"s": "9H"}, ("s", 1), "draw"),
        ({"w": "9H"}, ("s", 0), "redeal"),
    ],
)
def test_a_tap_sends_a_card_to_its_best_place(piles, tapped, move):
    assert line(best(layout(**piles), *tapped)) == move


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
        best(layout(t1="8H 7H 6H", f1="AS", redealt=True), *tapped)


def test_holding_the_top_card_offers_the_run_that_fits():
    assert line(put(layout(t1="8H 7H 6H", t2="9H"), "t1", 1, "t2")) == "t1-t2x3"


def test_the_wastes_card_put_on_the_stock_is_not_a_redeal():
    with pytest.raises(IllegalMoveError, match="cannot be put on the stock"):
        put(layout(w="8H"), "w", 1, "s")


def test_a_run_goes_up_only_if_all_of_it_can():
    position = layout("alternating", t1="4C 3H 2S", f1="AS", f2="AH 2H")
    assert line(best(position, "t1", 2)) == line(drop(position, "t1", 2, "f8")) == "t1-f1 t1-f2"
    assert (targets(position, "t1", 2), targets(position, "t1", 3)) == (("f1",), ())
    with pytest.raises(IllegalMoveError, match="4 of clubs has nowhere"):
        best(position, "t1", 3)


def test_collect_plays_up_all_that_can_go_and_nothing_else():
    position = layout(r="9C 3H", t1="2H", t2="TC", w="5S 4H", s="5H", f1="AH")
    assert line(collect(position)) == "t1-f1 t1-f1 w-f1"
    with pytest.raises(IllegalMoveError, match="No card can go"):
        collect(layout(t1="2H", t2="3H"))
