"""The options that several subcommands share, and the game that they name."""

from argparse import ArgumentParser
from datetime import date

from ..game import Game
from ..links import Link
from ..rules import CLASSIC, Rules
from ..solver.content.games import game_of, numbered
from ..solver.verdicts import SECONDS


def add_game(command: ArgumentParser) -> None:
    command.add_argument("game", help="a deal number, or a game's link in quotes")
    add_common(command)


def add_common(command: ArgumentParser) -> None:
    command.add_argument("--rules", help="classic (default), alternating, classic+runs, ...")
    command.add_argument("--json", action="store_true", help="print JSON")


def add_budget(command: ArgumentParser) -> None:
    budget = command.add_mutually_exclusive_group()
    budget.add_argument(
        "--seconds", type=float, default=SECONDS, metavar="S", help=f"default: {SECONDS:g}"
    )
    budget.add_argument("--nodes", type=int, metavar="N", help="a budget alike on every machine")


def is_link(text: str) -> bool:
    return "deal" in text.lower() or "puzzle" in text.lower()


def read_game(text: str, rules_name: str | None) -> Game:
    """A deal number or a link. `rules_name` applies where the link names no rules of its own."""
    rules = None if rules_name is None else Rules.parse(rules_name)
    if not is_link(text):
        return Game(text, rules or CLASSIC)
    game = game_of(numbered(Link.parse(text, rules or CLASSIC), date.today()))
    if not game.deal:
        raise ValueError("That is a lesson, which comes of no deal. Open it on the site")
    if rules and rules != game.rules:
        raise ValueError(f"The link is for {game.rules}, but --rules says {rules}")
    return game


def heading(game: Game) -> dict[str, object]:
    # A deal number is text in JSON, since most readers would round a large one.
    return {"deal": str(game.deal), "rules": str(game.rules)}
