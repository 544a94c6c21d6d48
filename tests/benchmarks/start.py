"""What a first visit downloads, and how soon it can play."""

import gzip
import statistics
import threading

from bundler import npm, runtime
from tests.browser.driver import FOLDER, Table

from .rig import at_most, rig

RUNS = 9
STOCK_PAGE = b"""<!doctype html><html data-state="loading">
<script type="module" src="pyscript/core.js"></script>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
from pyscript import document
document.documentElement.dataset.state = "playing"
</script>"""
STOPWATCH = """window.playable = new Promise((resolve) => {
  new MutationObserver(() => {
    if (document.documentElement?.dataset.state === "playing") resolve(performance.now());
  }).observe(document, { subtree: true, attributeFilter: ["data-state"] });
})"""


def measure():
    with rig() as (browser, host):
        yield from _sizes(browser, host)
        yield _time_until_playable(browser, host)


def _sizes(browser, host):
    def downloaded():
        sizes = [len(gzip.compress(host.files[path], 6)) for path in host.log]
        host.log.clear()
        return sum(sizes) / 1000

    with browser.new_context() as context:
        Table(context.new_page()).open(host.url(FOLDER)).find("[data-offline]").wait_for()
    yield at_most("First visit, everything, gzip", downloaded() / 1000, 5.6, " MB")

    # Whatever is held back here cannot have been needed for the paint.
    host.gate = dict.fromkeys(
        (".wasm", ".zip", "deck.css", "core.js", "pyodide.js", "asm.js"), threading.Event()
    )
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(host.url(FOLDER), wait_until="domcontentloaded")
        page.wait_for_function("performance.getEntriesByName('first-contentful-paint').length")
        host.log[:] = [path for path in host.log if not path.endswith(tuple(host.gate))]
        yield at_most("Before the table first paints, gzip", downloaded(), 60, " KB")
    host.gate.popitem()[1].set()

    with browser.new_context() as context:
        host.log[:] = [f"{FOLDER}embed.js"]
        context.new_page().goto(host.url(f"{FOLDER}embed.html"), wait_until="networkidle")
    yield at_most("An embed before Play, gzip", downloaded(), 40, " KB")


def _time_until_playable(browser, host):
    host.types["mjs"] = "text/javascript"
    host.put("/stock/", {"index.html": STOCK_PAGE})
    host.put("/stock/pyodide/", npm.read_tree(runtime.PYODIDE))
    host.put("/stock/pyscript/", npm.read_tree(runtime.PYSCRIPT))
    times = {FOLDER: [], "/stock/": []}
    for _ in range(RUNS):
        for folder, samples in times.items():
            with browser.new_context() as context:
                page = context.new_page()
                page.add_init_script(STOPWATCH)
                page.goto(host.url(folder))
                samples.append(page.evaluate("playable") / 1000)
    ours, stock = map(statistics.median, times.values())
    note = f", {ours:.2f} s against {stock:.2f} s"
    return at_most("Time until playable, against stock PyScript", ours / stock, 0.5, "x", note)
