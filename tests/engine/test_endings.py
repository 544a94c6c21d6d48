import pytest

from american_toad import dead_ends
from american_toad.tasks import run
from tests.games import careless, layout


def lost(*history):
    return run(dead_ends.lost(history))


def test_no_legal_move_is_a_loss_even_with_cards_in_the_reserve():
    full = {f"t{n}": "9C" for n in range(1, 9)}
    assert lost(layout(r="4D 5D", w="JS", redealt=True, **full))


def test_a_draw_or_redeal_left_is_no_loss():
    full = {f"t{n}": "9C" for n in range(1, 9)}
    assert not lost(layout(w="JS", **full))
    assert not lost(layout(s="JS", redealt=True, **full))


def test_a_card_that_only_shuttles_between_twins_is_a_loss():
    position = layout(t1="8H 7H", t2="8H", redealt=True)
    assert position.legal_moves()
    assert lost(position)
    assert run(dead_ends.stuck(position))


@pytest.mark.parametrize(
    "piles",
    [
        {"t1": "8H 7H", "t2": "8H", "f1": "AH 2H 3H 4H 5H 6H 7H"},  # a foundation card
        {"t1": "8H", "w": "4C"},  # the waste, into a space
        {"t1": "8H", "t2": "7H", "r": "4C"},  # the reserve, by a refill
    ],
)
def test_progress_is_no_loss(piles):
    position = layout(redealt=True, **piles)
    assert not lost(position)
    assert not run(dead_ends.stuck(position))


def test_a_lost_game_stays_lost_after_a_takeback():
    position = layout("alternating", base=5, f1="5H", t1="6S", redealt=True)
    after = position.play("f1-t1")
    assert lost(position)
    assert not lost(after)  # seen alone, returning the card is progress
    assert lost(position, after)


def test_stuck_but_not_lost_when_only_a_takeback_helps():
    full = {f"t{n}": "9C" for n in range(2, 9)}
    position = layout("alternating", base=5, f1="5H", t1="6S", w="4C", redealt=True, **full)
    assert run(dead_ends.stuck(position))
    assert not lost(position)


def test_past_its_bound_the_search_does_not_call_a_loss(monkeypatch):
    assert dead_ends.BOUND >= 2000
    monkeypatch.setattr(dead_ends, "BOUND", 1)
    assert not lost(layout(t1="8H 7H", t2="8H", t3="5C 4C", t4="6C 5C", redealt=True))


def test_undo_reopens_a_lost_game():
    game = careless(2)
    assert game.status == "lost"
    game.undo()
    assert game.status == "playing"
    game.redo()
    assert game.status == "lost"
