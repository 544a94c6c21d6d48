"""Python itself: Pyodide cut down, the standard library, and a snapshot of the two started."""

import json
import re

from .. import npm
from ..project import NODE_MODULES, WEB, Files
from . import bytecode, packs

PYODIDE = NODE_MODULES / "pyodide"


def files() -> Files:
    """`pyodide.js`, and the `wasm`, `library` and `snapshot` before they are packed."""
    trimmed = npm.transform(
        "runtime.js", npm.in_pyodide("tables.py", {}) | {"callers.txt": _private_names()}
    )
    spent = {name: trimmed.pop(name) for name in list(trimmed) if name.isdigit()}
    library = bytecode.library()
    started = trimmed | {"library": packs.archive(library | spent)}
    snapshot = npm.transform("snapshot.js", started, *bytecode.PRELOADED)
    loaded = snapshot.pop("loaded").decode().split()
    snapshot["unloaded"] = packs.archive({n: library[n] for n in library if n not in loaded})
    return started | {"snapshot": packs.archive(snapshot)}


def version() -> str:
    return str(json.loads((PYODIDE / "package.json").read_bytes())["version"])


def _private_names() -> bytes:
    """Those that our own scripts use, among which are the wasm's exports that they call."""
    scripts = npm.with_imports(WEB / "bundler" / "node" / "snapshot.js")
    return " ".join(sorted(set(re.findall(r"\b_\w+", scripts)))).encode()
