"""What a visit downloads, and how soon it shows cards and can play."""

import statistics
import tempfile
from collections import defaultdict
from itertools import pairwise

from playwright.sync_api import sync_playwright

from bundler import checks, npm, project
from bundler import site as bundle
from bundler.runtime import bytecode
from tests.benchmarks.harness import at_most, beside, browser_and_host
from tests.browser.driver import FOLDER, Table
from tests.browser.server import Host, Line, gzipped
from tests.release import site_at

RUNS = 5
WINDOW = {"width": 390, "height": 844}
BUDGETS = {  # seconds
    ("First visit", "cards"): 2,
    ("First visit", "playable"): 9,
    ("Return visit", "cards"): 1.5,
    ("Return visit", "playable"): 4,
}
# Cards count as shown after the frame that paints them.
STOPWATCH = """{
  const when = (selector) => new Promise((resolve) => {
    new MutationObserver((_, observer) => {
      if (document.querySelector(selector)) resolve(observer.disconnect());
    }).observe(document, { subtree: true, childList: true, attributes: true });
  });
  const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  window.times = Promise.all([
    when("[data-pile][data-card]").then(painted).then(() => performance.now()),
    when("[data-state=playing]").then(() => performance.now()),
  ]);
}"""
MARKS = "performance.getEntriesByType('mark').map(({ name, startTime }) => [name, startTime])"
POST = f'<script src="{FOLDER}embed.js"></script><american-toad src="{FOLDER}"></american-toad>'
LAST_STEP = "the page's imports and the first draw"


def measure(against=None):
    site = npm.read_tree(project.SITE)
    yield from _sizes(site)
    yield from _times({"ours": site} | ({against: site_at(against)} if against else {}))


def _sizes(site):
    sources = bytecode.game_sources()
    sources["ui/main.py"] += b"\nUPDATED = True\n"
    update = bundle.files(sources)
    for compresses, limit in [(True, 4.4), (False, 5.4)]:
        kind = "gzip" if compresses else "no compression"
        with browser_and_host() as (browser, host):
            host.compresses = compresses
            table = Table(browser.new_context().new_page()).open(host.url(FOLDER))
            table.find("[data-offline]").wait_for()
            yield at_most(f"A whole first visit, {kind}", host.sent / 1e6, limit, " MB")
            host.put(FOLDER, update)
            host.sent = 0
            table.page.evaluate("""navigator.serviceWorker.ready.then((registration) =>
                new Promise((done) => {
                  navigator.serviceWorker.oncontrollerchange = () => done();
                  registration.update();
                }))""")
            yield at_most(f"An update of our own code, {kind}", host.sent / 1e6, 0.5, " MB")

    for locale in ("en", "ru"):  # Russian has the longest words
        with browser_and_host() as (browser, host):
            host.files["/post.html"] = POST.encode()
            page = browser.new_page(locale=locale)
            page.goto(host.url("/post.html"), wait_until="networkidle")
            paths = {path for path in host.log if path.startswith(FOLDER)}
            assert f"{FOLDER}embed.html" in paths
            size = sum(len(gzipped(host.files[path])) for path in paths) / 1000
        yield at_most(f"An embed before Play, gzip, {locale}", size, 40, " KB")


def _times(sites):
    times, steps = defaultdict(list), defaultdict(list)
    with sync_playwright() as playwright:
        for _ in range(RUNS):
            for name, site in sites.items():
                for visit, (cards, playable), marks in _two_visits(playwright, site):
                    times[name, visit, "cards"].append(cards / 1000)
                    times[name, visit, "playable"].append(playable / 1000)
                    ends = [("", 0), *marks, (LAST_STEP, playable)] if name == "ours" else []
                    for (_, start), (step, end) in pairwise(ends):
                        steps[visit, step].append((end - start) / playable)
    for (visit, moment), budget in BUDGETS.items():
        ours, *others = (statistics.median(times[name, visit, moment]) for name in sites)
        yield at_most(f"{visit}, {moment}", ours, budget, " s", beside(others, " s"))
    for (visit, step), shares in steps.items():
        yield f"{visit}, the share of {step}", f"{statistics.median(shares):.0%}", None, True


def _two_visits(playwright, site):
    """On the phone-like profile. It is on disk, since a private window caches less."""
    host = Host()
    host.put(FOLDER, site)
    host.compresses, host.line = True, Line(9e6, delay=0.06)
    for body in site.values():
        gzipped(body)  # ahead of time
    options = {"executable_path": checks.chromium(), "channel": "chromium", "viewport": WINDOW}
    with (
        tempfile.TemporaryDirectory() as folder,
        playwright.chromium.launch_persistent_context(folder, **options) as context,
    ):
        context.add_init_script(STOPWATCH)
        for visit, stay in [("First visit", 12_000), ("Return visit", 0)]:
            page = context.new_page()
            context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
            page.goto(host.url(FOLDER), wait_until="commit")
            yield visit, page.evaluate("times"), page.evaluate(MARKS)
            page.wait_for_timeout(stay)
            page.close()
    host.stop()
