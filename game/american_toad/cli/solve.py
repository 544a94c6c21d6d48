"""`american-toad solve`."""

import json
from argparse import ArgumentParser, Namespace

from ..solver import Verdict, solve
from . import options


def set_up(command: ArgumentParser) -> None:
    options.add_game(command)
    options.add_budget(command)
    command.set_defaults(run=_solve)


def _solve(args: Namespace) -> None:
    game = options.read_game(args.game, args.rules)
    result = solve(game.position, args.seconds, nodes=args.nodes)
    moves = [str(move) for move in result.moves]
    game.play_all(result.moves)
    line = str(game) if result.verdict is Verdict.WINNABLE else None
    title = f"Deal {game.deal}, {game.rules}"
    if args.json:
        answer = {"verdict": result.verdict, "moves": moves, "nodes": result.nodes, "game": line}
        print(json.dumps(options.heading(game) | answer))
    elif line:
        print(f"{title}: winnable in {len(moves)} move{'s' * (len(moves) != 1)}\n{line}")
    elif result.verdict is Verdict.LOST:
        print(f"{title}: lost, however it is played from here")
    else:
        print(f"{title}: unknown. A larger budget may decide it")
