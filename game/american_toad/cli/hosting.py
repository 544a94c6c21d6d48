"""Serve the built site on loopback, or copy it out for a file host."""

import errno
import hashlib
import os
import re
import shutil
import sys
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from .errors import CommandError

DEFAULT_PORT = 8000
PORTS = range(65536)
MANIFEST = ".american-toad-files"  # lists what an export wrote, so the next knows its own

_Entry = tuple[str, str]  # a file's SHA-256 and its name


class HostingError(CommandError):
    """The site cannot be served or exported."""


class _Server(ThreadingHTTPServer):
    allow_reuse_port = False

    def server_bind(self) -> None:
        # Elsewhere this allows a quick restart. On Windows it would share a port that is in use.
        self.allow_reuse_address = sys.platform != "win32"
        super().server_bind()


class _Handler(SimpleHTTPRequestHandler):
    # Windows takes types from its registry, where other programs change them.
    extensions_map = {".css": "text/css", ".html": "text/html", ".js": "text/javascript"}  # noqa: RUF012

    def handle(self) -> None:
        with suppress(ConnectionError):  # a browser hangs up in mid-file on a reload
            super().handle()

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:
        """Stay quiet."""


def built_site() -> Path:
    """The site inside the installed package or, in a checkout, the one last built."""
    package = Path(__file__).parents[1]
    for site in (package / "site", package.parents[1] / "_site"):
        if (site / "index.html").is_file():
            return site
    raise HostingError("The site is not built. Run `python3 build.py` in the checkout")


def serve(site: Path, port: int = DEFAULT_PORT) -> None:
    """Serve until interrupted. Port 0 takes any free one."""
    if port not in PORTS:
        raise ValueError(f"{port} is not a port. Use a number from 0 to 65535")
    try:
        server = _Server(("127.0.0.1", port), partial(_Handler, directory=str(site)))
    except OSError as error:
        cause = "is in use" if error.errno == errno.EADDRINUSE else f"failed ({error.strerror})"
        raise HostingError(f"Port {port} {cause}. Choose another with --port") from None
    with server, suppress(KeyboardInterrupt):
        print(f"Play at http://127.0.0.1:{server.server_port}/ (Ctrl-C stops)", flush=True)
        server.serve_forever()


def export(site: Path, folder: Path) -> int:
    """Copy the site into a folder and return how many files that is.

    Only a file that an earlier export wrote, unchanged since, is ever replaced or removed.
    """
    names = [path.relative_to(site).as_posix() for path in site.rglob("*") if path.is_file()]
    try:
        new = {_entry(site, name) for name in names}
        old = _exported(folder)
        _check_nothing_is_in_the_way(folder, names, old | new)
        folder.mkdir(parents=True, exist_ok=True)
        _write_manifest(folder, old | new)  # in case we are interrupted
        for name in names:
            (folder / name).parent.mkdir(exist_ok=True)
            shutil.copyfile(site / name, folder / name)
        for name in {name for _, name in old}.difference(names):
            (folder / name).unlink()
            with suppress(OSError):
                (folder / name).parent.rmdir()  # fails, rightly, unless it is now empty
        _write_manifest(folder, new)
    except OSError as error:
        raise HostingError(
            f"Cannot write to {error.filename or folder}: {error.strerror}"
        ) from None
    return len(names)


def _entry(folder: Path, name: str) -> _Entry:
    """The digest is empty unless this is a plain file, reached through no link."""
    path = folder.resolve() / name
    plain = path.is_file() and path == path.resolve() and folder.resolve() in path.parents
    return hashlib.sha256(path.read_bytes()).hexdigest() if plain else "", name


def _exported(folder: Path) -> set[_Entry]:
    """The files of earlier exports that are still as they were written."""
    manifest = folder / MANIFEST
    text = manifest.read_text("utf-8", "replace") if manifest.is_file() else ""
    listed = re.findall(r"^([0-9a-f]{64})  (.+)$", text, re.MULTILINE)
    return {entry for entry in listed if _entry(folder, entry[1]) == entry}


def _check_nothing_is_in_the_way(folder: Path, names: list[str], ours: set[_Entry]) -> None:
    if folder.exists() and not folder.is_dir():
        raise HostingError(f"{folder} is a file. Choose a folder")
    for name in sorted(names):
        if os.path.lexists(folder / name) and _entry(folder, name) not in ours:
            raise HostingError(
                f"{folder / name} is in the way: no export wrote it, or it was changed since. "
                "Move it, or choose another folder"
            )


def _write_manifest(folder: Path, entries: set[_Entry]) -> None:
    lines = (f"{digest}  {name}\n" for digest, name in sorted(entries))
    (folder / MANIFEST).write_text("".join(lines), "utf-8")
