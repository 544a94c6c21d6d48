import socket
import sys
from http.server import ThreadingHTTPServer
from types import SimpleNamespace

import pytest

from american_toad.cli import hosting
from american_toad.cli.hosting import MANIFEST, HostingError, export
from bundler.npm import write_tree
from bundler.project import SITE
from tests.terminal.commands import CHECKOUT, TOAD, complaint, fetch, output, run, serving, tree

OLD = {"index.html": b"old", "gone.txt": b"old", "app-1/boot.js": b"one"}
NEW = {"index.html": b"new", "app-2/boot.js": b"two"}


def test_serve_gives_the_built_site_with_the_types_that_browsers_need():
    [wasm] = (path.relative_to(SITE) for path in SITE.glob("*/wasm.data"))
    with serving(*TOAD) as address:
        assert fetch(address).read() == (SITE / "index.html").read_bytes()
        assert fetch(f"{address}embed.js").headers["Content-Type"] == "text/javascript"
        with fetch(f"{address}{wasm}") as answer:
            assert answer.read(4) == b"\xfd7zX"  # then hangs up, as a browser does on a reload
        assert fetch(f"{address}notices.txt").read() == (SITE / "notices.txt").read_bytes()


def test_the_systems_own_table_of_types_is_not_trusted():
    script = """
import mimetypes, sys
from american_toad.cli import main
for ending in (".css", ".html", ".js"):
    mimetypes.add_type("text/plain", ending)
sys.exit(main())"""
    [sheet] = (path.relative_to(SITE) for path in SITE.glob("*/style.css"))
    with serving(sys.executable, "-c", script) as address:
        types = [
            fetch(f"{address}{path}").headers["Content-Type"] for path in (sheet, "", "embed.js")
        ]
    assert types == ["text/css", "text/html", "text/javascript"]


def test_a_port_in_use_or_out_of_range_is_one_line():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        line = complaint(*TOAD, "serve", "--port", str(port))
    assert line == f"american-toad: Port {port} is in use. Choose another with --port"
    refused = run(*TOAD, "serve", "--port", "65536")
    assert (refused.returncode, "65536 is not a port" in refused.stderr) == (2, True)


@pytest.mark.parametrize(("platform", "reused"), [("win32", False), ("linux", True)])
def test_an_address_is_reused_only_where_that_shares_no_port(platform, reused, monkeypatch):
    def look(server):
        assert bool(server.socket.getsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR)) == reused
        looked.append(server)

    looked = []
    monkeypatch.setattr(hosting, "sys", SimpleNamespace(platform=platform))
    monkeypatch.setattr(ThreadingHTTPServer, "serve_forever", look)
    hosting.serve(SITE, 0)
    assert looked


def test_export_names_a_folder_that_the_terminal_cannot_show(tmp_path):
    said = output(
        *TOAD, "export", "日本", cwd=tmp_path, env=CHECKOUT | {"PYTHONIOENCODING": "cp1252"}
    )
    assert said.endswith(" files to \\u65e5\\u672c\n")
    assert (tmp_path / "日本" / "index.html").exists()


def test_a_tilde_after_a_dot_is_part_of_the_name(tmp_path):
    output(*TOAD, "export", "./~site", cwd=tmp_path)
    assert (tmp_path / "~site" / "index.html").exists()


def test_a_checkout_that_is_not_built_says_so(monkeypatch, tmp_path):
    monkeypatch.setattr(hosting, "__file__", str(tmp_path / "game/american_toad/cli/hosting.py"))
    with pytest.raises(HostingError, match=r"python3 build\.py"):
        hosting.built_site()


def test_export_writes_the_whole_site(tmp_path):
    folder, site = tmp_path / "public" / "toad", tree(SITE)
    assert output(*TOAD, "export", folder) == f"Wrote {len(site)} files to {folder}\n"
    assert contents(folder) == site


def test_export_to_a_file_is_one_line(tmp_path):
    (tmp_path / "file").write_text("mine")
    assert "is a file" in complaint(*TOAD, "export", tmp_path / "file")
    assert "Cannot write to" in complaint(*TOAD, "export", tmp_path / "file" / "toad")


def contents(folder):
    return {name: data for name, data in tree(folder).items() if name != MANIFEST}


@pytest.fixture
def folder(tmp_path):
    """Holds an export of the old site. The new one is beside it."""
    write_tree(tmp_path / "old", OLD)
    write_tree(tmp_path / "new", NEW)
    export(tmp_path / "old", tmp_path / "public")
    return tmp_path / "public"


def test_an_update_removes_only_the_files_of_the_last_export(folder):
    export(folder.parent / "new", folder)
    assert contents(folder) == NEW
    assert not (folder / "app-1").exists()


def test_files_that_were_added_or_edited_stay(folder):
    mine = {"CNAME": b"mine", "app-1/notes.txt": b"mine", "gone.txt": b"edited"}
    write_tree(folder, mine)
    export(folder.parent / "new", folder)
    assert contents(folder) == NEW | mine


@pytest.mark.parametrize("name", NEW)
def test_a_file_in_the_way_stops_the_export_before_anything_changes(folder, name):
    write_tree(folder, {name: b"mine"})
    before = tree(folder)
    with pytest.raises(HostingError, match=f"{name} is in the way"):
        export(folder.parent / "new", folder)
    assert tree(folder) == before


def test_nothing_is_written_through_a_link(folder):
    (folder / "index.html").unlink()
    (folder / "index.html").symlink_to(folder.parent / "elsewhere.html")
    with pytest.raises(HostingError, match="in the way"):
        export(folder.parent / "new", folder)
    assert not (folder.parent / "elsewhere.html").exists()


def test_a_receipt_cannot_remove_a_file_outside_its_folder(folder):
    manifest = folder / MANIFEST
    manifest.write_text(manifest.read_text().replace("gone.txt", "../old/gone.txt"))
    export(folder.parent / "new", folder)
    assert tree(folder.parent / "old") == OLD
