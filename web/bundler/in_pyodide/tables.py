"""Ask Python where in memory it keeps what the wasm can do without.

Nothing that ships uses the East Asian codecs or `unicodedata`, so their tables are `unused`. The
code of the frozen modules that every start loads is `spent` once there is a snapshot.
"""

import _imp
import ctypes
import importlib
import json
import sys
from collections.abc import Iterator
from pathlib import Path


class Row(ctypes.Structure):
    """`unim_index` and `dbcs_index` of CPython's cjkcodecs.h: characters from `first` to `last`."""

    _fields_ = (("start", ctypes.c_size_t), ("first", ctypes.c_ubyte), ("last", ctypes.c_ubyte))


class Map(ctypes.Structure):
    """`dbcs_map`, of the same file."""

    _fields_ = (
        ("name", ctypes.c_char_p),
        ("encoding", ctypes.POINTER(Row * 256)),
        ("decoding", ctypes.POINTER(Row * 256)),
    )


class Method(ctypes.Structure):
    """`PyMethodDef`."""

    _fields_ = (("name", ctypes.c_char_p), ("call", ctypes.c_size_t * 2), ("doc", ctypes.c_size_t))


def codec_tables() -> Iterator[tuple[int, int]]:
    unwrap = ctypes.pythonapi.PyCapsule_GetPointer
    unwrap.argtypes, unwrap.restype = (ctypes.py_object, ctypes.c_char_p), ctypes.POINTER(Map)
    for module in (name for name in sys.builtin_module_names if name.startswith("_codecs_")):
        for name, capsule in vars(importlib.import_module(module)).items():
            # The map of pairs is laid out otherwise, and is tiny.
            if name.startswith("__map_") and not name.endswith("_pair"):
                found = unwrap(capsule, b"multibytecodec.map").contents
                assert found.name.decode() == name.removeprefix("__map_")
                for rows in filter(None, (found.encoding, found.decoding)):
                    for row in rows.contents:
                        if row.start:
                            yield row.start, row.start + 2 * (row.last - row.first + 1)


def docstrings(name: str) -> Iterator[int]:
    """Where those of a built-in module's functions begin."""
    for function in vars(importlib.import_module(name)).values():
        if type(function) is type(len):
            # A `PyCFunctionObject` has its `PyMethodDef` right after the object's head.
            method = ctypes.POINTER(Method).from_address(id(function) + object.__basicsize__)
            assert method.contents.name.decode() == function.__name__
            yield method.contents.doc


def unicode_tables() -> tuple[int, int]:
    """They have no pointer. Each module's constants lie together, with the docstrings first."""
    last = max(docstrings("unicodedata"))
    others = (doc for name in sys.builtin_module_names for doc in docstrings(name) if doc > last)
    start, end = last + len(ctypes.string_at(last)) + 1, min(others)
    assert b"LATIN " in ctypes.string_at(start, end - start)
    return start, end


def frozen_code() -> Iterator[tuple[int, int]]:
    memory = b"\0" + ctypes.string_at(1, id(None))  # the constants lie below the objects
    for found in (_imp.find_frozen(name, withdata=True) for name in sorted(sys.modules)):
        if found and found[0]:
            start = memory.index(found[0])
            yield start, start + len(found[0])


ranges = {"unused": [*codec_tables(), unicode_tables()], "spent": list(frozen_code())}
Path("/out/tables.json").write_text(json.dumps(ranges))
