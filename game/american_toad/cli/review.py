"""`american-toad review`."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from itertools import groupby

from ..game import Game
from ..solver import Blame, Review, Slip, Verdict, review
from ..solver.reviews import NATIVE_NODES
from . import options

_SLIPS = {
    Slip.BURIED: "It buried the {}, which every win plays first",
    Slip.COVERED: "It covered the {}",
    Slip.SENT_HOME: "It played the {} to a foundation",
    Slip.FILLED_SPACE: "It gave a space to the {}",
}
_BLAMES = {
    Blame.OVERLOOKED: "Overlooked: it passed over a playable card",
    Blame.FORESEEABLE: "Foreseeable: the cards already seen showed it to be wrong",
    Blame.UNLUCKY: "Unlucky: it turned on cards not yet seen",
}


def set_up(command: ArgumentParser) -> None:
    options.add_game(command)
    command.add_argument(
        "--nodes", type=int, default=NATIVE_NODES, metavar="N", help=f"default: {NATIVE_NODES}"
    )
    command.set_defaults(run=_review)


def _review(args: Namespace) -> None:
    game = options.read_game(args.game, args.rules)
    found = review(game, nodes=args.nodes)
    if args.json:
        print(json.dumps(options.heading(game) | found.as_json()))
    else:
        print(f"Deal {game.deal}, {game.rules}: {_finding(game, found)}")
        print(*_reason(found), _missed(found), *_stretches(found.verdicts), sep="\n")


def _finding(game: Game, found: Review) -> str:
    if found.blunder is not None:
        return f"move {found.blunder + 1} ({game.moves[found.blunder]}) lost the game"
    if found.last_winnable == game.move_count:
        return "won" if game.position.won else "it can still be won"
    if found.verdicts[0] is Verdict.LOST:
        return "lost from the start"
    return "no move is proven to lose. A larger budget may find one"


def _missed(found: Review) -> str:
    plays = (f"move {index + 1} ({play})" for index, play in found.misses.items())
    return f"Missed plays: {', '.join(plays) or 'none'}"


def _reason(found: Review) -> Iterator[str]:
    if (mistake := found.mistake) and found.blame:
        yield _BLAMES[found.blame]
        yield _SLIPS[mistake.slip].format(mistake.card.name)
        moves = " ".join(map(str, mistake.rescue))
        yield f"A win starts by playing the {(mistake.other or mistake.card).name}: {moves}"


def _stretches(verdicts: list[Verdict]) -> Iterator[str]:
    for verdict, stretch in groupby(range(len(verdicts)), verdicts.__getitem__):
        counts = list(stretch)
        yield f"{verdict:<9}after {counts[0]} to {counts[-1]} moves"
