"""Ask Python where in memory it keeps the East Asian codecs' tables, which nothing uses."""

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


Path("/out/tables.json").write_text(json.dumps(list(codec_tables())))
