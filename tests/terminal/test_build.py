import os
import re
import shutil
import sys

import pytest

from bundler import bytecode, checks
from bundler.npm import read_tree
from bundler.project import NODE_MODULES, ROOT, SITE, BuildError
from tests.terminal.commands import complaint, output

ALLOWED = {"bin", "css", "html", "js", "json", "png", "txt"}  # by free Neocities sites, for one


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


def test_a_checkout_with_windows_line_ends_builds_the_same_files(fresh_clone, tmp_path):
    (tmp_path / "web" / "node_modules").symlink_to(NODE_MODULES)
    shutil.copy(ROOT / "LICENSE", tmp_path)
    for path in [*tmp_path.glob("game/**/*.py"), *tmp_path.glob("web/[!n]*/**/*.*")]:
        path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    output(*fresh_clone)
    assert read_tree(tmp_path / "_site") == read_tree(SITE)


def test_the_site_keeps_to_what_strict_hosts_allow():
    site = read_tree(SITE)
    assert {name.rpartition(".")[2] for name in site} <= ALLOWED
    scripts = re.findall(rb"<script[^>]*>", site["index.html"] + site["embed.html"])
    assert scripts and all(b'data-cfasync="false"' in script for script in scripts)
