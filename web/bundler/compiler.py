"""Runs inside Pyodide, so that the bytecode is of the Python that will load it."""

import sys

_AT_START = list(sys.modules)  # before this script imports anything of its own

import py_compile  # noqa: E402
import zipfile  # noqa: E402
from importlib.machinery import FrozenImporter  # noqa: E402
from modulefinder import ModuleFinder  # noqa: E402
from pathlib import Path  # noqa: E402

INPUT, OUTPUT, LIBRARY = Path("/in"), Path("/out"), Path("/library")

# Imports are followed even inside functions, which would reach nearly everything. These are
# wanted only by self-tests, debuggers, package installers, networking and other systems.
UNREACHED = """
    _ast_unparse _py_abc _pydatetime _pydecimal _pyrepl _threading_local argparse
    asyncio.windows_events concurrent.futures.interpreter concurrent.futures.process
    concurrent.interpreters ctypes decimal difflib doctest email fractions ftplib getopt gettext
    gzip http importlib.metadata importlib.readers importlib.resources ipaddress multiprocessing
    pdb pickle pprint py_compile pydoc pyscript.web rlcompleter sqlite3 statistics tarfile test
    tracemalloc unittest urllib.request webbrowser xml
""".split()  # noqa: SIM905

# The start would load these, but whatever imports them does without when they are missing.
OPTIONAL = ["bz2", "compression", "lzma", "ssl"]

# Imported by name or from C, where no search of the source sees them.
UNSEEN = ["encodings.ascii", "encodings.cp437", "encodings.latin_1"] + [
    f"encodings.utf_{form}" for form in ("8_sig", "16", "16_be", "16_le", "32", "32_be", "32_le")
]


def compile_to(source: Path, root: Path) -> None:
    name = source.relative_to(root)
    py_compile.compile(
        str(source),
        cfile=str(OUTPUT / name.with_suffix(".pyc")),
        dfile=str(name),
        doraise=True,
        # Pyodide's own packages read their docstrings.
        optimize=0 if "pyodide" in name.parts[0] else 2,
        invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
    )


def compile_game() -> None:
    for source in INPUT.glob("*/**/*.py"):
        compile_to(source, INPUT)


def compile_library(wanted: list[str]) -> None:
    [archive] = Path("/lib").glob("python*.zip")
    zipfile.ZipFile(archive).extractall(LIBRARY)
    finder = ModuleFinder([str(LIBRARY)], excludes=UNREACHED + OPTIONAL)
    for name in (*_AT_START, *UNSEEN, "pyscript", "pathlib", *wanted):
        try:
            finder.import_hook(name)
        except ImportError:
            if name in UNREACHED and name in (*_AT_START, *wanted):
                sys.exit(f"{name} is needed in the browser: take it out of UNREACHED")
    for name, module in finder.modules.items():
        frozen = FrozenImporter.find_spec(name)  # then the interpreter has it built in
        if not frozen and (source := getattr(module, "__file__", None)):
            compile_to(Path(source), LIBRARY)
    compile_to(INPUT / "sitecustomize.py", INPUT)


if __name__ == "__main__":
    if sys.argv[1] == "game":
        compile_game()
    else:
        compile_library(sys.argv[2:])
