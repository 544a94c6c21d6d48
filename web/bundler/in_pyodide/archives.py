"""Ships with the library, and imports straight from the archives that the page brings.

Pyodide's files live in JavaScript, and asking after them was a quarter of the time of an import.
"""

import json
import random
import sys
from importlib.machinery import ModuleSpec, SourcelessFileLoader
from importlib.util import spec_from_file_location
from io import BytesIO
from pathlib import Path

_FOLDER = Path(__file__).parent
_modules: dict[str, bytes] = {}  # by the path that each would have
_data: dict[str, bytes] = {}


class _Importer(SourcelessFileLoader):
    @classmethod
    def find_spec(cls, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        stem = f"{_FOLDER}/{name.replace('.', '/')}"
        for file in (f"{stem}.pyc", f"{stem}/__init__.pyc"):
            if file in _modules:
                return spec_from_file_location(name, file, loader=cls(name, file))
        return None

    def get_data(self, path: str) -> bytes:
        return _modules.get(path) or super().get_data(path)


def mount(path: str) -> None:
    archive = Path(path)
    with BytesIO(archive.read_bytes()) as stream:
        for name, size in json.loads(stream.readline()):
            kept = _modules if name.endswith(".pyc") else _data
            kept[f"{_FOLDER}/{name}"] = stream.read(size)
    archive.unlink()


def forget_loaded() -> None:
    """Before a snapshot, which would otherwise hold each of these modules twice."""
    for module in sys.modules.values():
        _modules.pop(getattr(module, "__file__", ""), None)


def restore() -> None:
    """Make good what a snapshot cannot hold."""
    for name, content in _data.items():  # so that they can be read in any of the usual ways
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(content)
    random.seed()  # or every visit would have the same numbers


sys.meta_path.insert(0, _Importer)
