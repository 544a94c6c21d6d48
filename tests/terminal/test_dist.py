"""The downloads of a release. tests/blogs/ tries the plugin in WordPress itself."""

import re
import time
from zipfile import ZipFile

import pytest

from bundler import dist
from bundler.npm import read_tree
from bundler.project import SITE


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


def test_the_site_is_at_the_top_of_its_zip(folder):
    assert unzipped(folder / "american-toad-site.zip") == read_tree(SITE)


def test_the_plugin_holds_the_game_in_a_folder_that_no_version_renames(folder):
    plugin = unzipped(folder / "american-toad-wordpress.zip")
    for name, content in read_tree(SITE).items():
        assert plugin.pop(f"american-toad/game/{name}") == content
    assert re.search(rb"Version: +\d+\.\d+", plugin["american-toad/american-toad.php"])
    own = {"LICENSE", "american-toad.php", "block.json", "choices.php", "editor.js"}
    assert {name for name in plugin if "/languages/" not in name} == {
        f"american-toad/{name}" for name in own
    }


def test_another_day_gives_the_same_bytes_and_nothing_stale_is_left(folder, tmp_path, monkeypatch):
    monkeypatch.setattr(time, "time", lambda: 2e9)
    dist.write_zips(tmp_path)
    assert read_tree(tmp_path) == read_tree(folder)
