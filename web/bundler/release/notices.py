"""The licences of everything that the site bundles."""

import json
from pathlib import Path

from ..project import NODE_MODULES, ROOT, WEB

_LICENSES = Path(__file__).with_name("licenses")


def text() -> str:
    courts = "@letele/playing-cards"
    pyodide = (
        f"{_title('pyodide')}, with unused parts removed. Source: https://github.com/pyodide/pyodide\n"
        "It is built with Emscripten (MIT) and links the libraries that CPython uses."
    )
    python = "CPython, with part of its standard library as bytecode"
    sections = {
        "American Toad": (ROOT / "LICENSE").read_text("utf-8"),
        f"Court figures by Adrian Kennard, recolored, from {_title(courts)}": _terms(courts),
        pyodide: (_LICENSES / "pyodide.txt").read_text("utf-8"),
        python: (_LICENSES / "python.txt").read_text("utf-8"),
    }
    for name in sorted(_with_dependencies("@pyscript/core") | {"xz-decompress"}):
        sections[_title(name)] = _terms(name)
    rule = "=" * 78
    return "\n".join(f"{rule}\n{title}\n{rule}\n\n{terms}" for title, terms in sections.items())


def _with_dependencies(name: str) -> set[str]:
    packages = json.loads((WEB / "package-lock.json").read_bytes())["packages"]
    needs = packages[f"node_modules/{name}"].get("dependencies", {})
    return {name}.union(*map(_with_dependencies, needs))


def _title(name: str) -> str:
    package = json.loads((NODE_MODULES / name / "package.json").read_bytes())
    return f"{name} {package['version']} ({package['license']})"


def _terms(name: str) -> str:
    for path in (NODE_MODULES / name).glob("LICENSE*"):
        return path.read_text("utf-8")
    author = json.loads((NODE_MODULES / name / "package.json").read_bytes()).get("author")
    return f"By {author}. The package names its licence and carries no text of it.\n"
