"""Positions from games that a careless player went on to lose: the solver's hard cases."""

from itertools import count, islice
from random import Random

from american_toad import Game
from american_toad.solver.layout import pack, unpack
from american_toad.solver.player import playing
from american_toad.solver.steps import stepper

OVERLOOKS = 0.25


def lost_games(rules, first_deal, games):
    return list(
        islice((game for game in _games(rules, first_deal) if not game.position.won), games)
    )


def stages(game):
    """The middle of the first pass, the redeal, the middle of the last pass and its last draw."""
    positions = game.positions
    for redealt in (False, True):
        span = [p for p in positions if p.redealt == redealt]
        yield next(p for p in span if len(p.stock) <= len(span[0].stock) // 2)
        yield next(p for p in span if not p.stock)


def _games(rules, first_deal):
    for deal in count(first_deal):
        game = Game(deal, rules)
        for step, _ in playing(pack(game.position), stepper(game.rules), OVERLOOKS, Random(deal)):
            game.play(unpack(step, game.position))
        yield game
