"""What other programs show of the site: a link's preview, and the installed app."""

import json
import re
import struct

import pytest

from american_toad.cli.link_previews import folder_address
from bundler.project import SITE
from tests.terminal.commands import TOAD, complaint, output, tree


def open_graph(folder):
    page = (folder / "index.html").read_text("utf-8")
    return dict(re.findall(r'property="og:(\S+)" content="(.*)"', page))


def size_of(name):
    return "{}x{}".format(*struct.unpack(">II", (SITE / name).read_bytes()[16:24]))


def test_each_picture_has_the_size_that_is_claimed_and_big_ones_are_not_kept_offline():
    manifest, tags = json.loads((SITE / "manifest.json").read_bytes()), open_graph(SITE)
    big = {picture["src"]: picture["sizes"] for picture in manifest["screenshots"]}
    big[tags["image"]] = f"{tags['image:width']}x{tags['image:height']}"
    icons = {icon["src"]: icon["sizes"] for icon in manifest["icons"]}
    assert len(big | icons) == 6
    assert {name: size_of(name) for name in big | icons} == big | icons
    worker = (SITE / "toad-sw.js").read_text("utf-8")
    assert [name for name in big | icons if name in worker] == list(icons)


def test_export_writes_the_address_and_changes_nothing_else(tmp_path):
    output(*TOAD, "export", tmp_path, "--url", "https://old.example.org/")
    output(*TOAD, "export", tmp_path, "--url", 'https://example.org/a"b')
    tags, folder = open_graph(tmp_path), "https://example.org/a&quot;b/"
    assert (tags["url"], tags["image"]) == (folder, f"{folder}pictures/preview.png")
    changed = dict(tree(SITE).items() - tree(tmp_path).items())
    assert list(changed) == ["index.html"]


@pytest.mark.parametrize(
    "typed",
    [
        "example.org/toad",
        " https://example.org/toad/ ",
        "HTTPS://example.org/toad/index.html#deal=1",
    ],
)
def test_an_address_as_people_paste_it(typed):
    assert folder_address(typed) == "https://example.org/toad/"


@pytest.mark.parametrize("typed", ["", "/toad/", "ftp://example.org", "my site"])
def test_what_is_no_address_is_one_line_and_nothing_is_written(typed, tmp_path):
    assert "is not an address" in complaint(*TOAD, "export", tmp_path, "--url", typed)
    assert not tree(tmp_path)
