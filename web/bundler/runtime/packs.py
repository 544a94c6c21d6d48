"""The big files, under xz. Many hosts compress nothing, and gzip would be a third larger."""

import json
from concurrent.futures import ThreadPoolExecutor

from .. import npm
from ..project import Files, sha256


def archive(files: Files) -> bytes:
    """What static/js/runtime/archive.js reads."""
    sizes = [(name, len(content)) for name, content in sorted(files.items())]
    return b"".join([json.dumps(sizes).encode(), b"\n", *(files[name] for name, _ in sizes)])


def packed(**contents: bytes) -> Files:
    """Common firewalls refuse `.bin`, `.dat` and `.xz`. Emscripten's `.data` passes."""

    def pack(name: str) -> bytes:
        return npm.in_pyodide("packer.py", {"content": contents[name]}, name)["packed"]

    with ThreadPoolExecutor() as pool:
        packs = pool.map(pack, contents)
        return {f"{name}.data": pack for name, pack in zip(contents, packs, strict=True)}


def described(path: str, pack: bytes, content: bytes) -> dict[str, object]:
    """What static/js/runtime/packs.js needs to know."""
    return {"path": path, "size": len(pack), "sha256": sha256(content)}
