"""Python itself: Pyodide cut down, the standard library, and a snapshot of the game imported."""

import json
import re

from .. import npm
from ..project import NODE_MODULES, WEB, Files
from . import bytecode, packs

PYODIDE = NODE_MODULES / "pyodide"
# Imported in the snapshot, with all that they import. None of them may touch the page.
_PRELOADED = ("asyncio", "american_toad.presenter.preview", "ui.platform.clock")


def files() -> Files:
    """`pyodide.js`, and the `wasm` and `library` before they are packed."""
    inputs = npm.in_pyodide("tables.py", {}) | {"callers.txt": _private_names()}
    return npm.transform("runtime.js", inputs) | {"library": packs.archive(bytecode.library())}


def snapshot(python: Files, game: Files) -> Files:
    """Python's memory with the game imported. It holds no files, so the library is mounted too."""
    modules = packs.archive(bytecode.library() | game)
    return npm.transform("snapshot.js", python | {"game": modules}, *_PRELOADED)


def version() -> str:
    return str(json.loads((PYODIDE / "package.json").read_bytes())["version"])


def _private_names() -> bytes:
    """Those that our own scripts use, among which are the wasm's exports that they call."""
    scripts = npm.with_imports(WEB / "bundler" / "node" / "snapshot.js")
    return " ".join(sorted(set(re.findall(r"\b_\w+", scripts)))).encode()
