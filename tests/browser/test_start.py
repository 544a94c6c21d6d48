import threading

import pytest
from playwright.sync_api import expect

from bundler import project
from tests.browser.driver import FOLDER, Table
from tests.browser.server import STRICT_POLICY


def test_the_table_and_a_real_progress_bar_paint_before_python(host, profile):
    host.gate["pyodide.asm.wasm"] = arrived = threading.Event()
    table = Table(profile().new_page())
    table.page.goto(host.url(FOLDER), wait_until="domcontentloaded")
    expect(table.find("[data-slot]").filter(visible=True)).to_have_count(19)
    expect(table.find("#progress")).not_to_have_js_property("value", 0)
    assert table.find("#progress").evaluate("bar => bar.value") < 0.5
    assert table.state == "loading"
    arrived.set()
    expect(table.ready().find("#boot")).to_be_hidden()


def test_it_plays_under_the_strict_policy_with_wrong_types_and_stays_in_its_folder(host, profile):
    host.headers["Content-Security-Policy"] = STRICT_POLICY
    host.types |= dict.fromkeys(("wasm", "mjs", "zip", "json", "svg"), "text/plain")
    context, requests = profile(), []
    context.on("request", lambda request: requests.append(request.url))
    table = Table(context.new_page()).open(host.url(f"{FOLDER}#deal=1"))
    table.press("Hint")
    table.press("Play it")
    expect(table.find("#moves")).to_have_text("1")
    assert len(table.page.workers) == 1
    assert [url for url in requests if not url.startswith((host.url(FOLDER), "data:"))] == []
    assert [path for path in host.log if path not in host.files] == []


def advice(page):
    table = Table(page)
    table.wait_for("error")
    expect(table.find("#boot-text")).to_be_visible()
    return table.find("#boot-text").inner_text()


@pytest.mark.parametrize("file", ["boot.js", "core.js", ".wasm", "python.zip", "deck.css"])
def test_a_failed_download_says_so_and_can_be_tried_again(host, profile, file):
    host.broken.add(file)
    page = profile().new_page()
    page.goto(host.url(FOLDER))
    assert "Check your connection" in advice(page)
    host.broken.clear()
    with page.expect_navigation():
        Table(page).press("Try again")
    assert Table(page).ready().state == "playing"


def test_a_file_cut_short_is_a_failed_download(host, profile):
    [path] = [path for path in host.files if path.endswith("game.zip")]
    host.files[path] = host.files[path][:-100]
    page = profile().new_page()
    page.goto(host.url(FOLDER))
    assert "could not be downloaded" in advice(page)


def test_without_webassembly(host, profile):
    page = profile().new_page()
    page.add_init_script("delete window.WebAssembly")
    page.goto(host.url(FOLDER))
    assert "needs WebAssembly" in advice(page)


def test_from_a_file(profile):
    page = profile().new_page()
    page.goto((project.SITE / "index.html").as_uri())
    assert "american-toad serve" in advice(page)


def test_what_the_start_puts_off_works_afterwards(host, profile):
    script = b"""main()
import gc, html, js, traceback
js.found = repr([gc.isenabled(), html.escape("<"), traceback.format_exception(KeyError(7))])"""
    index = f"{FOLDER}index.html"
    host.files[index] = host.files[index].replace(b"main()", script)
    table = Table(profile().new_page()).open(host.url(FOLDER))
    assert table.page.evaluate("found") == repr([True, "&lt;", ["KeyError: 7\n"]])
