import os
import shutil
import sys

import pytest

from bundler import bytecode, checks
from bundler.project import ROOT, BuildError
from tests.terminal.commands import complaint


def only(folder, **programs):
    """An environment whose PATH holds nothing but these shell scripts."""
    for name, script in programs.items():
        (folder / name).write_text(f"#!/bin/sh\n{script}\n")
        (folder / name).chmod(0o755)
    return {**os.environ, "PATH": str(folder)}


@pytest.fixture
def fresh_clone(tmp_path):
    litter = shutil.ignore_patterns("node_modules", "__pycache__")
    for name in ("game", "web"):
        shutil.copytree(ROOT / name, tmp_path / name, ignore=litter)
    return sys.executable, shutil.copy(ROOT / "build.py", tmp_path)


@pytest.mark.parametrize(
    ("programs", "line"),
    [
        ({}, "node was not found. Install Node 20 or later, with npm"),
        ({"node": "echo v18.19.0"}, "Node 20 or later is needed, but this is v18.19.0"),
        ({"node": "echo v20.0.0"}, "npm was not found. Install Node 20 or later, with npm"),
        (
            {"node": "echo v20.0.0", "npm": "exit 1"},
            "npm could not fetch the runtime. Check the connection and try again",
        ),
    ],
)
def test_a_missing_prerequisite_is_one_line(fresh_clone, tmp_path, programs, line):
    assert complaint(*fresh_clone, "serve", env=only(tmp_path, **programs)) == line


def test_an_old_python_is_one_line():
    script = (
        "import runpy, sys; sys.version_info = 3, 10; runpy.run_path('build.py', {}, '__main__')"
    )
    assert "Python 3.11 or later is needed" in complaint(sys.executable, "-c", script, cwd=ROOT)


def test_python_dash_m_build_fails_and_says_how_to_make_a_wheel():
    assert "pip wheel ." in complaint(sys.executable, "-m", "build", "--wheel", cwd=ROOT)


def test_chromium_comes_from_the_setting_and_then_from_the_path(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", only(tmp_path, chromium="", mine="")["PATH"])
    monkeypatch.delenv("CHROMIUM", raising=False)
    assert checks.chromium() == str(tmp_path / "chromium")
    monkeypatch.setenv("CHROMIUM", "mine")
    assert checks.chromium() == str(tmp_path / "mine")
    monkeypatch.setenv("CHROMIUM", "missing")
    with pytest.raises(BuildError, match="CHROMIUM is set to missing"):
        checks.chromium()


def test_the_command_line_is_not_shipped_to_browsers():
    sources = bytecode.game_sources()
    assert "american_toad/game.py" in sources
    assert not [name for name, source in sources.items() if b"argparse" in source]
