"""Compile the input folder ahead of time, so that the bytecode is of the Python that loads it."""

import py_compile
from pathlib import Path

INPUT, OUTPUT = Path("/in"), Path("/out")

for source in INPUT.rglob("*.py"):
    name = source.relative_to(INPUT)
    py_compile.compile(
        str(source),
        cfile=str(OUTPUT / name.with_suffix(".pyc")),
        dfile=str(name),
        doraise=True,
        # Pyodide's own packages read their docstrings.
        optimize=0 if "pyodide" in name.parts[0] else 2,
        invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
    )
