"""`american-toad serve` and `american-toad export`."""

import os
from argparse import ArgumentParser, Namespace
from pathlib import Path

from . import hosting


def set_up_serve(command: ArgumentParser) -> None:
    default = hosting.DEFAULT_PORT
    command.add_argument("--port", type=int, default=default, help=f"default: {default}")
    command.set_defaults(run=lambda args: hosting.serve(hosting.built_site(), args.port))


def set_up_export(command: ArgumentParser) -> None:
    command.add_argument("folder", metavar="DIR", help="made if need be; your own files stay")
    command.set_defaults(run=_export)


def _export(args: Namespace) -> None:
    if not args.folder:  # an unset shell variable, which Path would read as "."
        raise ValueError("The folder's name is empty")
    name = os.path.expanduser(args.folder)  # noqa: PTH111, as Path would read ./~site as ~site
    if name.startswith("~"):
        raise ValueError(f"{name} is in nobody's home folder. Write ~/{name[1:]}, or ./{name}")
    folder = Path(name)
    print(f"Wrote {hosting.export(hosting.built_site(), folder)} files to {folder}")
