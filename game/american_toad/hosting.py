"""Serve the built site on loopback, or copy it out for a file host."""

import errno
import shutil
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

DEFAULT_PORT = 8000
RECEIPT = ".american-toad-files"  # lists what an export wrote, so the next knows its own


class HostingError(Exception):
    """Something that the user can put right, said in one line."""


class _Handler(SimpleHTTPRequestHandler):
    # Some systems' own tables get these wrong.
    extensions_map = {".js": "text/javascript", ".wasm": "application/wasm"}  # noqa: RUF012

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:
        """Stay quiet."""


def built_site() -> Path:
    """The site inside the installed package or, in a checkout, the one last built."""
    package = Path(__file__).parent
    for site in (package / "site", package.parents[1] / "_site"):
        if (site / "index.html").is_file():
            return site
    raise HostingError("The site is not built. Run `python build.py` in the checkout")


def serve(site: Path, port: int = DEFAULT_PORT) -> None:
    """Serve until interrupted. Port 0 takes any free one."""
    if not 0 <= port <= 65535:
        raise HostingError(f"{port} is not a port. Use a number from 0 to 65535")
    try:
        server = ThreadingHTTPServer(("127.0.0.1", port), partial(_Handler, directory=str(site)))
    except OSError as error:
        cause = "is in use" if error.errno == errno.EADDRINUSE else f"failed ({error.strerror})"
        raise HostingError(f"Port {port} {cause}. Choose another with --port") from None
    with server, suppress(KeyboardInterrupt):
        print(f"Play at http://127.0.0.1:{server.server_port}/ (Ctrl-C stops)", flush=True)
        server.serve_forever()


def export(site: Path, folder: Path) -> int:
    """Copy the site into a folder and return how many files that is.

    Only the files of an earlier export are ever replaced or removed.
    """
    names = {path.relative_to(site).as_posix() for path in site.rglob("*") if path.is_file()}
    receipt = folder / RECEIPT
    try:
        own = set(receipt.read_text("utf-8").splitlines()) if receipt.is_file() else set()
        own = {name for name in own if folder.resolve() in (folder / name).resolve().parents}
        for name in sorted(names - own):
            there = folder / name
            if there.exists() and there.read_bytes() != (site / name).read_bytes():
                raise HostingError(
                    f"{there} was not written by an export. Move it, or choose another folder"
                )
        folder.mkdir(parents=True, exist_ok=True)
        receipt.write_text("\n".join(sorted(own | names)), "utf-8")  # in case we are interrupted
        for name in names:
            (folder / name).parent.mkdir(exist_ok=True)
            shutil.copyfile(site / name, folder / name)
        for name in own - names:
            (folder / name).unlink(missing_ok=True)
            with suppress(OSError):
                (folder / name).parent.rmdir()  # fails, rightly, unless it is now empty
        receipt.write_text("\n".join(sorted(names)), "utf-8")
    except OSError as error:
        raise HostingError(f"Cannot write to {error.filename}: {error.strerror}") from None
    return len(names)
