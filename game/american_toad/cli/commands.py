"""The subcommands, each with a function that sets up its parser, and how they fail."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from contextlib import redirect_stdout, suppress
from typing import NoReturn, TextIO

from .. import __version__
from . import deal, mine, review, site, solve, survey
from .errors import CommandError

_COMMANDS = {
    "serve": ("play in the browser, from this machine", site.set_up_serve),
    "export": ("write the site's files to a folder, for any file host", site.set_up_export),
    "deal": ("show the cards of a deal or a game, and the deal's grade", deal.set_up),
    "solve": ("find a win, or prove that there is none", solve.set_up),
    "review": ("find the move that lost a game, and why", review.set_up),
    "survey": ("measure how many deals in a range can be won", survey.set_up),
    "mine": ("find new puzzles, or deals of one difficulty", mine.set_up),
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise ValueError(f"{message}. See {self.prog} --help")


def main(argv: Sequence[str] | None = None) -> int:
    """The exit status. A `ValueError` is reported as bad input."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a name that the terminal cannot show
    try:
        if args := _arguments(argv):
            args.run(args)
        if not sys.stdout:
            raise CommandError("Cannot write the output: it is closed")
        sys.stdout.flush()
    except ValueError as error:
        return _fail(error, 2)
    except CommandError as error:
        return _fail(error, 1)
    except KeyboardInterrupt:
        return _fail("interrupted", 130)
    except BrokenPipeError:
        _silence(sys.stdout)
        return 141
    except OSError as error:  # the commands explain their other failures themselves
        _silence(sys.stdout)
        return _fail(f"Cannot write the output: {error.strerror}", 1)
    return 0


def _arguments(argv: Sequence[str] | None) -> argparse.Namespace | None:
    """None after --help or --version. They are printed here, as argparse hides a failed write."""
    with redirect_stdout(io.StringIO()) as answer, suppress(SystemExit):
        return _parser().parse_args(argv)
    print(answer.getvalue(), end="")
    return None


def _fail(cause: object, status: int) -> int:
    try:
        if sys.stderr:
            print(f"american-toad: {cause}", file=sys.stderr)
    except OSError:
        _silence(sys.stderr)
    return status


def _silence(stream: TextIO) -> None:
    """Python flushes again as it exits, and would complain of the same fault."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="american-toad", description="American Toad solitaire and its solver.")
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, (summary, set_up) in _COMMANDS.items():
        set_up(commands.add_parser(name, help=summary, description=summary))
    return parser
