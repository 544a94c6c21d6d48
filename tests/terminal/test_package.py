"""The package, installed away from the checkout. Building it needs Node; running it must not."""

import sys
import tarfile

import pytest

from bundler.project import NODE_MODULES, ROOT, SITE
from tests.terminal.commands import fetch, output, serving, tree

PIP = (sys.executable, "-m", "pip")
LOCAL = ("--no-index", "--no-build-isolation")  # the pinned hatchling is installed already


@pytest.fixture
def source(tmp_path):
    """The source distribution, unpacked."""
    output(sys.executable, "-m", "hatchling", "build", "-t", "sdist", "-d", tmp_path, cwd=ROOT)
    with tarfile.open(*tmp_path.glob("*.tar.gz")) as sdist:
        assert not {"node_modules", "_site", ".venv"} & set("/".join(sdist.getnames()).split("/"))
        sdist.extractall(tmp_path / "source", filter="data")
    [source] = (tmp_path / "source").iterdir()
    return source


def check_installed(folder):
    """Install the wheel in `folder`, and use it with nothing else on PATH."""
    output(sys.executable, "-m", "venv", "--without-pip", folder / "venv")
    programs = folder / "venv" / "bin"
    output(*PIP, "--python", programs / "python", "install", "--no-index", *folder.glob("*.whl"))
    toad, away = programs / "american-toad", {"env": {"PATH": str(programs)}, "cwd": folder}

    output(toad, "export", "public", **away)
    exported = tree(folder / "public")
    del exported[".american-toad-files"]
    assert exported == tree(SITE)  # so the browser tests speak for it too
    with serving(toad, **away) as address:
        assert fetch(address).read() == exported["index.html"]
    assert "winnable" in output(toad, "solve", "1", **away)


def test_a_wheel_built_from_the_source_distribution(source, tmp_path):
    (source / "web" / "node_modules").symlink_to(NODE_MODULES)  # the git test fetches them afresh
    output(*PIP, "wheel", *LOCAL, "--wheel-dir", tmp_path, source)
    check_installed(tmp_path)


@pytest.mark.slow
def test_a_git_url(source, tmp_path):
    git = ("git", "-c", "user.name=Test", "-c", "user.email=test@example.org")
    for words in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "All"]):
        output(*git, *words, cwd=source)
    output(*PIP, "wheel", *LOCAL, "--wheel-dir", tmp_path, f"git+{source.as_uri()}")
    check_installed(tmp_path)
