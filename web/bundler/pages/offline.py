"""The service worker, with the list of this build's files written into it."""

from ..project import Files, fingerprint, sha256
from . import assets, templates

_UNCHECKED = (".png", ".json", ".txt")  # what an optimiser or a change of line ends may touch
_TO_INSTALL = ("icon-512.png", "icon-maskable.png")  # fetched by the browser when it needs them


def files(site: Files, app: str, start_files: list[str]) -> Files:
    """`start_files` are the scripts and sheets that start.js loads."""

    def path_of(name: str) -> str:
        [path] = (path for path in site if path.endswith(f"/{name}"))
        return path

    listing = {
        "versions": {name: fingerprint({name: site[name]}) for name in site if "/" not in name},
        "app": app,
        "snapshot": path_of("snapshot.data"),
        "fallback": [path_of("library.data"), path_of("game.data")],
        "hashes": {
            name: sha256(content)
            for name, content in site.items()
            if not name.endswith((".html", *_UNCHECKED))
        },
        "pages": {name: templates.mark_of(site[name]) for name in site if name.endswith(".html")},
        "unchecked": [n for n in site if n.endswith(_UNCHECKED) and n not in _TO_INSTALL],
        "needed": [
            "index.html",
            *(path_of(name) for name in ("start.js", "wasm.data")),
            *(path_of(path.rpartition("/")[2]) for path in start_files),
        ],
        "signature": templates.SIGNATURE,
    }
    return assets.classic("toad-sw.js", SITE=listing)
