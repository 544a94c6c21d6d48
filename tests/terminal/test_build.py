import os
import re
import shutil
import sys

import pytest

from bundler import checks
from bundler.npm import read_tree, write_tree
from bundler.project import NODE_MODULES, ROOT, SITE, BuildError
from bundler.runtime import bytecode
from tests.terminal.commands import complaint, output

# Neither the 7G and 8G firewalls nor WordPress's Plugin Check refuse any of these.
ALLOWED = {"css", "data", "html", "js", "json", "png", "txt", "woff2"}


def only(folder, **programs):
    """An environment whose PATH holds nothing but these shell scripts."""
    for name, script in programs.items():
        (folder / name).write_text(f"#!/bin/sh\n{script}\n")
        (folder / name).chmod(0o755)
    return {**os.environ, "PATH": str(folder)}


@pytest.fixture
def fresh_clone(tmp_path):
    generated = shutil.ignore_patterns("node_modules", "__pycache__")
    for name in ("game", "web"):
        shutil.copytree(ROOT / name, tmp_path / name, ignore=generated)
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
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


def test_a_checkout_with_windows_line_ends_and_system_files_builds_the_same_files(
    fresh_clone, tmp_path
):
    (tmp_path / "web" / "node_modules").symlink_to(NODE_MODULES)
    shutil.copy(ROOT / "LICENSE", tmp_path)
    for path in [*tmp_path.glob("game/**/*.py"), *tmp_path.glob("web/[!n]*/**/*.*")]:
        path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    for folder in [*tmp_path.glob("game/**/"), *tmp_path.glob("web/[!n]*/**/")]:
        for name in (".DS_Store", "._de.po", "._play.py", "._menu.html", "Thumbs.db"):
            (folder / name).write_bytes(b"\0\5\x16\7\xff")
    output(*fresh_clone)
    assert read_tree(tmp_path / "_site") == read_tree(SITE)
    output(
        sys.executable,
        "-c",
        "from bundler.release import dist; dist.write_zips()",
        **within(tmp_path),
    )
    assert (tmp_path / "dist" / "american-toad-wordpress.zip").exists()


def within(clone):
    folders = os.pathsep.join(str(clone / name) for name in ("game", "web"))
    return {"env": {**os.environ, "PYTHONPATH": folders}, "cwd": clone}


@pytest.mark.slow
def test_the_pinned_libraries_come_before_others_even_from_a_venv_that_lacks_pip(
    fresh_clone, tmp_path
):
    output(sys.executable, "-m", "venv", "--without-pip", tmp_path / ".venv")
    other = {"babel-1.0.dist-info/METADATA": b"Name: babel\nVersion: 1.0", "babel.py": b""}
    write_tree(tmp_path / "game", other)
    script = """
from bundler import checks
checks.provide_libraries()
import babel
print(babel.__version__)"""
    version = output(sys.executable, "-c", script, **within(tmp_path)).split()[-1]
    assert f'"babel=={version}"' in (ROOT / "pyproject.toml").read_text()


def test_the_site_keeps_to_what_strict_hosts_allow():
    site = read_tree(SITE)
    assert {name.rpartition(".")[2] for name in site} <= ALLOWED
    scripts = re.findall(rb"<script[^>]*>", site["index.html"] + site["embed.html"])
    assert scripts and all(b'data-cfasync="false"' in script for script in scripts)


def test_no_style_has_a_form_of_text_decoration_that_safari_drops():
    """Before 26.2 it reads only the line in that shorthand."""
    sheets = b"".join(path.read_bytes() for path in SITE.rglob("*.css")).decode()
    assert set(re.findall(r"text-decoration:([^;}]+)", sheets)) == {"none"}
