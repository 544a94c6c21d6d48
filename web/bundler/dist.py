"""The downloads of a release. Equal sources give equal bytes."""

import io
import json
import shutil
import struct
import tomllib
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from babel.messages import Catalog, mofile

from . import catalogs, npm
from .project import ROOT, SITE, WEB, Files

DIST = ROOT / "dist"
_PLUGIN = WEB / "wordpress"
_UNIX, _READABLE_FILE = 3, 0o100644


def write_zips(folder: Path = DIST) -> None:
    """From the site as last built, replacing whatever is in `folder`."""
    site = npm.read_tree(SITE)
    shutil.rmtree(folder, ignore_errors=True)
    # A host that unpacks an upload, such as itch.io, looks for index.html at its top.
    zips = {"american-toad-site.zip": site, "american-toad-wordpress.zip": plugin(site)}
    npm.write_tree(folder, {name: _zipped(files) for name, files in zips.items()})


def plugin(site: Files) -> Files:
    """WordPress installs it under the folder's name, and readers' games belong to that address."""
    version = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    sources = [ROOT / "LICENSE", *(path for path in _PLUGIN.iterdir() if path.suffix != ".ts")]
    own = {path.name: path.read_text("utf-8").replace("{version}", version) for path in sources}
    files = {name: text.encode() for name, text in own.items()}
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


def _zipped(files: Files) -> bytes:
    with ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, content in sorted(files.items()):
            entry = ZipInfo(name)  # dated 1980
            entry.create_system, entry.external_attr = _UNIX, _READABLE_FILE << 16
            archive.writestr(entry, content, ZIP_DEFLATED)
    return buffer.getvalue()
