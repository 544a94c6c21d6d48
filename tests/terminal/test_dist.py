"""The downloads of a release. tests/blogs/ tries the plugin in WordPress itself."""

import os
import re
import shutil
import sys
import tarfile
import time
from zipfile import ZipFile

import pytest

from american_toad import __version__
from bundler.npm import read_tree
from bundler.project import ROOT, SITE
from bundler.release import dist
from tests.terminal.commands import output


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    (folder / "american_toad-0.1-py3-none-any.whl").touch()
    dist.write_zips(folder)
    return folder


def unzipped(path):
    with ZipFile(path) as archive:
        assert {entry.external_attr >> 16 for entry in archive.infolist()} == {0o100644}
        return {name: archive.read(name) for name in archive.namelist()}


def commit(folder):
    git = ("git", "-c", "user.name=Test", "-c", "user.email=test@example.org")
    dated = {**os.environ, "GIT_COMMITTER_DATE": "1700000000 +0900"}
    for words in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "All"]):
        output(*git, *words, cwd=folder, env=dated)


def sdist(source, folder):
    env = {name: value for name, value in os.environ.items() if name != "SOURCE_DATE_EPOCH"}
    build = "import sys, hatchling.build; hatchling.build.build_sdist(sys.argv[1])"
    output(sys.executable, "-c", build, folder, cwd=source, env=env)  # as every front end does
    [path] = folder.iterdir()
    return path


def unpacked(path, folder):
    with tarfile.open(path) as archive:
        archive.extractall(folder, filter="data")
    [source] = folder.iterdir()
    return source


def test_the_site_is_at_the_top_of_its_zip(folder):
    assert unzipped(folder / "american-toad-site.zip") == read_tree(SITE)


def test_the_plugin_holds_the_game_in_a_folder_that_no_version_renames(folder):
    plugin = unzipped(folder / "american-toad-wordpress.zip")
    for name, content in read_tree(SITE).items():
        assert plugin.pop(f"american-toad/game/{name}") == content
    assert re.search(rb"Version: +\d+\.\d+", plugin["american-toad/american-toad.php"])
    own = {"LICENSE", "american-toad.php", "block.json", "choices.php", "editor.js", "readme.txt"}
    assert {name for name in plugin if "/languages/" not in name} == {
        f"american-toad/{name}" for name in own
    }


def test_another_day_gives_the_same_bytes_and_nothing_stale_is_left(folder, tmp_path, monkeypatch):
    monkeypatch.setattr(time, "time", lambda: 2e9)
    dist.write_zips(tmp_path)
    assert read_tree(tmp_path) == read_tree(folder)


def test_the_plugin_is_fit_for_wordpresss_directory():
    plugin = dist.plugin({}, "https://example.org/toad")
    readme, php = (
        plugin[f"american-toad/{n}"].decode() for n in ("readme.txt", "american-toad.php")
    )
    assert f"Stable tag: {__version__}\n" in readme and "at https://example.org/toad." in readme
    for header in ("Requires at least", "Requires PHP", "License"):
        assert len({re.search(f"{header}: +(.*)", text)[1] for text in (readme, php)}) == 1
    assert "Update URI" not in php


def test_files_are_dated_by_the_commit_or_by_a_later_edit(folder, tmp_path):
    with ZipFile(folder / "american-toad-site.zip") as archive:
        [date] = {entry.date_time for entry in archive.infolist()}
    assert date[:5] == time.gmtime(dist.last_change())[:5]

    (edited := tmp_path / "pyproject.toml").touch()
    os.utime(edited, (1.6e9, 1.6e9))
    assert dist.last_change(tmp_path) == 1.6e9
    commit(tmp_path)
    edited.touch()
    assert dist.last_change(tmp_path) == 1.7e9
    edited.write_text("# changed")
    assert dist.last_change(tmp_path) == edited.stat().st_mtime


def test_a_source_distribution_is_dated_by_its_commit_or_by_a_later_edit(tmp_path):
    checkout = unpacked(sdist(ROOT, tmp_path / "ours"), tmp_path / "checkout")
    (checkout / "PKG-INFO").unlink()
    commit(checkout)
    release = sdist(checkout, tmp_path / "release")
    source = unpacked(release, tmp_path / "source")
    assert dist.last_change(source) == 1.7e9

    (checkout / "build.py").touch()
    assert sdist(checkout, tmp_path / "again").read_bytes() == release.read_bytes()

    leftovers = ("_site/index.html", "dist/a.zip", "web/node_modules/a/a.js", ".venv/a.py")
    for name in (*leftovers, "web/__pycache__/a.pyc", "web/.DS_Store", "build.log"):
        (source / name).parent.mkdir(parents=True, exist_ok=True)
        (source / name).touch()
    assert dist.last_change(source) == 1.7e9

    edits = ("LICENSE", "build.py", "game/american_toad/__init__.py", "web/static/html/page.html")
    for days, name in enumerate(edits, 1):
        moment = 1.7e9 + days * 86400
        os.utime(source / name, (moment, moment))
        assert dist.last_change(source) == moment


def test_a_checkout_is_dated_by_its_files_where_git_is_missing(tmp_path, monkeypatch):
    shutil.copy2(ROOT / "build.py", tmp_path)
    commit(tmp_path)
    monkeypatch.setenv("PATH", "")
    assert dist.last_change(tmp_path) == (ROOT / "build.py").stat().st_mtime
