"""`american-toad deal`."""

import json
from argparse import ArgumentParser, Namespace

from ..cards import rank_name
from ..piles import FOUNDATIONS, PILES, RESERVE, STOCK, TABLEAU, WASTE
from ..solver import Verdict, grading, solve
from ..tasks import run
from . import options

_GRADING_NODES = 200_000


def set_up(command: ArgumentParser) -> None:
    options.add_game(command)
    command.set_defaults(run=_deal)


def _deal(args: Namespace) -> None:
    game = options.read_game(args.game, args.rules)
    position = game.position
    base = rank_name(position.base)
    piles = {name: [str(card) for card in position.pile(name)] for name in PILES}
    verdict = solve(game.positions[0], nodes=_GRADING_NODES).verdict
    grade = run(grading(game.deal, game.rules)) if verdict is Verdict.WINNABLE else None
    if args.json:
        facts = {"verdict": verdict, "grade": grade, "base": base}
        state = {"move_count": game.move_count, "redealt": position.redealt, "piles": piles}
        print(json.dumps(options.heading(game) | facts | state))
        return
    print(f"Deal {game.deal}, {game.rules}, base rank {base}: {grade or verdict}")
    if game.move_count:
        print(f"After move {game.move_count}{', in the second pass' * position.redealt}")
    print("Each pile is listed from bottom to top.")
    for name in (*FOUNDATIONS, *TABLEAU, RESERVE, WASTE, STOCK):
        print(f"{name:<3}{' '.join(piles[name]) or '-'}")
