"""Games that a fallible player lost, which give the solver its hard cases."""

from itertools import count, islice
from random import Random

from american_toad import Game
from american_toad.solver.model.move_generator import move_generator
from american_toad.solver.model.packed import pack, unpack
from american_toad.solver.model.policy import playing

OVERLOOKS = 0.25


def fallible(deal, rules):
    game = Game(deal, rules)
    movegen = move_generator(game.rules)
    for step, _ in playing(pack(game.position), movegen, OVERLOOKS, Random(deal), movegen.gains):
        game.play(unpack(step, game.position))
    return game


def lost_games(rules, first_deal, how_many):
    games = (fallible(deal, rules) for deal in count(first_deal))
    return list(islice((game for game in games if not game.position.won), how_many))


def stages(game):
    """The positions at the middle and at the end of each pass."""
    found = []
    for redealt in (False, True):
        span = [position for position in game.positions if position.redealt == redealt]
        for left in (len(span[0].stock) // 2, 0):
            found.append(next(position for position in span if len(position.stock) <= left))
    return found
