"""Compile Python ahead of time: the game, and the part of the standard library that it needs."""

import ast
import encodings
from collections.abc import Iterator

from .. import npm
from ..project import ROOT, WEB, Files

_PACKAGES = (ROOT / "game" / "american_toad", WEB / "ui")
_LEFT_OUT = (
    "american_toad/__main__.py",
    "american_toad/cli/",
    "american_toad/py.typed",
    "american_toad/solver/content/puzzle_mining.py",
    "american_toad/solver/content/puzzle_weeks.py",
)  # only a terminal or a type checker uses these
_FROM_JAVASCRIPT = ("js", "pyodide_js", "_page")
_IN_EVERY_START = ("pyscript", "asyncio", "json", "random")


def game_sources() -> Files:
    """The modules, and the data files among them."""
    return {
        name: content.replace(b"\r\n", b"\n") if name.endswith(".py") else content
        for package in _PACKAGES
        for path, content in npm.read_tree(package).items()
        if not (name := f"{package.name}/{path}").startswith(_LEFT_OUT)
        and not any(part == "__pycache__" or part.startswith(".") for part in name.split("/"))
    }


def library() -> Files:
    """What every start needs, with PyScript's and Pyodide's packages."""
    own = (WEB / "bundler" / "in_pyodide" / name for name in ("archives.py", "sitecustomize.py"))
    return _compiled(_reached() | {path.name: path.read_text("utf-8").encode() for path in own})


def game(sources: Files) -> Files:
    """The game, with the modules that it imports and the library lacks."""
    ours = {package.name for package in _PACKAGES}
    imports = {
        wanted
        for name, source in sources.items()
        if name.endswith(".py")
        for wanted in _imports(ast.parse(source, name))
        if wanted.replace(":", ".").partition(".")[0] not in (*ours, *_FROM_JAVASCRIPT)
    }
    known = _reached()
    more = {name: text for name, text in _reached(*sorted(imports)).items() if name not in known}
    return _compiled(sources | more)


def _reached(*imports: str) -> Files:
    return npm.in_pyodide("finder.py", {}, *_IN_EVERY_START, *imports)


def _compiled(sources: Files) -> Files:
    data = {name: content for name, content in sources.items() if not name.endswith(".py")}
    return data | npm.in_pyodide("compiler.py", sources)


def _imports(tree: ast.AST) -> Iterator[str]:
    """As finder.py takes them. A module or an encoding that is named in a call counts too."""
    for node in ast.walk(tree):
        match node:
            case ast.Import(names):
                yield from (alias.name for alias in names)
            case ast.ImportFrom(str(module), names, 0):
                yield from (f"{module}:{alias.name}" for alias in names)
            case ast.Call(
                ast.Name(called) | ast.Attribute(_, called), [ast.Constant(str(name)), *_]
            ):
                if called in ("import_module", "__import__") and not name.startswith("."):
                    yield name
                elif called in ("encode", "decode"):
                    yield from _codec(name)
            case ast.keyword("encoding", ast.Constant(str(name))):
                yield from _codec(name)


def _codec(name: str) -> Iterator[str]:
    if codec := encodings.search_function(name.lower()):
        yield codec.incrementalencoder.__module__
