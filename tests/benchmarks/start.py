"""What a visit downloads, and how soon it shows cards, answers a move and has Python."""

import statistics
import tempfile
import time
from collections import defaultdict
from functools import cache
from itertools import pairwise, product

from playwright.sync_api import sync_playwright

from american_toad import Game
from american_toad.controller import guide
from bundler import checks, npm, project
from bundler import site as bundle
from bundler.runtime import bytecode
from tests.benchmarks.harness import at_most, beside, browser_and_host
from tests.browser.driver import FOLDER, Table, launch
from tests.browser.server import Host, Line, gzipped
from tests.release import site_at

RUNS = 5
WINDOW = {"width": 390, "height": 844}
VISITS = ("First visit", "Return visit")
BUDGETS = dict(zip(product(VISITS, ("cards shown", "Python up")), (2, 9, 1.5, 4), strict=True))  # s
LAUNCHING = 1500  # milliseconds, in which the browser is busy with its own start
SETTLING = 6000  # milliseconds, in which the offline copy and the preview are stored
AT_ONCE = 150  # milliseconds
# Cards count as shown, and a move as answered, after the frame that paints them.
STOPWATCH = """{
  const when = (test) => new Promise((resolve) => {
    new MutationObserver((_, observer) => {
      if (test()) resolve(observer.disconnect());
    }).observe(document, { subtree: true, childList: true, attributes: true });
  });
  const has = (selector) => () => document.querySelector(selector);
  const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const now = () => performance.now();
  const moves = () => document.getElementById("moves").textContent;
  window.cards = when(has("[data-pile][data-card]")).then(painted).then(now);
  window.python = when(has("[data-state=playing]")).then(now);
  window.answers = [];
  cards.then(async () => {
    console.log("Moves made:", moves());
    for (let count = +moves() + 1; ; count++) {
      if (+moves() < count) await when(() => +moves() >= count);
      answers.push(painted().then(Date.now));
    }
  });
}"""
MARKS = "performance.getEntriesByType('mark').map(({ name, startTime }) => [name, startTime])"
POST = f'<script src="{FOLDER}embed.js"></script><american-toad puzzle="daily"></american-toad>'
LAST_STEP = "the page's imports and the first draw"


def measure(against=None):
    site = npm.read_tree(project.SITE)
    yield from _sizes(site)
    yield from _times({"ours": site} | ({against: site_at(against)} if against else {}))


def _sizes(site):
    sources = bytecode.game_sources()
    sources["ui/main.py"] += b"\nUPDATED = True\n"
    update = bundle.files(sources)
    for compresses, limit in [(True, 4.9), (False, 6.1)]:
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
            yield f"An update of our own code, {kind}", f"{host.sent / 1e6:.2f} MB", None, True

    for kind, locale in product(("puzzle", "deal"), ("en", "ru")):  # Russian has the longest words
        with browser_and_host() as (browser, host):
            host.files["/post.html"] = POST.replace("puzzle", kind).encode()
            page = browser.new_page(locale=locale)
            page.goto(host.url("/post.html"), wait_until="networkidle")
            paths = {path for path in host.log if path.startswith(FOLDER)}
            assert f"{FOLDER}embed.html" in paths
            size = sum(len(gzipped(host.files[path])) for path in paths) / 1000
        yield at_most(f"A daily {kind} before Play, gzip, {locale}", size, 40, " KB")


def _times(sites):
    """The times of the start are taken with no moves, since Python waits for a moving card."""
    times, steps, delays = defaultdict(list), defaultdict(list), defaultdict(list)
    with sync_playwright() as playwright:
        spots = _spots(playwright, sites["ours"])
        for run in range(RUNS):
            for name in sorted(sites, reverse=run % 2 == 1):  # neither always goes first
                for visit, page in _two_visits(playwright, sites[name]):
                    cards, python = page.evaluate("Promise.all([cards, python])")
                    times[name, visit, "cards shown"].append(cards / 1000)
                    times[name, visit, "Python up"].append(python / 1000)
                    ends = [("", 0), *page.evaluate(MARKS), (LAST_STEP, python)]
                    for (_, start), (step, end) in pairwise(ends if name == "ours" else []):
                        steps[visit, step].append((end - start) / python)
                    page.wait_for_timeout(SETTLING if visit == VISITS[0] else 0)
            for visit, page in _two_visits(playwright, sites["ours"]):
                delays[visit].append(_first_move(page, spots))
    for visit, moment in product(VISITS, ("cards shown", "Python up")):
        ours, *others = (statistics.median(times[name, visit, moment]) for name in sites)
        name, note = f"{visit}, {moment}", beside(others, " s")
        share = 0.75 if moment == "cards shown" else 1
        budget = round(share * others[0], 2) if others else BUDGETS[visit, moment]
        yield at_most(name, ours, budget, " s", note)
    for visit, firsts in delays.items():
        first = statistics.median(firsts)
        yield at_most(f"{visit}, the first move is answered in", first, AT_ONCE, " ms")
    for (visit, step), shares in steps.items():
        yield f"{visit}, the share of {step}", f"{statistics.median(shares):.0%}", None, True


@cache
def _line():
    """The guide's first moves."""
    game = Game(guide.DEAL.deal)
    while game.move_count < len(VISITS):
        game.play(guide.next_instruction(game).move)
    return game.moves


def _spots(playwright, site):
    """Where each is tapped. Asking a page that is starting would wait for it, and hide a delay."""
    host = Host()
    host.put(FOLDER, site)
    with launch(playwright) as browser:
        page = browser.new_page(viewport=WINDOW, reduced_motion="reduce")
        table, spots = Table(page).open(host.url(FOLDER)), []
        for move in _line():
            spots.append(table.spot(move.source, move.count))
            page.mouse.click(*spots[-1])
    host.stop()
    return spots


def _first_move(page, spots):
    """How long it takes to show, from when the cards do."""
    with page.expect_console_message(lambda said: said.text.startswith("Moves made:")) as shown:
        pass
    made, due = int(shown.value.text.split()[-1]), time.time()
    page.touchscreen.tap(*spots[made])
    page.wait_for_function("answers.length")
    delay = page.evaluate("answers[0]") - 1000 * due
    page.evaluate("python")
    page.wait_for_timeout(SETTLING)
    return delay


def _two_visits(playwright, site):
    """On the phone-like profile. It is on disk, since a private window caches less."""
    host = Host()
    host.put(FOLDER, site)
    host.compresses, host.line = True, Line(9e6, delay=0.06)
    for body in site.values():
        gzipped(body)  # ahead of time
    options = {"executable_path": checks.chromium(), "channel": "chromium", "viewport": WINDOW}
    options["has_touch"] = True
    with (
        tempfile.TemporaryDirectory() as folder,
        playwright.chromium.launch_persistent_context(folder, **options) as context,
    ):
        context.add_init_script(STOPWATCH)
        context.pages[0].wait_for_timeout(LAUNCHING)
        for visit in VISITS:
            page = context.new_page()
            context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
            page.goto(host.url(FOLDER), wait_until="commit")
            yield visit, page
            page.close()
    host.stop()
