"""`american-toad serve` and `american-toad export`."""

import os
import shutil
from argparse import ArgumentParser, Namespace
from pathlib import Path
from tempfile import TemporaryDirectory

from . import hosting, link_previews


def set_up_serve(command: ArgumentParser) -> None:
    default = hosting.DEFAULT_PORT
    command.add_argument("--port", type=int, default=default, help=f"default: {default}")
    command.set_defaults(run=lambda args: hosting.serve(hosting.built_site(), args.port))


def set_up_export(command: ArgumentParser) -> None:
    command.add_argument("folder", metavar="DIR", help="made if need be; your own files stay")
    command.add_argument("--url", help="the address that it will have, for previews of links")
    command.set_defaults(run=_export)


def _export(args: Namespace) -> None:
    if not args.folder:  # an unset shell variable, which Path would read as "."
        raise ValueError("The folder's name is empty")
    name = os.path.expanduser(args.folder)  # noqa: PTH111, as Path would read ./~site as ~site
    if name.startswith("~"):
        raise ValueError(f"{name} is in nobody's home folder. Write ~/{name[1:]}, or ./{name}")
    folder = Path(name)
    site = hosting.built_site()
    if args.url is None:
        count = hosting.export(site, folder)
    else:
        count = _export_for(link_previews.folder_address(args.url), site, folder)
    print(f"Wrote {count} files to {folder}")


def _export_for(address: str, site: Path, folder: Path) -> int:
    with TemporaryDirectory() as scratch:
        copy = Path(shutil.copytree(site, Path(scratch, "site"), copy_function=shutil.copyfile))
        page = link_previews.addressed((site / "index.html").read_text("utf-8"), address)
        (copy / "index.html").write_bytes(page.encode())
        return hosting.export(copy, folder)
