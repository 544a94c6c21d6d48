"""The `american-toad` command. Each subcommand has a function that sets up its own parser."""

import argparse
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from . import deal, site, solve, survey
from .hosting import HostingError

_COMMANDS = {
    "serve": ("play in the browser, from this machine", site.set_up_serve),
    "export": ("write the site's files to a folder, for any file host", site.set_up_export),
    "deal": ("show the cards of a deal or a game, and the deal's grade", deal.set_up),
    "solve": ("find a win, or prove that there is none", solve.set_up),
    "survey": ("measure how many deals in a range can be won", survey.set_up),
}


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
        return _fail(error, 2)
    except HostingError as error:
        return _fail(error, 1)
    except KeyboardInterrupt:
        return _fail("interrupted", 130)
    except BrokenPipeError:
        # Python flushes again as it exits, and would complain of the same pipe.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    return 0


def _fail(cause: object, status: int) -> int:
    print(f"american-toad: {cause}", file=sys.stderr)
    return status


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="american-toad", description="American Toad solitaire and its solver.")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, (summary, set_up) in _COMMANDS.items():
        set_up(commands.add_parser(name, help=summary, description=summary))
    return parser
