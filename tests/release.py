"""The site as it was released at commit 6fe412f, built from the repository's history."""

import io
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

from bundler import npm
from bundler.project import NODE_MODULES, ROOT, BuildError

COMMIT = "6fe412f"
_KEPT = NODE_MODULES / ".cache" / f"release-{COMMIT}"


def released_site():
    if not _KEPT.exists():
        sources = subprocess.run(["git", "archive", COMMIT], cwd=ROOT, capture_output=True)
        if sources.returncode:
            raise BuildError(
                f"This needs commit {COMMIT}, which is not here. Use a clone of the repository, "
                "and if it is a shallow one, run `git fetch --unshallow`"
            )
        with tempfile.TemporaryDirectory(dir=_KEPT.parent) as scratch:
            with tarfile.open(fileobj=io.BytesIO(sources.stdout)) as archive:
                archive.extractall(scratch, filter="data")
            subprocess.run([sys.executable, "build.py"], cwd=scratch, check=True)
            if not _KEPT.exists():  # a test running beside this one may have got there first
                Path(scratch, "_site").rename(_KEPT)
    return npm.read_tree(_KEPT)
