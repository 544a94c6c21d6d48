"""The licences of everything that the site bundles."""

import json
from pathlib import Path
from typing import Any

from ..art import typeface
from ..project import NODE_MODULES, ROOT, WEB, BuildError, files_in

RULE = "#" * 78  # some of the texts have rules of = and - of their own
_LICENSES = Path(__file__).with_name("licenses")
_END_OF_APACHE = "END OF TERMS AND CONDITIONS"
# What Pyodide and xz-decompress hold, by its file in licenses/. No package lists these, so look
# again when either is upgraded.
_BUILT_IN = {
    "python": "CPython, with part of its standard library as bytecode",
    "python-incorporated": "Software incorporated in CPython",
    "bzip2": "bzip2, in Pyodide",
    "emscripten": "Emscripten, in Pyodide",
    "expat": "Expat, in Pyodide",
    "hacl": "HACL*, in Pyodide",
    "libffi": "libffi, in Pyodide",
    "libmpdec": "libmpdec, in Pyodide",
    "llvm": "LLVM's runtime libraries, in Pyodide (Apache-2.0, as below, with these exceptions)",
    "musl": "musl, in Pyodide",
    "stacktrace": "error-stack-parser and stackframe, in Pyodide",
    "unicode": "The Unicode Character Database, in Pyodide",
    "zlib": "zlib, in Pyodide",
    "zstd": "Zstandard, in Pyodide",
    "walloc": "walloc, in xz-decompress",
    "xzwasm": "xzwasm, in xz-decompress",
    "public-domain": "In the public domain",
}


def text() -> str:
    pyodide = (
        f"{_title('pyodide')}, with unused parts removed. Source: https://github.com/pyodide/pyodide\n"
        "It includes the same project's hiwire. Source: https://github.com/pyodide/hiwire"
    )
    sections = {
        "American Toad": (ROOT / "LICENSE").read_text("utf-8"),
        f"The typeface Bitter, from {_title(typeface.PACKAGE)}": _terms(typeface.PACKAGE),
        pyodide: _kept("pyodide"),
    }
    sections |= {title: _kept(name) for name, title in _BUILT_IN.items()}
    for name in sorted(_with_dependencies("@pyscript/core") | {"xz-decompress"}):
        sections[_title(name)] = _shortened(_terms(name), sections)
    return "\n".join(f"{RULE}\n{title}\n{RULE}\n\n{terms}" for title, terms in sections.items())


def _with_dependencies(name: str) -> set[str]:
    packages = json.loads((WEB / "package-lock.json").read_bytes())["packages"]
    needs = packages[f"node_modules/{name}"].get("dependencies", {})
    return {name}.union(*map(_with_dependencies, needs))


def _package(name: str) -> Any:
    return json.loads((NODE_MODULES / name / "package.json").read_bytes())


def _kept(name: str) -> str:
    return (_LICENSES / f"{name}.txt").read_text("utf-8")


def _title(name: str) -> str:
    package = _package(name)
    return f"{name} {package['version']} ({package['license']})"


def _terms(name: str) -> str:
    """The package's own text, or else its author and the text of the licence that it names."""
    for path in files_in(NODE_MODULES / name, "*"):
        if path.name.upper().startswith(("LICENSE", "LICENCE")):
            return path.read_text("utf-8")
    package = _package(name)
    if package["license"] in ("ISC", "MIT") and isinstance(author := package.get("author"), str):
        return f"Copyright (c) {author}\n\n{_kept(package['license'].lower())}"
    raise BuildError(f"{name} has no licence text. Give it one in web/bundler/release/notices.py")


def _shortened(terms: str, earlier: dict[str, str]) -> str:
    """Apache's terms are long, so they are given once. A package's own notice follows them."""
    common, end, notice = terms.partition(_END_OF_APACHE)
    for title, other in earlier.items():
        if end and other.startswith(common):
            return f"The terms and conditions are those given above for {title}.{notice}"
    return terms
