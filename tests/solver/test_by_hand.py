"""Positions laid out by hand are refused with the cause, or solved rightly."""

from collections import Counter
from random import Random

import pytest

from american_toad import Card, Position, Rules, Suit, solve
from tests.games import cards, layout
from tests.solver.small import MIXES, can_be_won


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"tableau": [cards(f"{rank}H") for rank in "A23456789"]}, "There are 8 piles, not 9"),
        ({"foundations": [()] * 9}, "There are 8 foundations, not 9"),
        ({"base": 0}, "from 1 to 13, not 0"),
        ({"base": "A"}, "from 1 to 13, not 'A'"),
        ({"rules": "classic"}, "must be a Rules"),
        ({"waste": ["AH"]}, "'AH' is not a card"),
        ({"waste": [Card(14, Suit.HEARTS)]}, "is not a card"),
        ({"foundations": [cards("2H")]}, "In f1, the 2 of hearts is out of place"),
        ({"foundations": [(), cards("AH 2D")]}, "In f2, the 2 of diamonds is out of place"),
    ],
)
def test_what_the_rules_have_no_meaning_for_is_refused(given, cause):
    with pytest.raises(ValueError, match=cause):
        Position.of(**{"rules": Rules(), "base": 1} | given)


def test_a_space_beside_the_reserve_draws_it_out():
    position = layout(f1="AH", f2="AH", w="2H", r="3H 4H", redealt=True)
    assert solve(position, nodes=5000).verdict == "winnable"


def scattered(rules, rng):
    """A few cards anywhere: spaces beside the reserve, piles that are no runs, third twins."""
    suits = rng.choices([Suit.HEARTS, Suit.CLUBS], k=rng.choice([2, 2, 3]))
    deck = [Card(rank, suit) for suit in suits for rank in range(1, rng.randint(3, 7 - len(suits)))]
    piles = [[] for _ in range(5)]
    for card in rng.sample(deck, len(deck) - (rng.random() < 0.1)):
        rng.choices(piles, [1, 1, 4, 1, 1])[0].append(card)
    stock, waste, reserve, *tableau = piles
    return Position.of(
        rules, 1, stock=stock, waste=waste, reserve=reserve, tableau=tableau, redealt=True
    )


@pytest.mark.parametrize("rules", MIXES, ids=str)
def test_the_verdict_is_that_of_trying_every_move(rules):
    rng, verdicts = Random(0), Counter()
    for _ in range(80):
        position = scattered(rules, rng)
        verdict = solve(position, nodes=50_000).verdict
        assert verdict == ("winnable" if can_be_won(position) else "lost"), position
        verdicts[verdict] += 1
    assert min(verdicts["winnable"], verdicts["lost"]) > 10
