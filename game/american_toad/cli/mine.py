"""`american-toad mine`."""

import textwrap
from argparse import ArgumentParser, Namespace

from ..deals import deal_number
from ..rules import Rules
from ..solver.content.mining import mining, with_plainest_first
from .progress import with_progress


def set_up(command: ArgumentParser) -> None:
    command.add_argument("count", type=int, help="how many puzzles")
    command.add_argument("--first", default="1", metavar="DEAL", help="the first deal to look at")
    command.add_argument("--rules", default="classic", help="classic (default) or alternating")
    command.set_defaults(run=_mine)


def _mine(args: Namespace) -> None:
    if args.count < 1:
        raise ValueError(f"The count must be at least 1, not {args.count}")
    found = mining(Rules.parse(args.rules), deal_number(args.first), args.count)
    puzzles = with_plainest_first(list(with_progress(found, args.count)))
    print(textwrap.fill(" ".join(map(str, puzzles)), 100))
