"""Copy out the sources of the standard library that a start, and the given imports, can reach.

An argument is `module`, or `module:name` for `from module import name`.
"""

import importlib
import pkgutil
import sys
import zipfile
from contextlib import suppress
from importlib.machinery import FrozenImporter
from modulefinder import ModuleFinder
from pathlib import Path

OUTPUT, LIBRARY = Path("/out"), Path("/library")

# Imports are followed even inside functions, which would reach nearly everything. These are
# wanted only by self-tests, debuggers, package installers, networking and other systems. One
# still ships if it is asked for, or if a module that is asked for loads it.
UNREACHED = """
    _ast_unparse _py_abc _pydatetime _pydecimal _pyrepl _threading_local argparse
    asyncio.windows_events bz2 compression concurrent.futures.interpreter
    concurrent.futures.process concurrent.interpreters ctypes decimal difflib doctest email
    fractions ftplib getopt gettext gzip http importlib.metadata importlib.resources ipaddress
    lzma multiprocessing pdb pickle pprint py_compile pydoc pyodide._nodesock_transport
    rlcompleter shutil sqlite3 ssl statistics tarfile tempfile test tracemalloc
    unittest urllib.request webbrowser xml zipfile
""".split()  # noqa: SIM905

PYSCRIPT = ("document", "when", "window")

# Every start loads these, and much else through them, though a page has no sockets or processes,
# and ours installs no packages and draws by itself. This is all that is asked of them.
STUBS = {
    "pyscript/__init__.py": (
        "from pyscript.context import config, document, window\nfrom pyscript.events import when"
    ),
    "pyscript/web.py": "class Element: ...\nclass ElementCollection: ...",
    "subprocess.py": "PIPE = -1",
    "asyncio/base_events.py": "__all__ = ()",
    "asyncio/streams.py": "__all__ = ()",
    "asyncio/subprocess.py": "__all__ = ()",
    "asyncio/unix_events.py": (
        "__all__ = ()\nfrom .events import _BaseDefaultEventLoopPolicy as _DefaultEventLoopPolicy"
    ),
    "pyodide/_package_loader.py": (
        "import pathlib\n"
        "from pyodide_js import loadedPackages\n"  # a snapshot expects this reference to be held
        "SITE_PACKAGES = DSO_DIR = pathlib.Path()\n"
        "def init_loaded_packages(): pass"
    ),
}

# Imported by name or from C, where no search of the source sees them.
UNSEEN = ["encodings.ascii", "encodings.cp437", "encodings.latin_1"] + [
    f"encodings.utf_{form}" for form in ("8_sig", "16", "16_be", "16_le", "32", "32_be", "32_le")
]
UNSEEN += [name for name in sys.modules if name.startswith(("encodings", "pyodide", "_pyodide"))]


def loaded_by(imports: list[str]) -> set[str]:
    """Carries the imports out, which alone tells a submodule from an attribute."""
    for name in list(sys.modules):
        if name.partition(".")[0] in UNREACHED:
            del sys.modules[name]
    before = set(sys.modules)
    named = set()
    for module, _, name in (wanted.partition(":") for wanted in imports):
        named |= {module, f"{module}.{name}" if name else module}
        if module == "pyscript" and name not in ("", *PYSCRIPT):
            sys.exit(f"The game imports pyscript.{name}, which the stub package lacks")
        if module.partition(".")[0] == "pyscript":
            continue  # it loads only on a page
        try:
            exec(f"from {module} import {name}" if name else f"import {module}", {})
        except ImportError as error:
            sys.exit(f"The game imports {module}, which cannot be shipped. {error}")
        if "_multibytecodec" in set(sys.modules) - before:
            sys.exit(f"The game imports {module}, but the East Asian tables are cut from the wasm")
    # Such a package may import the rest of itself when it is used.
    for package in set(UNREACHED) & set(sys.modules) - before:
        for part in pkgutil.iter_modules(getattr(sys.modules[package], "__path__", [])):
            with suppress(ImportError):
                if part.name != "__main__":
                    importlib.import_module(f"{package}.{part.name}")
    return named | (set(sys.modules) - before)


def copy_reached(wanted: set[str]) -> None:
    [archive] = Path("/lib").glob("python*.zip")
    zipfile.ZipFile(archive).extractall(LIBRARY)
    for name, text in STUBS.items():
        (LIBRARY / name).write_text(text)
    finder = ModuleFinder([str(LIBRARY)], excludes=sorted(set(UNREACHED) - wanted))
    for name in sorted({*UNSEEN, *wanted}):
        with suppress(ImportError):  # built in, from JavaScript, or an attribute
            finder.import_hook(name)
    for name, module in finder.modules.items():
        built_in = FrozenImporter.find_spec(name) or name.startswith("importlib._bootstrap")
        if (source := getattr(module, "__file__", None)) and not built_in:
            copy = OUTPUT / Path(source).relative_to(LIBRARY)
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(Path(source).read_bytes())


copy_reached(loaded_by(sys.argv[1:]))
