"""The command line when its output fails, or its processes are stopped."""

import os
import re
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

from bundler.project import ROOT
from tests.terminal.commands import CHECKOUT, TOAD, output, run

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses /dev/full and /proc")


def in_shell(words, **environment):
    done = run("sh", "-c", f'"$@" {words}', "sh", *TOAD, env=CHECKOUT | environment)
    return done.returncode, done.stdout, done.stderr


def test_the_version_is_the_latest_in_the_changelog():
    latest = re.search(r"^## (\S+)", (ROOT / "CHANGELOG.md").read_text("utf-8"), re.MULTILINE)[1]
    assert output(*TOAD, "--version") == f"american-toad {latest}\n"


@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.parametrize("words", ["deal 1", "--help"])
def test_a_full_disk_is_one_line(words, unbuffered):
    line = "american-toad: Cannot write the output: No space left on device\n"
    assert in_shell(f"{words} > /dev/full", PYTHONUNBUFFERED=unbuffered) == (1, "", line)


def test_a_closed_output_is_one_line():
    line = "american-toad: Cannot write the output: it is closed\n"
    assert in_shell("deal 1 >&-") == (1, "", line)


@pytest.mark.parametrize("errors", ["2>&-", "2> /dev/full"])
def test_the_status_holds_with_nowhere_to_complain(errors):
    assert in_shell(f"deal 0 {errors}") == (2, "", "")
    assert in_shell(f"survey 1 --jobs 1 {errors}")[0] == 0


def busy_children(pid):
    """Those that have got as far as their second thread, as a worker does when it starts."""
    children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    return [int(child) for child in children if len([*Path(f"/proc/{child}/task").iterdir()]) > 1]


@contextmanager
def surveying():
    """A survey that would take hours, and its two workers. They hold its pipe until they end."""
    with subprocess.Popen(
        [*TOAD, "survey", f"915-{10**20}", "--jobs", "2", "--seconds", "600"],
        env=CHECKOUT,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as survey:
        try:
            while len(workers := busy_children(survey.pid)) < 2:
                assert survey.poll() is None
                time.sleep(0.02)
            yield survey, workers
        finally:
            with suppress(ProcessLookupError):
                os.killpg(survey.pid, signal.SIGKILL)


def test_a_survey_says_when_a_worker_is_killed():
    with surveying() as (survey, workers):
        os.kill(workers[0], signal.SIGKILL)
        [line] = survey.communicate(timeout=30)[1].splitlines()
        assert (survey.returncode, "A worker process was killed" in line) == (1, True)


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGKILL])
def test_workers_end_with_their_survey(ending):
    with surveying() as (survey, _):
        survey.send_signal(ending)
        assert survey.communicate(timeout=30)[1] == ""


def test_ctrl_c_ends_a_survey_in_mid_search():
    with surveying() as (survey, _):
        os.killpg(survey.pid, signal.SIGINT)
        assert survey.communicate(timeout=30)[1] == "american-toad: interrupted\n"
