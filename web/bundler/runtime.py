"""The parts of Pyodide and PyScript that ship."""

from .project import NODE_MODULES, Files

PYODIDE = NODE_MODULES / "pyodide"
PYSCRIPT = NODE_MODULES / "@pyscript" / "core" / "dist"


def files() -> Files:
    # Many hosts serve .mjs with a type that browsers refuse, so modules ship as .js.
    paths = {
        "pyodide.js": PYODIDE / "pyodide.mjs",
        "pyodide.asm.js": PYODIDE / "pyodide.asm.mjs",
        "pyodide.asm.wasm": PYODIDE / "pyodide.asm.wasm",
    }
    for pattern in ("core.js", "core-*.js", "error-*.js"):
        paths |= {path.name: path for path in PYSCRIPT.glob(pattern)}
    return {name: path.read_bytes() for name, path in paths.items()}
