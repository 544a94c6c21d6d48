"""The Python that ships, cut down and started from its snapshot, under Node."""

import lzma
import os
import zipfile
from importlib import import_module
from pathlib import Path

import pytest

from bundler import npm
from bundler.i18n import catalogs
from bundler.project import ROOT, SITE, WEB, BuildError
from bundler.runtime import bytecode, packs, pyodide
from tests.terminal.commands import output

PYTEST = ("pytest", "_pytest", "pluggy", "iniconfig", "packaging", "pygments")


def unpacked(name):
    [pack] = SITE.glob(f"*/{name}.data")
    return lzma.decompress(pack.read_bytes())


@pytest.fixture
def shipped(tmp_path):
    """Runs a script, with the built game or another archive, and gives what it prints."""
    [script] = SITE.glob("*/pyodide.js")
    parts = {name: unpacked(name) for name in ("wasm", "snapshot", "game")}
    npm.write_tree(tmp_path, parts | {"pyodide.js": script.read_bytes()})
    (tmp_path / "package.json").write_text('{"type": "module"}')

    def run(script, game=None, **options):
        if game:
            (tmp_path / "game").write_bytes(packs.archive(game))
        return output("node", WEB / "bundler/node/run.js", tmp_path, script, **options).strip()

    return run


def what_pytest_needs():
    """Itself, and the rest of the standard library, which never replaces a shipped module."""
    with zipfile.ZipFile(pyodide.PYODIDE / "python_stdlib.zip") as whole:
        library = bytecode.library()
        wanted = (name for name in whole.namelist() if name.endswith(".py"))
        files = {name: whole.read(name) for name in wanted if f"{name}c" not in library}
    for package in PYTEST:
        sources = npm.read_tree(Path(import_module(package).__file__).parent, "*.py")
        files |= {f"{package}/{name}": source for name, source in sources.items()}
    return files | {"py.py": Path(import_module("py").__file__).read_bytes()}


# Hypothesis is not pure Python, so it cannot run there.
NEED_HYPOTHESIS = [
    "conftest.py",
    "engine/test_properties.py",
    "player/test_properties.py",
    "controller/test_machine.py",
]
FOLDERS = ["engine", "player", "solver", "controller"]


@pytest.mark.slow
def test_the_games_own_tests_pass_on_it(shipped):
    tests = npm.read_tree(ROOT / "tests")
    tests = {f"tests/{name}": tests[name] for name in tests if name not in NEED_HYPOTHESIS}
    game = bytecode.game(bytecode.game_sources())
    assert packs.archive(game | catalogs.compiled()) == unpacked("game")
    options = ["-q", "--capture=sys", "--assert=plain", "--import-mode=importlib"]
    options += ["-p", "no:faulthandler", "-m", "not slow", *(f"tests/{path}" for path in FOLDERS)]
    script = f"""
import os, pytest
os.chdir("/lib/bytecode")
assert pytest.main({options}) == 0"""
    assert " passed" in shipped(script, what_pytest_needs() | tests | game)


def test_it_compiles_no_wasm_gc_which_iphones_and_ipads_crash_on(shipped):
    watch = f"--import={Path(__file__).with_name('wasm_features.mjs').as_uri()}"
    printed = shipped("import american_toad", env={**os.environ, "NODE_OPTIONS": watch})
    compiled, with_gc = map(int, printed.split())
    assert compiled and not with_gc


def test_chance_and_the_clock_are_not_those_of_the_snapshot(shipped):
    script = """
import datetime, random
print(random.getrandbits(64), datetime.datetime.fromtimestamp(2e9).isoformat())"""
    zones = ({"PATH": os.environ["PATH"], "TZ": zone} for zone in ("UTC", "Asia/Tokyo"))
    here, there = (shipped(script, env=zone).split() for zone in zones)
    assert here[0] != there[0]
    assert (here[1], there[1]) == ("2033-05-18T03:33:20", "2033-05-18T12:33:20")


def test_what_is_left_out_of_the_snapshot_loads_when_it_is_used(shipped):
    script = """
import traceback
print(traceback.format_exception(KeyError(7)), "é".encode("utf-16-le"))"""
    assert shipped(script) == r"['KeyError: 7\n'] b'\xe9\x00'"


@pytest.mark.slow
def test_data_files_submodules_and_modules_named_in_calls_are_shipped(shipped):
    source = b"""
import email.utils, gettext, importlib
from importlib import resources
def show():
    from xml.sax import saxutils
    print(
        resources.files("american_toad").joinpath("data/euro.txt").read_bytes().decode("cp1252"),
        email.utils.parseaddr("Toad <toad@example.org>")[0],
        saxutils.escape("&"),
        importlib.import_module("colorsys").rgb_to_hsv(0, 0, 1)[2],
        gettext.NullTranslations().gettext("cards"),
    )"""
    sources = {"american_toad/more.py": source, "american_toad/data/euro.txt": b"\x80"}
    printed = shipped("from american_toad import more; more.show()", bytecode.game(sources))
    assert printed == "€ Toad &amp; 1 cards"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("source", "named"),
    [
        (b"def f():\n import numpy", "numpy"),
        (b"''.encode('shift_jis')", "encodings.shift_jis"),
        (b"from pyscript import fetch", "pyscript.fetch"),
    ],
)
def test_what_cannot_be_shipped_fails_the_build_by_name(source, named):
    with pytest.raises(BuildError, match=f"^The game imports {named}, "):
        bytecode.game({"american_toad/__init__.py": source})
