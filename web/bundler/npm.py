"""Fetch the pinned packages, and run the build's Node scripts."""

import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from .project import NODE_MODULES, WEB, BuildError, Files, files_in, fingerprint, run

OLDEST_NODE = 20
_CACHE = NODE_MODULES / ".cache"  # `npm ci` empties it whenever the pins change


def install() -> None:
    version = subprocess.run([_program("node"), "-v"], capture_output=True, text=True).stdout
    if int(re.sub(r"\D", "", version.split(".")[0]) or 0) < OLDEST_NODE:
        raise BuildError(f"Node {OLDEST_NODE} or later is needed, but this is {version.strip()}")
    stamp = _CACHE / fingerprint({"lock": (WEB / "package-lock.json").read_text("utf-8").encode()})
    if not stamp.exists():
        failure = "npm could not fetch the runtime. Check the connection and try again"
        run(_program("npm"), "ci", "--no-audit", "--no-fund", cwd=WEB, failure=failure)
        stamp.mkdir(parents=True)


def check() -> None:
    """Lint and type-check the JavaScript."""
    run(_program("npm"), "run", "--silent", "check", cwd=WEB, failure="The JavaScript has faults")


def transform(script: str, inputs: Files, *arguments: str) -> Files:
    """Run `node/<script>` from a folder of inputs to a folder of outputs, once per input."""
    path = Path(__file__).with_name("node") / script
    key = fingerprint({**inputs, "": repr((arguments, with_imports(path))).encode()})
    if not (done := _CACHE / key).exists():
        with tempfile.TemporaryDirectory(dir=_CACHE) as scratch:
            source, target = Path(scratch, "in"), Path(scratch, "out")
            write_tree(source, inputs)
            target.mkdir()
            command = [_program("node"), str(path), str(source), str(target), *arguments]
            ran = subprocess.run(command, stderr=subprocess.PIPE, encoding="utf-8", check=False)
            if ran.returncode:
                raise BuildError(ran.stderr.strip() or f"The build step {script} failed")
            if not done.exists():  # a build running beside this one may have got there first
                target.rename(done)
    return read_tree(done)


def in_pyodide(script: str, inputs: Files, *arguments: str) -> Files:
    """The same for `in_pyodide/<script>`, which finds the folders at /in and /out."""
    source = (Path(__file__).with_name("in_pyodide") / script).read_text("utf-8")
    return transform("pyodide.js", inputs, source, *arguments)


def with_imports(script: Path) -> str:
    """The text of a script, and of the project's scripts that it imports."""
    text = script.read_text("utf-8")
    imported = re.findall(r'^import .* from "(\.(?!.*node_modules).*)";$', text, re.MULTILINE)
    return text + "".join(with_imports(script.parent / name) for name in imported)


def read_tree(folder: Path, pattern: str = "*") -> Files:
    paths = files_in(folder, f"**/{pattern}")
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def write_tree(folder: Path, files: Files) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def _program(name: str) -> str:
    if path := shutil.which(name):
        return path
    raise BuildError(f"{name} was not found. Install Node {OLDEST_NODE} or later, with npm")
