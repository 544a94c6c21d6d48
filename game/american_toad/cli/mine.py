"""`american-toad mine`."""

import textwrap
from argparse import ArgumentParser, Namespace
from itertools import count, islice

from ..deals import deal_number
from ..rules import Rules
from ..solver import Grade
from ..solver.content.puzzle_mining import Candidate, candidate
from ..solver.content.puzzle_weeks import in_weeks
from ..solver.content.puzzles import PuzzleFacts
from ..solver.grades import LEVELS, suits
from ..tasks import run
from .progress import with_progress


def set_up(command: ArgumentParser) -> None:
    command.add_argument("count", type=int, help="how many puzzles or deals")
    command.add_argument("--deals", choices=LEVELS, help="find deals of this grade, not puzzles")
    command.add_argument("--first", default="1", metavar="DEAL", help="the first deal to look at")
    command.add_argument("--rules", default="classic", help="classic (default) or alternating")
    command.set_defaults(run=_mine)


def _mine(args: Namespace) -> None:
    if args.count < 1:
        raise ValueError(f"The count must be at least 1, not {args.count}")
    rules, first = Rules.parse(args.rules), deal_number(args.first)
    if args.deals:
        rows = map(str, _deals(rules, Grade(args.deals), first, args.count))
    else:
        rows = map(str, _puzzles(rules, first, args.count))
    print(textwrap.fill(" ".join(rows), 100))


def _deals(rules: Rules, grade: Grade, first: int, how_many: int) -> list[int]:
    found = (number for number in count(first) if run(suits(number, rules, grade)))
    return list(with_progress(islice(found, how_many), how_many))


def _puzzles(rules: Rules, first: int, how_many: int) -> list[PuzzleFacts]:
    found = filter(None, (candidate(number, rules) for number in count(first)))
    pool: list[Candidate] = []
    while not (puzzles := in_weeks(pool, how_many)):
        pool += with_progress(islice(found, how_many), how_many)
    return puzzles
