"""A browser and a host for the benchmarks."""

import statistics
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from bundler import npm, project
from tests.browser.driver import FOLDER, launch
from tests.browser.server import Host


@contextmanager
def rig():
    host = Host()
    host.put(FOLDER, npm.read_tree(project.SITE))
    with sync_playwright() as playwright:
        yield launch(playwright), host
    host.stop()


def p95(samples):
    return statistics.quantiles(samples, n=20, method="inclusive")[-1]


def at_most(what, value, limit, unit, note=""):
    return what, f"{value:.3g}{unit}{note}", f"at most {limit:g}{unit}", value <= limit
