import re
from datetime import date

import pytest
from playwright.sync_api import expect

from american_toad import Game, puzzle, solve
from american_toad.player.records.outcome import Outcome
from american_toad.player.records.save import Save
from american_toad.player.records.settings import Settings
from american_toad.solver.content.puzzles import dated_puzzle
from bundler import checks
from tests.browser.driver import FOLDER, Table
from tests.games import about_to_finish, played
from tests.marks import slow
from tests.player.fakes import as_text, key_of
from tests.release import RELEASES, site_at

CACHED = """async () => {
  const urls = [];
  for (const name of await caches.keys()) {
    urls.push(...(await (await caches.open(name)).keys()).map((request) => request.url));
  }
  return urls;
}"""
UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  while (!["activated", "redundant"].includes(worker.state)) {
    await new Promise((done) => worker.addEventListener("statechange", done, { once: true }));
  }
  return worker.state;
}"""
NO_CACHE = """async () => {
  while ((await caches.keys()).length) await new Promise(requestAnimationFrame);
  return true;
}"""
DAMAGE = """async (part) => {
  const cache = await caches.open((await caches.keys())[0]);
  for (const request of await cache.keys()) {
    if (!request.url.includes(part)) continue;
    const bytes = new Uint8Array(await (await cache.match(request)).arrayBuffer());
    await cache.put(request, new Response(bytes.fill(1, 500_000, 600_000)));
  }
}"""
HALVE = """async (ending) => {
  const cache = await caches.open((await caches.keys())[0]);
  const [request] = (await cache.keys()).filter(({ url }) => url.split("?")[0].endsWith(ending));
  const response = await cache.match(request);
  const body = await response.blob();
  await cache.put(request, new Response(body.slice(0, body.size / 2), response));
}"""
LOST_SCRIPTS = """async (scripts) => {
  const lost = [];
  for (let round = 0; round < 30; round++) {
    const frame = Object.assign(document.createElement("iframe"), { src: location.href });
    await new Promise((onload) => document.body.append(Object.assign(frame, { onload })));
    const load = (href) => new Promise((onload, onerror) => {
      const link = { rel: "preload", as: "script", href, onload, onerror };
      frame.contentDocument.head.append(Object.assign(document.createElement("link"), link));
    }).catch(() => lost.push(href));
    await Promise.all(scripts.map(load));
    frame.remove();
  }
  return lost;
}"""


def offline_ready(table):
    expect(table.find("html")).to_have_attribute("data-offline", "ready")
    return table


def is_next(table):
    return table.find("html").get_attribute("data-build") == "next"


def test_after_one_visit_everything_works_with_the_server_stopped(first_visit, host):
    table = offline_ready(first_visit("deal=1"))
    table.play("r-t2")
    host.stop()
    table.reload().shows(played(1, "classic", "r-t2"))
    table.open(host.url(f"{FOLDER}index.html?from=mail#deal=5&moves=draw"))
    table.shows(played(5, "classic", "draw"))
    table.hint_from_the_worker()
    table.menu("Today")
    table.find("#todays-deal").click()
    expect(table.find("#rules")).to_contain_text("Daily")
    table.page.goto(host.url(f"{FOLDER}example.html"))
    embed = Table(table.page, table.find("american-toad iframe").element_handle().content_frame())
    embed.press("Play")
    expect(embed.ready().find("#deal")).to_have_text("Deal 11982")
    assert "SIL OPEN FONT LICENSE" in table.page.goto(host.url(f"{FOLDER}notices.txt")).text()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("headers", "once"),
    [({}, ("/runtime-", "/deck-", ".data")), ({"Cache-Control": "no-store"}, (".data",))],
)
def test_filling_the_cache_does_not_download_the_runtime_again(first_visit, host, headers, once):
    host.headers |= headers
    offline_ready(first_visit()).hint_from_the_worker()
    fetched = [path for path in host.log if any(part in path for part in once)]
    assert len(fetched) == len(set(fetched)) >= 2


def test_it_can_be_installed(playwright, host, tmp_path):
    # Chromium installs nothing from a private window, which is what other tests get.
    options = {"executable_path": checks.chromium(), "channel": "chromium"}
    with playwright.chromium.launch_persistent_context(tmp_path, **options) as context:
        table = offline_ready(Table(context.new_page()).open(host.url(FOLDER)))
        session = context.new_cdp_session(table.page)
        assert session.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}
        assert "American Toad" in session.send("Page.getAppManifest")["data"]


@pytest.mark.slow
def test_an_update_waits_for_the_next_load_and_fetches_only_our_code(first_visit, host, next_build):
    table = offline_ready(first_visit("deal=1"))
    table.play("r-t2")
    host.put(FOLDER, next_build)
    host.log.clear()
    assert table.page.evaluate(UPDATE) == "activated"
    assert [path for path in host.log if "/runtime-" in path or "/deck-" in path] == []
    host.stop()

    newer = offline_ready(Table(table.page.context.new_page()).open(host.url(FOLDER)))
    assert (is_next(table), is_next(newer)) == (False, True)
    table.hint_from_the_worker()  # from the old build's files, which the server no longer has
    newer.page.close()
    assert is_next(offline_ready(table.reload()))
    table.shows(played(1, "classic", "r-t2"))
    kept = {url.removeprefix(host.url(FOLDER)).split("?")[0] for url in table.page.evaluate(CACHED)}
    assert kept < set(next_build)  # the old build is swept


@pytest.mark.slow
@pytest.mark.parametrize("mishap", ["missing file", "stale page", "cut page", "damaged file"])
def test_an_interrupted_update_leaves_the_old_build_working(
    first_visit, host, site, next_build, mishap
):
    host.headers["Cache-Control"] = "no-store"
    table = offline_ready(first_visit("deal=1"))
    packs = [name for name in next_build if name.endswith(("snapshot.data", "game.data"))]
    half = {
        "missing file": dict.fromkeys(packs),
        "stale page": {"index.html": site["index.html"]},
        "cut page": {"index.html": next_build["index.html"][:-2000]},
        "damaged file": {name: next_build[name][::-1] for name in packs},
    }
    host.put(FOLDER, next_build | half[mishap])
    assert table.page.evaluate(UPDATE) == "redundant"
    assert not is_next(offline_ready(table.reload()))
    table.hint_from_the_worker()
    host.put(FOLDER, next_build)
    assert table.page.evaluate(UPDATE) == "activated"
    assert is_next(table.reload())


HOSTS_WORKER = """async (script) => {
  await (await caches.open("blog")).put("/post", new Response("kept"));
  await navigator.serviceWorker.register(script);
  await navigator.serviceWorker.ready;
}"""
WORKERS = """async () => (await navigator.serviceWorker.getRegistrations())
  .map((registration) => new URL(registration.active.scriptURL).pathname).sort()"""


@pytest.mark.slow
def test_other_copies_and_the_hosts_own_worker_and_caches_are_left_alone(host, profile, next_build):
    host.files |= {"/index.html": b"<p>A blog", "/sw.js": b""}
    host.put(f"{FOLDER}beta/", next_build)
    page = profile().new_page()
    page.goto(host.url("/"))
    page.evaluate(HOSTS_WORKER, "/sw.js")
    table = offline_ready(Table(page).open(host.url(f"{FOLDER}#deal=1")))
    table.play("draw")
    offline_ready(table.open(host.url(f"{FOLDER}beta/#deal=2"))).play("draw")
    assert page.evaluate(WORKERS) == [f"{FOLDER}beta/toad-sw.js", f"{FOLDER}toad-sw.js", "/sw.js"]
    assert host.url("/post") in page.evaluate(CACHED)
    host.stop()
    for folder, deal in [(FOLDER, 1), (f"{FOLDER}beta/", 2)]:
        table = Table(page.context.new_page()).open(host.url(folder))
        table.shows(played(deal, "classic", "draw"))
        assert is_next(table) == (deal == 2)


@pytest.mark.slow
def test_a_worker_of_the_hosts_in_the_same_folder_is_not_replaced(host, profile):
    host.files[f"{FOLDER}sw.js"] = b""
    page = profile().new_page()
    page.goto(host.url(f"{FOLDER}notices.txt"))
    page.evaluate(HOSTS_WORKER, "sw.js")
    with page.expect_console_message(lambda message: "its own worker" in message.text):
        Table(page).open(host.url(FOLDER))
    assert page.evaluate(WORKERS) == [f"{FOLDER}sw.js"]


def test_a_return_starts_from_the_cache_and_a_damaged_copy_is_made_or_fetched_again(
    first_visit, host
):
    table = offline_ready(first_visit("deal=1&lang=de"))
    host.log.clear()
    offline_ready(table.reload())
    expect(table.find("[data-slot=r]")).to_have_attribute("aria-label", re.compile("20 Karten"))
    table.hint_from_the_worker()
    table.page.evaluate(DAMAGE, "snapshot.data?unpacked")
    offline_ready(table.reload())
    assert not [path for path in host.log if path.endswith(".data")]
    table.page.evaluate(DAMAGE, "wasm.data")
    offline_ready(table.reload())
    host.stop()
    assert table.reload().state == "playing"


@pytest.mark.slow
def test_a_lost_or_damaged_page_script_or_sheet_is_fetched_again(first_visit, host):
    table = offline_ready(first_visit("deal=1"))
    table.play("r-t2")
    table.page.evaluate("caches.keys().then((names) => caches.delete(names[0]))")
    offline_ready(table.reload())
    for names in (
        ["boot.js"],
        ["index.html", "start.js", "style.css", "deck.css"],
        ["download-worker.js", "pyodide.js", "pyscript.js", "solver-worker.js"],
    ):
        for name in names:
            table.page.evaluate(HALVE, f"/{name}")
        offline_ready(table.reload())
    host.stop()
    table.reload().shows(played(1, "classic", "r-t2"))
    table.hint_from_the_worker()


@pytest.mark.slow
def test_no_script_is_lost_while_the_service_worker_collects_garbage(first_visit, host):
    page = offline_ready(first_visit()).page
    scripts = [url for url in page.evaluate(CACHED) if url.endswith(".js")]
    assert any(url.endswith("/start.js") for url in scripts)
    page.goto(host.url(f"{FOLDER}manifest.json"))
    page.context.service_workers[0].evaluate("setInterval(gc)")
    assert page.evaluate(LOST_SCRIPTS, scripts) == []


@pytest.mark.slow
def test_only_files_that_the_game_needs_are_needed_offline(first_visit, host):
    spare = (
        "example.css",
        "embed.js",
        "embed.html",
        "poster.css",
        "found.js",
        "solver-worker.js",
        "ja.js",
    )
    host.errors = dict.fromkeys((*spare, ".png", ".txt", ".json"), 403)
    host.files[f"{FOLDER}example.html"] = b"<h1>Not allowed</h1>"
    table = offline_ready(first_visit("deal=1"))
    table.page.goto(host.url(f"{FOLDER}example.html"))
    offline_ready(table.open(host.url(FOLDER)))
    host.stop()
    table.reload().shows(played(1, "classic", ""))


@pytest.mark.slow
def test_what_hosts_and_tools_harmlessly_change_stops_nothing(first_visit, host, site, next_build):
    def texts_of(build):
        return [name for name in build if not name.endswith((".data", ".png", ".woff2"))]

    def touched(build):
        build = build | {name: build[name].replace(b"\n", b"\r\n") for name in texts_of(build)}
        page = build["index.html"].replace(b"</html>", b"").replace(b"<body>", b"<body><p>")
        return build | {"icon-512.png": build["icon-192.png"], "index.html": page + b"<!-- ad -->"}

    assert not [name for name in texts_of(site) if b"\r" in site[name]]
    host.put(FOLDER, touched(site))
    table = offline_ready(first_visit())
    host.put(FOLDER, touched(next_build))
    assert table.page.evaluate(UPDATE) == "activated"
    host.stop()
    assert is_next(table.reload())


@pytest.mark.parametrize("left_over", [False, *slow(True)])
def test_the_worker_leaves_a_folder_that_another_site_has_taken(first_visit, host, site, left_over):
    table = offline_ready(first_visit("deal=1"))
    table.play("r-t2")
    host.put(FOLDER, (site if left_over else {}) | {"index.html": b"<h1>Another project</h1>"})
    table.page.goto(host.url(FOLDER), wait_until="commit")
    expect(table.find("h1")).to_have_text("Another project")
    table.page.wait_for_function(NO_CACHE)
    assert table.page.evaluate(WORKERS) == []
    host.put(FOLDER, site)
    table.reload().shows(played(1, "classic", "r-t2"))


@pytest.mark.slow
def test_the_worker_leaves_a_folder_that_is_gone_but_not_a_host_in_trouble(first_visit, host, site):
    table = offline_ready(first_visit())
    for errors, files in [
        ({"": 503}, site),
        ({}, site | {"index.html": None}),
        ({}, site | {"index.html": site["index.html"][:30]}),
    ]:
        host.errors = errors
        host.put(FOLDER, files)
        offline_ready(table.reload())
        assert table.page.evaluate(WORKERS) == [f"{FOLDER}toad-sw.js"]
    host.put(FOLDER, {})
    table.page.reload(wait_until="commit")
    expect(table.find("body")).to_contain_text("404")
    assert table.page.evaluate(WORKERS) == []


@pytest.mark.slow
@pytest.mark.parametrize("release", RELEASES)
def test_an_installed_release_updates_to_this_build_with_its_games(
    first_visit, host, site, release
):
    host.put(FOLDER, site_at(release))
    has_puzzles = release != RELEASES[0]
    old = offline_ready(first_visit("puzzle=daily" if has_puzzles else "deal=1"))
    if has_puzzles:
        for move in solve(puzzle(dated_puzzle(date.today())).position, nodes=50_000).moves:
            if old.state == "playing":
                old.play(move)
        old.wait_for("won")
        old.follow("deal=1")
        offline_ready(old.reload())  # so that its worker has yet to start
    old.shows(Game(1))
    old.play("r-t2")
    host.put(FOLDER, site)
    assert old.page.evaluate(UPDATE) == "activated"
    host.stop()
    new = offline_ready(Table(old.page.context.new_page()).open(host.url(FOLDER)))
    assert new.find("script[src$='start.js']").get_attribute("src") in site
    new.shows(played(1, "classic", "r-t2"))
    if has_puzzles:
        new.menu("Statistics")
        expect(new.find("#headlines")).to_contain_text("Daily streak1")
    old.hint_from_the_worker()


@pytest.mark.slow
def test_a_link_is_refused_only_once_no_update_has_come(first_visit, host, next_build):
    table = offline_ready(first_visit())
    table.follow("deal=new")
    refusal = table.message("alert").filter(has_text="link")
    expect(refusal).to_be_visible()
    host.put(FOLDER, next_build)
    arrived = host.hold("toad-sw.js")
    table.follow("deal=newer")
    expect(refusal).to_be_hidden()
    arrived.set()
    expect(table.find("html")).to_have_attribute("data-build", "next")
    expect(refusal).to_be_visible()
    assert table.page.url.endswith("#deal=newer")


@pytest.mark.slow
def test_on_itch_io_a_new_upload_has_the_games_and_drops_the_old_copy(host, profile, site):
    uploads = "/html/99/", "/html/100-2/"  # the second form is that of itch.io's own uploader
    table = Table(profile().new_page())
    for folder in (FOLDER, *uploads):
        host.put(folder, site)
    offline_ready(table.open(host.url(FOLDER)))
    offline_ready(table.open(host.url(f"{uploads[0]}index.html?v=1#deal=1"))).play("r-t2")
    offline_ready(table.open(host.url(f"{uploads[1]}index.html?v=2")))
    table.shows(played(1, "classic", "r-t2"))
    assert table.page.evaluate(WORKERS) == [f"{FOLDER}toad-sw.js", f"{uploads[1]}toad-sw.js"]
    assert not [url for url in table.page.evaluate(CACHED) if uploads[0] in url]
    assert [url for url in table.page.evaluate(CACHED) if FOLDER in url]


@pytest.mark.slow
def test_what_a_release_stored_under_each_itch_io_upload_is_merged(host, profile, site):
    def stored(upload, *records):
        return {f"american-toad:/html/{upload}/:{key_of(each)}": as_text(each) for each in records}

    game = played(1, "classic", "r-t2")
    won = Outcome("classic", "deal", "5", started=1, won=2)
    lost = won._replace(started=3, lost=4, won=0)
    earlier = stored(99, won, Settings(felt="clay", changed=9), Save("a", str(game), saved=5))
    earlier |= stored(100, lost, Settings(felt="pond", changed=1))
    host.put("/html/101/", site)
    table = Table(profile().new_page())
    table.page.goto(host.url("/html/101/notices.txt"))
    table.page.evaluate("items => Object.assign(localStorage, items)", earlier)
    table.open(host.url("/html/101/")).shows(game)
    expect(table.find("html")).to_have_attribute("data-felt", "clay")
    now = table.page.evaluate("({...localStorage})")
    assert now[f"american-toad:/html/*/:{key_of(won)}"] == as_text(won._replace(lost=4))
    assert not [key for key in now if "aside" in key or key in earlier]


def test_on_itch_io_the_games_number_is_shared_and_no_address(host, profile, site):
    host.put("/html/99/", site)
    game, last = about_to_finish()
    table = Table(profile().new_page()).open(host.url(f"/html/99/index.html#{game}"))
    table.play(last)
    expect(table.find("#won-copy")).to_be_visible()
    table.menu("Share")
    fields = table.find("#share-dialog :is(input, textarea)").filter(visible=True)
    texts = [field.input_value() for field in fields.all()]
    assert [text.splitlines()[-1] for text in texts] == ["Deal 1 · Classic"] * 2
    expect(table.button("Embed in a blog")).to_have_count(0)


@pytest.mark.slow
def test_the_offline_copy_follows_the_hosts_headers(first_visit, host):
    host.headers["X-Frame-Options"] = "DENY"
    host.files["/post.html"] = f'<iframe src="{FOLDER}embed.html"></iframe>'.encode()
    page = offline_ready(first_visit()).page
    host.headers = {"Referrer-Policy": "no-referrer"}
    page.goto(host.url("/post.html"))
    expect(page.frame_locator("iframe").locator("#play")).to_be_attached()
    for _ in range(20):  # one visit hears of the header, and a later one has it
        answer = page.goto(host.url(FOLDER))
        if "referrer-policy" in answer.headers:
            break
    assert answer.from_service_worker and answer.headers["referrer-policy"] == "no-referrer"


def test_a_page_that_comes_back_into_view_looks_for_an_update_once_an_hour(host, profile):
    page = profile().new_page()
    page.add_init_script(
        "window.looks = 0; ServiceWorkerRegistration.prototype.update = async () => looks++"
    )
    page.clock.install()
    offline_ready(Table(page).open(host.url(FOLDER)))
    for minutes, looks in [(50, 1), (20, 2), (20, 2), (50, 3)]:
        page.clock.fast_forward(minutes * 60_000)
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        assert page.evaluate("looks") == looks
