"""The service worker, with the list of this build's files written into it."""

from . import assets, pages
from .project import Files, fingerprint, sha256

_EXTRAS = (".png", ".json", ".txt")  # what an optimiser or a change of line ends may touch
_TO_INSTALL = ("icon-512.png", "icon-maskable.png")  # fetched by the browser when it needs them


def files(site: Files, app: str) -> Files:
    [snapshot] = (name for name in site if name.endswith("/snapshot.bin"))
    [library] = (name for name in site if name.endswith("/library.bin"))
    listing = {
        "versions": {name: fingerprint({name: site[name]}) for name in site if "/" not in name},
        "app": app,
        "snapshot": snapshot,
        "library": library,
        "hashes": {
            name: f"sha256-{sha256(content)}"
            for name, content in site.items()
            if not name.endswith((".html", *_EXTRAS))
        },
        "pages": {name: pages.mark_of(site[name]) for name in site if name.endswith(".html")},
        "extras": [name for name in site if name.endswith(_EXTRAS) and name not in _TO_INSTALL],
        "signature": pages.SIGNATURE,
    }
    return assets.classic("toad-sw.js", SITE=listing)
