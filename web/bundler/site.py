"""Put the site together."""

import json
import shutil
from pathlib import Path

from . import bytecode, deck, icons, notices, npm, offline, pages, runtime
from .project import SITE, STATIC, Files, sealed


def build(folder: Path = SITE) -> Path:
    """Build into `folder`, replacing whatever is there."""
    npm.install()
    site = files(bytecode.game_sources())
    shutil.rmtree(folder, ignore_errors=True)
    npm.write_tree(folder, site)
    return folder


def files(sources: Files) -> Files:
    """The three sealed folders change at different rates, so an update fetches few bytes."""
    engine, site = sealed("runtime", runtime.files())
    library, library_files = sealed("library", {"python.zip": bytecode.library_zip(sources)})
    site |= library_files
    game = bytecode.game_zip(sources)
    downloads = {
        name: {"path": f"../{path}", "size": len(site[path])}
        for name, path in [
            ("wasm", f"{engine}/pyodide.asm.wasm"),
            ("library", f"{library}/python.zip"),
        ]
    } | {"game": {"path": "game.zip", "size": len(game)}}
    build = {
        "runtime": f"../{engine}/",
        "version": json.loads((runtime.PYODIDE / "package.json").read_bytes())["version"],
        "lock": json.loads((runtime.PYODIDE / "pyodide-lock.json").read_bytes())["info"],
        "downloads": downloads,
    }
    texts = {
        "build.js": f"export default {json.dumps(build, indent=1)};\n",
        "style.css": pages.styles() + deck.toad_css(),
        "deck.css": deck.deck_css(),
        "poster.css": deck.poster_css(),
    }
    app, app_files = sealed(
        "app",
        {name: text.encode() for name, text in texts.items()}
        | npm.read_tree(STATIC / "js")
        | {"game.zip": game, "example.css": (STATIC / "css" / "example.css").read_bytes()},
    )
    site |= app_files | pages.files(app) | icons.files()
    site |= {name: (STATIC / name).read_bytes() for name in ("embed.js", "manifest.json")}
    site["notices.txt"] = notices.text().encode()
    return site | offline.files(site, app)
