"""Compile Python ahead of time: most of a stock start is compiling the standard library."""

import ast
import io
import sys
import zipfile
from pathlib import Path

from . import npm
from .project import ROOT, WEB, Files

# These run only from a terminal.
_TERMINAL = ("american_toad/__main__.py", "american_toad/cli/")


def game_sources() -> Files:
    sources = {
        f"{package.name}/{name}": source
        for package in (ROOT / "game" / "american_toad", WEB / "ui")
        for name, source in npm.read_tree(package, "*.py").items()
    }
    return {name: source for name, source in sources.items() if not name.startswith(_TERMINAL)}


def game_zip(sources: Files) -> bytes:
    return _zipped(npm.transform("pyodide.js", sources | _beside("compiler.py"), "game"))


def library_zip(sources: Files) -> bytes:
    """The standard library that `sources` can reach, with PyScript's and Pyodide's packages."""
    scripts = _beside("compiler.py", "sitecustomize.py")
    return _zipped(npm.transform("pyodide.js", scripts, "library", *_imports(sources)))


def _beside(*names: str) -> Files:
    return {name: Path(__file__).with_name(name).read_bytes() for name in names}


def _imports(sources: Files) -> list[str]:
    names: set[str] = set()
    for source in sources.values():
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Import):
                names.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                names.add(node.module)
    return sorted(name for name in names if name.split(".")[0] in sys.stdlib_module_names)


def _zipped(files: Files) -> bytes:
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as bundle:
        for name, content in sorted(files.items()):
            # A bare ZipInfo has a fixed date, so equal input gives an equal file.
            bundle.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, 9)
    return archive.getvalue()
