"""Missed plays, and who is to blame for a loss."""

import pytest

from american_toad import Game, Move, hint, puzzle, review
from american_toad.solver import Blame
from american_toad.solver.blame import blaming
from american_toad.solver.content.lessons import LessonGame
from american_toad.solver.misses import missing
from american_toad.solver.obvious import obvious_move
from american_toad.solver.reasons import reason
from american_toad.tasks import run
from american_toad.wording import english
from tests.games import layout, played
from tests.solver.losses import lost_games


def test_a_card_counts_once_however_long_it_was_left():
    misses = run(missing(played(1, "classic", ["draw"] * 30)))
    assert misses[0] == Move.parse("r-t2")
    assert [move.source for move in misses.values()].count("r") == 1


@pytest.mark.parametrize("rules", ["classic", "alternating"])
def test_obvious_play_misses_nothing(rules):
    game = Game(16, rules)
    while move := obvious_move(game.position):
        game.play(move)
    assert not run(missing(game))


@pytest.mark.parametrize("number", [8, 9, 11, 16])
def test_holding_back_rightly_and_keeping_a_space_are_no_misses(number):
    game = puzzle(number)
    while advice := hint(game):
        game.play(advice.move)
    assert "draw" in game.line[game.floor :] and review(game).missed == []


def test_a_hold_is_no_miss_if_the_card_is_then_built_on():
    def misses(moves):
        start = layout(f1="AH", f2="AC", t1="2H", s="AH 2C", redealt=True)
        game = LessonGame(1001, start.rules, start)
        game.play_all(moves.split())
        return list(run(missing(game)))

    assert misses("draw w-f2 draw w-t1") == []
    assert misses("draw w-f2 draw t1-f1") == [0]


def test_a_loss_that_turned_on_the_order_of_hidden_cards_was_unlucky():
    def blame(reserve):
        piles = {f"t{number}": f"{rank}C" for number, rank in enumerate("56789TJ", 2)}
        return run(blaming(layout(t1="AC", r=reserve, **piles), Move.parse("t1-f1"), 8000))

    assert blame("2C 3C 4C") is Blame.UNLUCKY
    assert blame("3C 4C 5C") is Blame.FORESEEABLE  # no order has the 2 of clubs


@pytest.mark.parametrize("rules", ["classic", "alternating"])
def test_in_lost_games_the_blame_is_fair(rules):
    blames = set()
    games = [*lost_games(rules, 500_000, 4 if rules == "classic" else 0)]
    for number in range(1, 61):
        games.append(game := puzzle(number, rules))
        if move := obvious_move(game.position):
            game.play(move)
    for game in games:
        found = review(game, nodes=20_000)
        if found.blunder is not None:
            blames.add(found.blame)
            assert (found.blame is Blame.OVERLOOKED) == (found.blunder in found.missed)
        assert all(game.line[index] in ("draw", "redeal") for index in found.missed)
    assert Blame.FORESEEABLE in blames and (rules != "classic" or Blame.OVERLOOKED in blames)


@pytest.mark.parametrize("rules", ["classic", "alternating"])
def test_a_hint_against_the_obvious_move_names_another_card(rules):
    for number in range(1, 41):
        game = puzzle(number, rules)
        assert "for now" not in hint(game).reason


def test_a_hint_that_rests_on_a_card_not_yet_seen_says_so():
    win = [Move.parse(name) for name in ("draw", "w-t1", "t1-f1")]
    for redealt, ending in ((False, ". You have not seen that card yet"), (True, "")):
        position = layout(f1="AH", t1="2H", s="AH", redealt=redealt)
        assert english(reason(position, win[0], win)) == (
            f"Draw a card, and keep the 2 of hearts free for the Ace of hearts in the stock{ending}"
        )
