"""Hints, and the budgets and memory that the aids share."""

import pytest

from american_toad import Game, hint, solve
from american_toad.solver import Memory, explain, hinting, judging, reviewing, verdicts
from american_toad.solver.cache import tracing
from american_toad.solver.model.move_generator import move_generator
from american_toad.solver.model.packed import pack, unpack
from american_toad.solver.model.policy import playing, wins
from american_toad.tasks import run
from tests.games import layout, solution
from tests.solver.losses import fallible
from tests.solver.small import MIXES


def follow_hints(game, *, forgetful=False):
    seen = {game.position}
    while advice := hint(game, memory=Memory() if forgetful else None):
        assert advice.proven
        assert advice.reason
        game.play(advice.move)
        assert game.position not in seen
        seen.add(game.position)
    assert game.status == "won"


@pytest.mark.parametrize("rules", MIXES, ids=str)
def test_hints_win_without_going_round(rules):
    follow_hints(Game(11982, rules))


def test_hints_win_where_the_obvious_moves_lose():
    game = Game(19)
    assert not run(wins(pack(game.position), move_generator(game.rules)))
    follow_hints(game)


@pytest.mark.parametrize("deal", [1, 2, 21])
def test_hints_rescue_a_game_with_no_obvious_move_left(deal):
    follow_hints(fallible(deal, "alternating"))


def test_hints_do_not_go_round_when_nothing_is_remembered():
    follow_hints(fallible(2, "alternating"), forgetful=True)


@pytest.mark.parametrize("deal", [1, 2, 21, 24])
def test_an_empty_memory_finds_the_line_that_the_player_is_on(deal):
    game, memory = fallible(deal, "alternating"), Memory()
    before = game.position
    while game.position.waste == before.waste and game.position.home <= before.home:
        advice = hint(game, memory=memory)
        assert hint(game, memory=Memory()) == advice
        game.play(advice.move)


def test_hints_keep_to_a_rare_win_with_no_memory_given():
    game = Game(682)
    game.play(hint(game, nodes=200_000).move)
    while advice := hint(game, nodes=1):
        assert advice.proven
        game.play(advice.move)
    assert game.status == "won"


def test_a_late_hint_with_no_proof_makes_for_the_nearest_gain():
    game = fallible(2, "alternating")
    before = game.position
    while len(game.position.waste) == len(before.waste) and game.position.home <= before.home:
        advice = hint(game, nodes=1, memory=Memory())
        assert not advice.proven
        game.play(advice.move)
        assert game.positions.count(game.position) == 1


def test_the_hint_is_the_obvious_move_while_that_wins():
    game = Game(1)
    for step, _ in playing(pack(game.position), move_generator(game.rules)):
        assert hint(game).move == game.play(unpack(step, game.position))
    assert (game.status, hint(game)) == ("won", None)


def test_a_hint_holds_a_card_back_only_when_playing_it_is_risky():
    game, moves, held = Game(682), move_generator(Game(682).rules), 0
    known, memory = solution(682, "classic"), Memory()
    memory.remember(run(tracing(game.position, known)), known)
    while advice := hint(game, memory=memory):
        step = next(moves.obvious(pack(game.position)), None)
        if step and (obvious := unpack(step, game.position)) != advice.move:
            assert not solve(game.position.play(obvious), nodes=3000).moves
            held += 1
        game.play(advice.move)
    assert held


def test_without_a_proof_the_hint_is_a_guess():
    advice = hint(Game(915), nodes=500)
    assert (advice.proven, advice.verdict) == (False, "unknown")
    assert advice.move in Game(915).position.legal_moves()


@pytest.mark.parametrize("aid", [judging, hinting, reviewing])
def test_the_clock_has_no_say_in_an_aid(aid, monkeypatch):
    game = fallible(16, "classic") if aid is reviewing else Game(19)
    answer, ticks = run(aid(game, memory=Memory())), iter(range(0, 10**9, 1000))
    monkeypatch.setattr(verdicts, "monotonic", lambda: next(ticks))
    assert run(aid(game, memory=Memory())) == answer


@pytest.mark.parametrize("aid", [judging, hinting, reviewing])
def test_an_aid_refuses_a_bad_budget_at_once(aid):
    with pytest.raises(ValueError, match="nodes must be"):
        aid(Game(1), nodes=0)


def test_only_the_memory_given_knows_an_earlier_answer():
    game, memory = Game(19), Memory()
    game.play(run(judging(game, memory=memory)).moves[0])
    assert run(judging(game, nodes=1, memory=memory)).verdict == "winnable"
    assert run(judging(game, nodes=1)).verdict == "unknown"


def test_a_dead_end_has_no_hint():
    assert hint(fallible(1, "classic")) is None


@pytest.mark.parametrize(
    ("piles", "move", "reason"),
    [
        ({"s": "2C"}, "draw", "Draw a card, as nothing on the table gains by moving"),
        (
            {"r": "5C 7H", "t1": "8H"},
            "r-t1",
            "Put the 7 of hearts on the 8 of hearts to turn up the next reserve card",
        ),
        (
            {"t1": "AH", "r": "5C"},
            "t1-f1",
            "Start a foundation with the Ace of hearts to bring in the reserve's top card",
        ),
        (
            {"w": "9S 4D"},
            "w-t1",
            "Fill the space with the 4 of diamonds to get back to the 9 of spades in the waste",
        ),
    ],
)
def test_reasons_name_only_face_up_cards(piles, move, reason):
    assert explain(layout(**piles), move) == reason
