"""Scripts and styles, through esbuild."""

import json

from .. import npm
from ..project import NODE_MODULES, STATIC, Files

_PYSCRIPT = NODE_MODULES / "@pyscript" / "core" / "src"


def modules(*names: str, **constants: object) -> Files:
    """`constants` are those of static/js/build.d.ts."""
    # The xz decoder asks for Node's streams, and then uses the browser's.
    return _scripts(names, constants, format="esm", alias={"stream/web": "data:text/javascript,"})


def classic(*names: str, **constants: object) -> Files:
    """Scripts that even a browser too old for the game can run, if only to say so."""
    return _scripts(names, constants, format="iife", target="es2017")


def vendored(pyodide: bytes) -> Files:
    """Pyodide and PyScript, each as one file."""
    sources = {f"core/{name}": text for name, text in npm.read_tree(_PYSCRIPT, "*.js").items()}
    # The other plugins are switched off, and never fetched. These two are loaded all the same.
    loaded = ("core/plugins/codemirror.js", "core/plugins/error.js")
    plugins = [name for name in sources if name.startswith("core/plugins/") and name not in loaded]
    external = [name.replace("core", ".", 1) for name in plugins]
    external += ["./3rd-party/*", "../3rd-party/*", "*pyodide_graph.js", "node:*", "ws"]
    sources |= {
        "pyodide.js": pyodide,
        "pyscript.js": b'export { hooks } from "./core/core.js";',
        # It would write out the source of its Python package, which the library has compiled.
        "core/stdlib/pyscript.js": b"export default {};",
    }
    return _bundled(sources, ("pyodide.js", "pyscript.js"), format="esm", external=external)


def sheet(name: str, drawings: str = "") -> Files:
    """static/css/<name>.css, if there is one, then `drawings`, then the mark that it is whole."""
    sources = npm.read_tree(STATIC / "css")
    file = f"{name}.css"
    sources[file] = sources.get(file, b"") + f"{drawings}:root{{--has-{name}:1}}".encode()
    return _bundled(sources, (file,))


def _scripts(names: tuple[str, ...], constants: dict[str, object], **options: object) -> Files:
    entries = tuple(f"entry/{name}" for name in names)
    define = {name: json.dumps(value) for name, value in constants.items()}
    return _bundled(npm.read_tree(STATIC / "js"), entries, define=define, **options)


def _bundled(sources: Files, names: tuple[str, ...], **options: object) -> Files:
    settings = json.dumps({"entryPoints": names, **options}).encode()
    return npm.transform("bundle.js", sources | {"options.json": settings})
