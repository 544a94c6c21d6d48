"""Loading: whatever goes wrong ends in play, or in a message that says what."""

import pytest
from playwright.sync_api import expect

from bundler import project
from tests.browser.driver import FOLDER, Table
from tests.browser.server import STRICT_POLICY
from tests.marks import slow


def test_a_link_shows_real_progress_and_no_cards_before_python(host, profile):
    arrived = host.hold("snapshot.data")
    table = Table(profile().new_page())
    table.page.goto(host.url(f"{FOLDER}#deal=5&score=188-2"), wait_until="domcontentloaded")
    expect(table.find("#boot")).to_contain_text("Move all 104 cards")
    expect(table.find("#boot")).to_contain_text("with ★★☆ 3:08")
    expect(table.find("[data-slot]").filter(visible=True)).to_have_count(19)
    expect(table.find("#progress")).not_to_have_js_property("value", 0)
    assert table.find("#progress").evaluate("bar => bar.value") < 0.7
    assert (table.state, table.piles()) == ("loading", {})
    arrived.set()
    expect(table.ready().find("#boot")).to_be_hidden()


def test_it_plays_under_the_strict_policy_with_wrong_types_and_stays_in_its_folder(host, profile):
    host.headers["Content-Security-Policy"] = STRICT_POLICY
    host.types |= dict.fromkeys(("data", "json"), "text/plain")
    context, requests = profile(), []
    context.on("request", lambda request: requests.append(request.url))
    table = Table(context.new_page()).open(host.url(f"{FOLDER}#deal=1"))
    table.press("Hint")
    table.press("Play it")
    expect(table.find("#moves")).to_have_text("1")
    assert table.solver_workers()
    assert [url for url in requests if not url.startswith((host.url(FOLDER), "data:"))] == []
    assert [path for path in host.log if path not in host.files] == []
    assert host.path("library.data") not in host.log  # so it started from the snapshot


def test_the_download_worker_ends_once_the_packs_are_kept(host, profile):
    arrived = host.hold("snapshot.data")
    table = Table(profile().new_page())
    with table.page.expect_worker(lambda worker: "download" in worker.url) as downloads:
        table.page.goto(host.url(FOLDER))
    with downloads.value.expect_event("close"):
        arrived.set()
    assert table.find("html").get_attribute("data-offline") == "ready"


@pytest.mark.parametrize("ban", ["policy", *slow("constructor")])
def test_where_workers_are_forbidden_the_page_fetches_the_packs(host, browser, ban):
    with browser.new_context() as context:
        if ban == "policy":
            host.headers["Content-Security-Policy"] = f"{STRICT_POLICY}; worker-src 'none'"
        else:
            context.add_init_script("Worker = class { constructor() { throw new Error() } }")
        table = Table(context.new_page()).open(host.url(f"{FOLDER}#deal=5"))
        expect(table.find("#deal")).to_have_text("Deal 5")
    assert host.path("library.data") not in host.log


def test_it_plays_where_the_host_drops_the_folders_slash(host, profile):
    host.files[FOLDER.rstrip("/")] = host.files[f"{FOLDER}index.html"]
    host.types[FOLDER.rstrip("/")] = "text/html"
    table = Table(profile().new_page()).open(host.url(FOLDER.rstrip("/") + "#deal=5"))
    expect(table.find("#deal")).to_have_text("Deal 5")
    expect(table.find("#table")).to_have_css("display", "grid")
    assert table.page.url == host.url(f"{FOLDER}#deal=5")


def advice(page):
    table = Table(page)
    table.wait_for("error")
    expect(table.find("#boot-text")).to_be_visible()
    return table.find("#boot-text").inner_text()


def try_again(page):
    with page.expect_navigation():
        Table(page).press("Try again")
    expect(Table(page).ready().find("#deal")).to_have_text("Deal 5")


SCRIPTS = ["boot.js", "download-worker.js", "pyodide.js", "pyscript.js"]
FILES = ["style.css", "deck.css", *SCRIPTS, "wasm.data"]
SOME_FILES = ["deck.css", "boot.js", "wasm.data"]


@pytest.mark.parametrize("names", [["boot.js"], *slow(FILES)])
def test_any_file_lost_or_cut_short_says_so_and_can_be_tried_again(host, profile, names):
    host.headers["Cache-Control"] = "no-store"
    context = profile()
    for path in map(host.path, names):
        whole = host.files[path]
        for broken, body in [({path}, whole), (set(), whole[: len(whole) // 2])]:
            host.broken, host.files[path] = broken, body
            page = context.new_page()
            page.goto(host.url(f"{FOLDER}#deal=5"))
            assert "Check your connection" in advice(page), path
        host.files[path] = whole
    try_again(page)


@pytest.mark.parametrize(
    ("answer", "names"),
    [
        (404, SOME_FILES),
        *slow((403, FILES), (503, SOME_FILES), (302, SOME_FILES), ("a page", SOME_FILES)),
    ],
)
def test_a_file_that_the_host_will_not_send_is_named(host, profile, answer, names):
    host.headers["Cache-Control"] = "no-store"
    page, files = profile().new_page(), host.files
    for path in map(host.path, names):
        if answer == "a page":
            host.files = files | {path: b"\xef\xbb\xbf\n<!doctype html><h1>Please log in</h1>"}
        else:
            host.errors = {path: answer}
        page.goto(host.url(FOLDER))
        cause = "a web page in place of" if answer in (302, "a page") else f"error {answer} for"
        assert f"{cause} {path}, which the game needs" in advice(page)


@pytest.mark.parametrize(
    "file", ["wasm.data", *slow("style.css", "download-worker.js", "pyscript.js")]
)
def test_a_stalled_file_says_so(host, profile, file):
    arrived = host.hold(file)
    page = profile().new_page()
    page.clock.install()
    with page.expect_request(f"**/{file}"):
        page.goto(host.url(f"{FOLDER}#deal=5"), wait_until="commit")
    while page.evaluate("document.documentElement?.dataset.state") != "error":
        page.clock.fast_forward(41_000)
    assert "Check your connection" in advice(page)
    expect(Table(page).button("Try again")).to_be_visible()
    arrived.set()


@pytest.mark.parametrize("mishap", ["script lost", *slow("page cut short")])
def test_with_no_script_to_say_so_the_page_does(host, profile, site, mishap):
    if mishap == "script lost":
        host.broken.add("start.js")
    else:
        host.files[f"{FOLDER}index.html"] = site["index.html"][:-2000]
    page = profile().new_page()
    page.goto(host.url(f"{FOLDER}#deal=5"))
    if mishap == "script lost":
        expect(page.locator("#unstarted")).to_be_hidden()
        page.evaluate("document.getAnimations().forEach((timer) => timer.finish())")
    expect(page.locator("#unstarted")).to_be_visible()
    expect(page.locator("#unstarted")).to_contain_text("start.js")
    host.broken.clear()
    host.put(FOLDER, site)
    try_again(page)


@pytest.mark.parametrize("mishap", ["damaged", *slow("missing", "stale")])
def test_a_bad_snapshot_costs_only_time(first_visit, host, mishap):
    path = host.path("snapshot.data")
    host.files[path] = {
        "missing": None,
        "damaged": host.files[path][:9000] + bytes(9) + host.files[path][9009:],
        "stale": host.files[host.path("game.data")],  # a sound pack, of something else
    }[mishap]
    table = first_visit("deal=1")
    assert host.path("library.data") in host.log
    expect(table.find("html")).to_have_attribute("data-offline", "ready")
    if mishap == "missing":
        host.stop()
        table.reload().hint_from_the_worker()
        table.press("Play it")
        expect(table.find("#moves")).to_have_text("1")


@pytest.mark.parametrize(
    ("lack", "said"),
    [
        ("delete window.WebAssembly", "needs WebAssembly"),
        ("delete CSSStyleSheet.prototype.replaceSync", "Safari 16.4, Firefox 121 or Chrome 112"),
        ("Object.defineProperty(navigator, 'userAgent', {value: 'Chrome/111.0'})", "too old"),
        ("CSS.supports = (what) => !what.includes(':has')", "too old"),
    ],
)
def test_a_browser_that_lacks_something_is_told_what(host, profile, lack, said):
    page = profile().new_page()
    page.add_init_script(lack)
    page.goto(host.url(FOLDER))
    assert said in advice(page)
    assert not [path for path in host.log if path.endswith(".data")]


def test_a_policy_that_forbids_webassembly_is_named(host, browser):
    host.headers["Content-Security-Policy"] = STRICT_POLICY.replace(" 'wasm-unsafe-eval'", "")
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(host.url(FOLDER))
        assert "allow 'wasm-unsafe-eval'" in advice(page)


def test_from_a_file(profile):
    page = profile().new_page()
    page.goto((project.SITE / "index.html").as_uri())
    assert "american-toad serve" in advice(page)
