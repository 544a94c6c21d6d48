"""The site as it was at an earlier commit, built from the repository's history."""

import io
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

from bundler import npm
from bundler.project import NODE_MODULES, ROOT, BuildError

RELEASES = ("6fe412f", "613a723", "dd5bde4")


def site_at(commit):
    found = subprocess.run(
        ["git", "rev-parse", "--verify", f"{commit}^{{commit}}"],
        cwd=ROOT,
        capture_output=True,
        text=True,
    )
    if found.returncode:
        raise BuildError(
            f"This needs commit {commit}, which is not here. Use a clone of the repository, "
            "and if it is a shallow one, run `git fetch --unshallow`"
        )
    kept = NODE_MODULES / ".cache" / f"site-{found.stdout[:7]}"
    if not kept.exists():
        sources = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
        with tempfile.TemporaryDirectory(dir=kept.parent) as scratch:
            with tarfile.open(fileobj=io.BytesIO(sources)) as archive:
                archive.extractall(scratch, filter="data")
            subprocess.run([sys.executable, "build.py"], cwd=scratch, check=True)
            if not kept.exists():  # a test running beside this one may have got there first
                Path(scratch, "_site").rename(kept)
    return npm.read_tree(kept)
