"""The site's zip under nginx, behind a firewall, and an update from a second zip."""

import getpass
import shutil
import socket

import pytest

from american_toad import Game
from bundler.release import dist
from tests.blogs.installation import running, wait_for
from tests.browser.driver import Table
from tests.browser.test_offline import UPDATE, is_next, offline_ready
from tests.games import played
from tests.terminal.commands import output

# Endings that the 7G and 8G firewalls refuse, and that a packed or compiled file might have.
REFUSED = "7z|bin|bz2|dat|db|dist|dll|exe|lib|mod|module|out|py|rar|sh|tar|tgz|xz|zlib"
CONFIGURATION = """
user {user}; daemon off; pid {folder}/pid; events {{}}
http {{
  include /etc/nginx/mime.types;
  access_log off;
  server {{
    listen 127.0.0.1:{port};
    root {folder}/www;
    location ~* \\.({refused})$ {{ return 403; }}
  }}
}}"""


@pytest.fixture
def address(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    (file := tmp_path / "nginx.conf").write_text(
        CONFIGURATION.format(user=getpass.getuser(), folder=tmp_path, port=port, refused=REFUSED)
    )
    with running("/usr/sbin/nginx", "-c", file, "-e", tmp_path / "errors"):
        wait_for(tmp_path / "pid")
        yield f"http://127.0.0.1:{port}/"


@pytest.mark.parametrize("tool", ["unzip", "rsync"])
def test_a_win_and_then_an_update_that_keeps_the_game(
    address,
    tmp_path,
    profile,
    site,
    next_build,
    tool,
):
    def upload(files, moment):
        (zip_file := tmp_path / "site.zip").write_bytes(dist.zipped(files, moment))
        if tool == "unzip":
            output("unzip", "-o", zip_file, "-d", tmp_path / "www")
        else:
            output("unzip", zip_file, "-d", tmp_path / "new")
            output("rsync", "-a", "--delete", f"{tmp_path}/new/", tmp_path / "www")
            shutil.rmtree(tmp_path / "new")

    assert len(site["index.html"]) == len(next_build["index.html"])  # so only the date tells
    upload(site, dist.last_change() - 60)
    table = offline_ready(Table(profile().new_page()).open(f"{address}#deal=1"))
    table.play_to_the_win(Game(1), table.play)
    table.follow("deal=2")
    table.shows(Game(2))
    table.play("draw")

    upload(next_build, dist.last_change())
    assert table.page.evaluate(UPDATE) == "activated"
    assert is_next(offline_ready(table.reload()))
    table.shows(played(2, "classic", "draw"))
    assert is_next(Table(profile().new_page()).open(address))
