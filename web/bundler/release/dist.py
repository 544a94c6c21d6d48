"""The downloads of a release. Equal sources give equal bytes."""

import io
import json
import os
import shutil
import struct
import subprocess
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from babel.messages import Catalog, mofile

from american_toad import __version__

from .. import npm
from ..i18n import catalogs
from ..project import ROOT, SITE, WEB, Files, files_in

DIST = ROOT / "dist"
_PLUGIN = ("american-toad.php", "block.json", "choices.php", "editor.js", "readme.txt")
_NOT_SOURCES = (".", "__pycache__", "node_modules")
_UNIX, _READABLE_FILE = 3, 0o100644


def write_zips(folder: Path = DIST, source_url: str | None = None) -> None:
    """From the site as last built, replacing whatever is in `folder`."""
    site, moment = npm.read_tree(SITE), last_change()
    shutil.rmtree(folder, ignore_errors=True)
    # A host that unpacks an upload, such as itch.io, looks for index.html at its top.
    zips = {"american-toad-site.zip": site, "american-toad-wordpress.zip": plugin(site, source_url)}
    npm.write_tree(folder, {name: zipped(files, moment) for name, files in zips.items()})


def last_change(root: Path = ROOT) -> float:
    """The time of the commit, or of the last edit since.

    Servers and rsync tell that a file has changed by its date and size, and our pages keep their
    size from build to build. So two builds must never share a date.
    """
    if (root / ".git").exists():
        with suppress(OSError, subprocess.CalledProcessError):  # installing must not need Git
            return _last_change_in_git(root)
    # A downloaded archive, whose files are dated by its commit until they are edited.
    return max(path.stat().st_mtime for path in _sources(root))


def _last_change_in_git(root: Path) -> float:
    def git(*words: str) -> str:
        return subprocess.check_output(["git", *words], cwd=root, encoding="utf-8")

    edited = [root / name for name in git("diff", "--name-only", "-z", "HEAD").split("\0") if name]
    times = [path.stat().st_mtime for path in edited if path.exists()]
    return max([float(git("log", "-1", "--no-show-signature", "--format=%ct")), *times])


def _sources(root: Path) -> Iterator[Path]:
    """Without what a build leaves behind, which would give each build a new date."""
    for pattern in ("*.md", "*.py", "*.toml", "LICENSE"):
        yield from files_in(root, pattern)
    for top in ("docs", "game", "tests", "web"):
        for folder, inner, _ in os.walk(root / top):
            inner[:] = [name for name in inner if not name.startswith(_NOT_SOURCES)]
            yield from files_in(Path(folder), "*")


def plugin(site: Files, source_url: str | None) -> Files:
    """WordPress installs it under the folder's name, and readers' games belong to that address."""
    beside = f"in american_toad-{__version__}.tar.gz, which is published beside this plugin's zip"
    source = f"at {source_url}" if source_url else beside
    files = {}
    for path in [ROOT / "LICENSE", *(WEB / "wordpress" / name for name in _PLUGIN)]:
        text = path.read_text("utf-8").replace("{version}", __version__)
        files[path.name] = text.replace("{source}", source).encode()
    files |= {f"languages/{name}": content for name, content in _languages().items()}
    files |= {f"game/{name}": content for name, content in site.items()}
    return {f"american-toad/{name}": content for name, content in files.items()}


def _languages() -> Files:
    """A compiled catalog for the PHP, and the same in Jed's form for the editor."""
    files = {"names.json": json.dumps(catalogs.names()).encode()}
    for tag, catalog in catalogs.load().items():
        language = tag.partition("-")[0]
        words = catalogs.page_words(tag, "web/wordpress/")
        messages = {"": {"lang": language}, **{key: [text] for key, text in words.items()}}
        files[f"{language}.mo"] = _compiled(catalogs.part_of(catalog, "web/wordpress/"))
        files[f"{language}.json"] = json.dumps({"locale_data": {"messages": messages}}).encode()
    return files


def _compiled(catalog: Catalog) -> bytes:
    """WordPress finds the end of the index by the hash table's offset, which Babel leaves at 0."""
    mofile.write_mo(file := io.BytesIO(), catalog)
    count, _, last_index = struct.unpack_from("3I", file.getbuffer(), 8)
    struct.pack_into("I", file.getbuffer(), 24, last_index + 8 * count)
    return file.getvalue()


def zipped(files: Files, moment: float) -> bytes:
    with ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, content in sorted(files.items()):
            entry = ZipInfo(name, time.gmtime(moment)[:6])
            entry.create_system, entry.external_attr = _UNIX, _READABLE_FILE << 16
            archive.writestr(entry, content, ZIP_DEFLATED)
    return buffer.getvalue()
