"""Agreement with PySolFC's deals, and with games from a separate implementation of the rules."""

import json
from pathlib import Path

import pytest

from american_toad import Game, Rules
from american_toad.piles import TABLEAU

DATA = Path(__file__).with_name("data")


def load(name):
    return json.loads((DATA / name).read_text())


@pytest.mark.parametrize("deal", load("deals.json"), ids=lambda deal: deal["number"])
def test_deal(deal):
    position = Game(int(deal["number"])).position

    def names(*piles):
        return [str(card) for pile in piles for card in position.pile(pile)]

    assert names("f1") == [deal["base"]]
    assert names("r") == deal["reserve"]
    assert names(*TABLEAU) == deal["tableau"]
    assert names("s")[::-1] == deal["stock"]


@pytest.mark.parametrize("walk", load("walks.json"), ids=lambda w: f"{w['deal']} {w['rules']}")
def test_walk(walk):
    game = Game(walk["deal"], Rules.parse(walk["rules"]))
    for move, legal in walk["steps"]:
        assert sorted(map(str, game.position.legal_moves())) == sorted(legal.split())
        game.play(move)
