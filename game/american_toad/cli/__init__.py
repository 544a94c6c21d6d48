"""The `american-toad` command."""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


def main(argv: "Sequence[str] | None" = None) -> int:
    """Run a command and return its exit status."""
    try:
        from .commands import run  # here, since most of a short command's time goes on imports

        return run(argv)
    except KeyboardInterrupt:
        print("american-toad: interrupted", file=sys.stderr)
        return 130
