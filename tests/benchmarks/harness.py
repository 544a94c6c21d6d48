"""A browser and a host for the benchmarks."""

import statistics
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from bundler import checks, npm, project
from tests.browser.driver import FOLDER, QUIET
from tests.browser.server import Host


@contextmanager
def browser_and_host():
    host = Host()
    host.put(FOLDER, npm.read_tree(project.SITE))
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=checks.chromium(), args=QUIET), host
    host.stop()


def p95(samples):
    return statistics.quantiles(samples, n=20, method="inclusive")[-1]


def at_most(what, value, limit, unit, note=""):
    return what, f"{value:.3g}{unit}{note}", f"at most {limit:g}{unit}", value <= limit


def beside(others, unit):
    """A note of the earlier build's figure, if one was measured."""
    return "".join(f", against {other:.3g}{unit} before" for other in others)
