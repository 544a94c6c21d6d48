"""Autoplay spoils no win, and goes by what the player can see."""

from dataclasses import replace
from random import Random

import pytest

from american_toad import Card, solve
from american_toad.solver import safe_move
from tests.games import layout, played, solution
from tests.solver.small import MIXES, can_be_won


def reshuffled(position, rng):
    stock, waste, reserve, *rest = position.piles
    hidden = rng.sample([*stock, *reserve[:-1]], len(stock) + len(reserve[:-1]))
    piles = tuple(hidden[: len(stock)]), waste, (*hidden[len(stock) :], *reserve[-1:]), *rest
    return replace(position, piles=piles)


@pytest.mark.parametrize("rules", MIXES, ids=str)
def test_autoplay_keeps_a_game_winnable(rules):
    positions = played(3, rules, solution(3, rules)).positions
    outcomes = [position.play(move) for position in positions if (move := safe_move(position))]
    assert len(outcomes) > 8
    assert {solve(position, nodes=50_000).verdict for position in outcomes} == {"winnable"}


@pytest.mark.parametrize("rules", ["classic", "alternating"])
def test_the_face_down_cards_have_no_say(rules):
    rng = Random(0)
    for deal in range(1, 9):
        for position in played(deal, rules, solution(deal, rules)).positions:
            assert safe_move(reshuffled(position, rng)) == safe_move(position)


def test_autoplay_waits_for_the_reserve_to_be_seen():
    assert safe_move(layout(t1="AH", r="3H 2H")) is None
    assert str(safe_move(layout(t1="AH", r="2H"))) == "t1-f1"


def test_a_base_card_goes_up_if_it_could_come_straight_back():
    assert safe_move(layout("classic", t1="2H AH", s="KH")) is None
    assert str(safe_move(layout("classic+takeback", t1="2H AH", s="KH"))) == "t1-f1"


def test_a_base_card_stays_while_the_last_rank_needs_it():
    """The King has nowhere else to go, and all that could open a space lies under it."""
    piles = {
        f"t{at}": card
        for at, card in enumerate(["AH", "2C", "2S", "2D", "4C", "4S", "4D", "6D"], 1)
    }
    hearts = "AH 2H 3H 4H 5H 6H 7H 8H 9H TH JH"
    position = layout(f1=hearts, w="7D 5D 3D 3S 3C AD AS AC QH KH", r="8D", redealt=True, **piles)
    assert can_be_won(position) and not can_be_won(position.play("t1-f2"))
    assert safe_move(position) is None


@pytest.mark.parametrize(
    ("behind", "move"), [({}, "t1-f1"), ({"f2": "AH"}, "None"), ({"f3": "AC"}, "None")]
)
def test_a_card_is_spare_only_once_its_twin_and_children_have_no_use_for_it(behind, move):
    homes = {f"f{at}": f"A{suit} 2{suit}" for at, suit in enumerate("HHCCSS", 1)}
    position = layout("classic+colors", t1="3H", s="2H 2C", **homes | behind)
    assert str(safe_move(position)) == move


def test_autoplay_leaves_a_card_that_another_may_need():
    assert safe_move(layout(f1="AH", t1="2H", s="AH")) is None


def test_autoplay_leaves_a_card_that_could_draw_out_the_reserve():
    position = layout(f1="AH", f2="AH", w="2H", r="3H 4H")
    assert can_be_won(position) and not can_be_won(position.play("w-f1"))
    assert safe_move(position) is None


def test_autoplay_leaves_a_card_that_the_player_wants_kept():
    position = layout(f1="AH", f2="AH", t1="2H")
    assert str(safe_move(position)) == "t1-f1"
    assert safe_move(position, {Card.parse("2H")}) is None
