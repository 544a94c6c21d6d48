"""Running the command line as its users do, in a process of its own."""

import os
import re
import signal
import subprocess
import sys
from contextlib import contextmanager
from urllib.request import ProxyHandler, build_opener

from bundler.project import ROOT

TOAD = (sys.executable, "-m", "american_toad")
CHECKOUT = {**os.environ, "PYTHONPATH": str(ROOT / "game")}

fetch = build_opener(ProxyHandler({})).open


def tree(folder):
    """Every file's content by its path, hidden files too."""
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def run(*command, env=CHECKOUT, cwd=None):
    return subprocess.run(command, env=env, cwd=cwd, capture_output=True, text=True, timeout=900)


def output(*command, **options):
    done = run(*command, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def complaint(*command, **options):
    """The one line that a failed command prints."""
    done = run(*command, **options)
    assert done.returncode != 0
    [line] = done.stderr.splitlines()
    return line


@contextmanager
def serving(*command, env=CHECKOUT, cwd=None):
    """Gives the address that a server prints, and checks that Ctrl-C ends it quietly."""
    with subprocess.Popen(
        [*command, "serve", "--port", "0"],
        env=env,
        cwd=cwd,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        # A test run in the background of a shell inherits a Ctrl-C that is ignored.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as server:
        try:
            yield re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
        finally:
            server.send_signal(signal.SIGINT)
        assert (server.wait(30), server.stderr.read()) == (0, "")
