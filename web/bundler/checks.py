"""Set up the tools and a browser, then run the checks or the benchmarks."""

import os
import shutil
import subprocess
import sys
import tomllib
from importlib import metadata
from pathlib import Path
from typing import Any

from . import npm
from .project import ROOT, BuildError, run

_VENV = ROOT / ".venv"
_PYTHON = _VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
_PACKAGES = "Lib/site-packages" if os.name == "nt" else "lib/python*/site-packages"
_SOURCES = os.pathsep.join(str(ROOT / folder) for folder in ("game", "web"))
_LIBRARIES = ("babel", "jinja2")
_CHROMIUMS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")


def provide_libraries() -> None:
    """Other versions of Babel and Jinja2 build other bytes, so the pinned ones must come first."""
    if not _has_pins(sys.path):
        if not _has_pins(_venv_packages()):
            _install()
        sys.path[:0] = _venv_packages()


def test(arguments: list[str], *, with_slow: bool) -> None:
    _install("test")
    _provide_chromium()
    _tool("ruff", "check")
    _tool("ruff", "format", "--check")
    _tool("mypy")
    npm.check()
    _check_layers()
    selection = () if with_slow else ("-m", "not slow")
    _tool("pytest", "--numprocesses=2", "--dist=worksteal", *selection, *arguments)


def test_other_browsers(arguments: list[str]) -> None:
    _install("test", "browsers")
    _tool("pytest", "tests/browser/other_browsers.py", *arguments)


def test_blogs(arguments: list[str]) -> None:
    _install("test")
    _provide_chromium()
    _tool(
        "pytest",
        *(f"tests/blogs/{name}.py" for name in ("wordpress", "generators", "nginx")),
        *arguments,
    )


def build_package(folder: Path) -> None:
    _install()
    _tool("hatchling", "build", "--target=sdist", "--target=wheel", f"--directory={folder}")


def bench(arguments: list[str]) -> None:
    _install("test")
    _provide_chromium()
    os.environ["PYTHONPATH"] = _SOURCES
    _tool("tests.benchmarks", *arguments)


def headless_chromium() -> str | None:
    """The headless shell starts a page in half the time, but cannot install an app."""
    shell = None if os.environ.get("CHROMIUM") else shutil.which("chromium-headless-shell")
    return shell or chromium()


def chromium() -> str | None:
    """The one in the CHROMIUM setting or on PATH. None means Playwright's own."""
    if chosen := os.environ.get("CHROMIUM"):
        if path := shutil.which(chosen):
            return path
        raise BuildError(f"CHROMIUM is set to {chosen}, which is not a program")
    return next(filter(None, map(shutil.which, _CHROMIUMS)), None)


def _project() -> dict[str, Any]:
    return tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))


def _venv_packages() -> list[str]:
    return [str(folder) for folder in _VENV.glob(_PACKAGES)]


def _has_pins(path: list[str]) -> bool:
    pins = dict(pin.split("==") for pin in _project()["build-system"]["requires"])
    found = {
        name: next(iter(metadata.distributions(name=name, path=path)), None) for name in _LIBRARIES
    }
    return all(each and each.version == pins[name] for name, each in found.items())


def _install(*groups: str) -> None:
    # Where python3-venv is missing, the attempt leaves a .venv behind that has no pip.
    if not (_PYTHON.exists() and any(_VENV.glob(f"{_PACKAGES}/pip"))):
        failure = "Python's venv module is needed. On Debian or Ubuntu, install python3-venv"
        run(sys.executable, "-m", "venv", _VENV, failure=failure)
    project = _project()
    wanted = project["build-system"]["requires"]
    wanted += [pin for group in groups for pin in project["dependency-groups"][group]]
    run(
        _PYTHON, "-m", "pip", "install", "--quiet", *wanted, failure="pip could not fetch the tools"
    )


def _check_layers() -> None:
    linter, found = _PYTHON.with_name("lint-imports"), {**os.environ, "PYTHONPATH": _SOURCES}
    if subprocess.run([linter, "--no-cache"], cwd=ROOT, env=found, check=False).returncode:
        raise BuildError("An import goes against the layers in .importlinter")


def _provide_chromium() -> None:
    if not chromium():
        failure = "No Chromium could be installed. Install it, or set CHROMIUM to its path"
        run(_PYTHON, "-m", "playwright", "install", "chromium", failure=failure)


def _tool(module: str, *arguments: str | Path) -> None:
    run(_PYTHON, "-m", module, *arguments, failure=f"{module} failed")
