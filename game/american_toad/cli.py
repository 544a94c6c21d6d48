"""The `american-toad` command. Each subcommand is a function that adds its own parser."""

import argparse
import json
import os
import sys
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import NoReturn

from .cards import Card, rank_name
from .deals import deal_number
from .game import Game
from .piles import FOUNDATIONS, PILES, RESERVE, STOCK, TABLEAU, WASTE
from .record import Record
from .rules import CLASSIC, Rules
from .solver import Verdict, grading, solve
from .survey import interval, survey
from .tasks import run

Run = Callable[[argparse.Namespace], None]
AddCommand = Callable[[str, str, Run], argparse.ArgumentParser]

_BAR_WIDTH = 30
_GRADING_NODES = 200_000


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise ValueError(f"{message}. See {self.prog} --help")


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command and return its exit status. A `ValueError` is reported as bad input."""
    try:
        args = _parser().parse_args(argv)
        args.run(args)
        sys.stdout.flush()
    except ValueError as error:
        print(f"american-toad: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print("american-toad: interrupted", file=sys.stderr)
        return 130
    except BrokenPipeError:
        # Python flushes again as it exits, and would complain of the same pipe.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="american-toad", description="American Toad solitaire and its solver.")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    def add(name: str, summary: str, run: Run) -> argparse.ArgumentParser:
        command = commands.add_parser(name, help=summary, description=summary)
        command.set_defaults(run=run)
        return command

    for add_command in (_add_deal, _add_solve, _add_survey):
        add_command(add)
    return parser


def _add_deal(add: AddCommand) -> None:
    command = add("deal", "show the cards of a deal or a game, and the deal's grade", _deal)
    _add_game(command)


def _add_solve(add: AddCommand) -> None:
    command = add("solve", "find a win, or prove that there is none", _solve)
    _add_game(command)
    _add_budget(command)


def _add_survey(add: AddCommand) -> None:
    command = add("survey", "measure how many deals in a range can be won", _survey)
    command.add_argument("first", help="the first deal or its link, or a range such as 1-1000")
    command.add_argument("last", nargs="?", help="the last deal")
    command.add_argument("--jobs", type=int, metavar="N", help="processes (default: one a core)")
    _add_common(command)
    _add_budget(command)


def _add_game(command: argparse.ArgumentParser) -> None:
    command.add_argument("game", help="a deal number, or a game's link in quotes")
    _add_common(command)


def _add_common(command: argparse.ArgumentParser) -> None:
    command.add_argument("--rules", help="classic (default), alternating, classic+runs, ...")
    command.add_argument("--json", action="store_true", help="print JSON")


def _add_budget(command: argparse.ArgumentParser) -> None:
    budget = command.add_mutually_exclusive_group()
    budget.add_argument("--seconds", type=float, default=2, metavar="S", help="default: 2")
    budget.add_argument("--nodes", type=int, metavar="N", help="a budget alike on every machine")


def _game(text: str, rules_name: str | None) -> Game:
    rules = None if rules_name is None else Rules.parse(rules_name)
    if "deal" not in text.lower():
        return Game(text, rules or CLASSIC)
    game = Game.parse(text)
    if rules is None or rules == game.rules:
        return game
    if "rules" in text.lower():
        raise ValueError(f"The link is for {game.rules}, but --rules says {rules}")
    return Game.parse(str(Record(game.deal, rules, [str(move) for move in game.moves])))


def _heading(game: Game) -> dict[str, object]:
    # A deal number is text in JSON, since most readers would round a large one.
    return {"deal": str(game.deal), "rules": str(game.rules)}


def _deal(args: argparse.Namespace) -> None:
    game = _game(args.game, args.rules)
    position = game.position
    verdict = solve(game.positions[0], nodes=_GRADING_NODES).verdict
    grade = run(grading(game.deal, game.rules)) if verdict is Verdict.WINNABLE else None
    if args.json:
        piles = {name: [str(card) for card in position.pile(name)] for name in PILES}
        facts = {"verdict": verdict, "grade": grade, "base": rank_name(position.base)}
        state = {"move_count": game.move_count, "redealt": position.redealt, "piles": piles}
        print(json.dumps(_heading(game) | facts | state))
        return
    print(
        f"Deal {game.deal}, {game.rules}, base rank {rank_name(position.base)}: {grade or verdict}"
    )
    if game.move_count:
        print(f"After move {game.move_count}{', in the second pass' * position.redealt}")
    print("Each pile is listed from bottom to top.")
    for name in (*FOUNDATIONS, *TABLEAU, RESERVE, WASTE, STOCK):
        print(f"{name:<3}{_cards(position.pile(name))}")


def _cards(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards)) or "-"


def _solve(args: argparse.Namespace) -> None:
    game = _game(args.game, args.rules)
    result = solve(game.position, args.seconds, nodes=args.nodes)
    moves = [str(move) for move in result.moves]
    game.play_all(result.moves)
    line = str(game) if result.verdict is Verdict.WINNABLE else None
    if args.json:
        answer = {"verdict": result.verdict, "moves": moves, "nodes": result.nodes, "game": line}
        print(json.dumps(_heading(game) | answer))
    elif line:
        print(f"Deal {game.deal}, {game.rules}: winnable in {len(moves)} moves\n{line}")
    elif result.verdict is Verdict.LOST:
        print(f"Deal {game.deal}, {game.rules}: lost, however it is played from here")
    else:
        print(f"Deal {game.deal}, {game.rules}: unknown. A larger budget may decide it")


def _survey(args: argparse.Namespace) -> None:
    first, last = args.first, args.last
    if last is None and "-" in first[1:] and "deal" not in first.lower():
        first, last = first.split("-", 1)
    game = _game(first, args.rules)
    end = game.deal if last is None else deal_number(last)
    if end < game.deal:
        raise ValueError(f"The last deal, {end}, comes before the first, {game.deal}")
    if args.jobs is not None and args.jobs < 1:
        raise ValueError(f"--jobs must be at least 1, not {args.jobs}")
    total = end - game.deal + 1
    jobs = min(args.jobs or _cores(), total)
    found: dict[Verdict, list[int]] = {verdict: [] for verdict in Verdict}
    deals = range(game.deal, end + 1)
    verdicts = survey(deals, game.rules, seconds=args.seconds, nodes=args.nodes, jobs=jobs)
    try:
        for done, (number, verdict) in enumerate(verdicts, 1):
            found[verdict].append(number)
            filled = _BAR_WIDTH * done // total
            _progress(f"[{'#' * filled:.<{_BAR_WIDTH}}] {done:,} of {total:,}")
    finally:
        _progress("")
    _report(deals, game.rules, found, as_json=args.json)


def _cores() -> int:
    with suppress(AttributeError):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _progress(text: str) -> None:
    if sys.stderr.isatty():
        print(f"\r\x1b[K{text}", end="", file=sys.stderr, flush=True)


def _report(deals: range, rules: Rules, found: dict[Verdict, list[int]], *, as_json: bool) -> None:
    counts = {verdict: len(numbers) for verdict, numbers in found.items()}
    low, high = interval(counts[Verdict.WINNABLE], counts[Verdict.UNKNOWN], len(deals))
    others = {v: [str(n) for n in sorted(found[v])] for v in (Verdict.LOST, Verdict.UNKNOWN)}
    if as_json:
        heading = {"first": str(deals[0]), "last": str(deals[-1]), "rules": str(rules)}
        lists = {f"{verdict}_deals": numbers for verdict, numbers in others.items()}
        print(json.dumps({**heading, **counts, "interval": [low, high], **lists}))
        return
    print(f"Deals {deals[0]} to {deals[-1]}, {rules}")
    for verdict, count in counts.items():
        numbers = " ".join(others.get(verdict, []))
        print(f"{verdict:<9}{count:>7,} {count / len(deals):>8.2%}  {numbers}".rstrip())
    print(f"Between {low:.2%} and {high:.2%} of all deals can be won (95% confidence)")
