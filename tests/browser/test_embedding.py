import json
import re

import pytest
from playwright.sync_api import expect

from american_toad import Game
from bundler import checks
from tests.browser.driver import DESKTOP, FOLDER, PHONE, Fingers, Table
from tests.browser.embeds import ELEMENT, embed, start
from tests.browser.server import STRICT_POLICY
from tests.games import about_to_finish, careless, played


def test_in_a_browser_that_is_too_old_the_element_says_so(post, profile):
    context = profile()
    context.add_init_script("delete CSSStyleSheet.prototype.replaceSync")
    expect(post(ELEMENT, context=context).get_by_text("too old")).to_contain_text("Safari 16.4")


def test_the_two_embeds_of_the_example_post_keep_their_own_games(host, profile):
    host.headers["Content-Security-Policy"] = STRICT_POLICY
    page = profile().new_page()
    page.goto(host.url(f"{FOLDER}example.html"))
    start(page, 0).play("draw")
    start(page, 1).play("draw", "draw")
    page.reload()
    start(page, 0, "Continue").shows(played(11982, "classic", "draw"))
    start(page, 1, "Continue").shows(played(24, "alternating", "draw draw"))


@pytest.mark.parametrize(
    "html",
    [
        '<american-toad deal="1"></american-toad>',
        '<iframe src="{game}embed.html#deal=1" width="700" height="500"></iframe>',
    ],
)
def test_two_embeds_of_one_deal_do_not_overwrite_each_other(post, html):
    page = post(html * 2, site="127.0.0.1")  # a browser may deny other sites storage
    start(page, 0).play("draw")
    start(page, 1).play("r-t2")
    page.close()
    page = post(html * 2, context=page.context, site="127.0.0.1")
    start(page, 0, "Continue").shows(played(1, "classic", "draw"))
    start(page, 1, "Continue").shows(played(1, "classic", "r-t2"))


def test_the_code_in_the_embed_dialog_works_and_leaves_a_link_when_stripped(open_game, post):
    table = open_game("deal=7&rules=classic+runs")
    table.play("draw")
    table.menu("Embed")
    table.find("#embed-game").select_option(label="The position on the table")
    code = "".join(field.input_value() for field in table.find("#embed-code textarea").all())
    address = table.url("index.html#deal=7&rules=classic+runs&moves=draw")
    page = post(code)
    for index in (0, 1):
        inner = start(page, index)
        inner.shows(played(7, "classic+runs", "draw"))
        expect(inner.find("#rules")).to_have_text("Classic + runs")
    links = post(re.sub("</?(script|iframe|american-toad)[^>]*>", "", code)).get_by_role("link")
    assert [link.get_attribute("href") for link in links.all()] == [address] * 2


def test_the_embed_dialog_previews_each_choice_or_says_what_is_wrong(first_visit, host):
    host.headers["Content-Security-Policy"] = STRICT_POLICY
    table = first_visit("deal=7&rules=classic+runs")
    table.menu("Embed")
    preview = table.page.frame_locator("#embed-preview iframe").locator("#poster")
    expect(preview).to_contain_text("Today\u2019s puzzle")
    table.find("#embed-game").select_option(label="A deal by number")
    table.find("#embed-rules").select_option("classic+runs")
    expect(preview).to_contain_text("Deal 7")
    table.find("#embed-game").select_option(label="Today\u2019s puzzle")
    expect(table.find("#embed-fault")).to_contain_text("none for")
    expect(table.find("#script-code")).to_be_hidden()
    table.find("#embed-rules").select_option("alternating")
    expect(preview).to_contain_text("Today\u2019s puzzle")
    expect(table.find("#script-code")).to_have_value(re.compile('puzzle="daily" rules="altern'))


@pytest.mark.parametrize("attributes", ['id="one"', 'deal="1"', 'deal="daily"'])
def test_a_post_has_one_game_on_every_page_that_shows_it(post, attributes):
    element = f"<american-toad {attributes}></american-toad>"
    page = post(element, site="127.0.0.1")
    (table := start(page)).play("draw")
    expect(embed(page).find("#moves")).to_have_text("1")
    piles = table.piles()
    page.close()
    others = '<american-toad deal="2"></american-toad>'
    home = post(others + element, context=page.context, site="127.0.0.1", path="/index.html")
    assert start(home, 1, "Continue").piles() == piles


def test_a_game_saved_under_the_first_releases_name_is_still_found(post, blog):
    name = f"american-toad {blog.url('/post.html').removeprefix('http://')} one"
    old = f'<iframe name="{name}" src="{{game}}embed.html#deal=1" width=700 height=500></iframe>'
    page = post(old, site="127.0.0.1")
    start(page).play("r-t2")
    page.close()
    page = post(ELEMENT, context=page.context, site="127.0.0.1")
    start(page).shows(played(1, "classic", "r-t2"))


@pytest.mark.parametrize("script", ['<script src="/cache/all.js"></script>', "<script>{}</script>"])
def test_a_moved_or_merged_script_needs_src_and_says_so(post, blog, site, script):
    blog.files["/cache/all.js"] = site["embed.js"]
    sources = ("{game}", "{game}index.html", "", "{game}../gone", "ftp:nothing")
    elements = (f'<american-toad src="{src}"><a href=/>Link</a></american-toad>' for src in sources)
    page = post(script.replace("{}", site["embed.js"].decode()) + "".join(elements))
    for element, found in zip(page.locator("american-toad").all(), (1, 1, 0, 0, 0), strict=True):
        element.scroll_into_view_if_needed()
        if found:
            expect(element.frame_locator("iframe").locator("#play")).to_be_visible()
        else:
            expect(element.locator("p")).to_contain_text(re.compile("not found.* src "))
        expect(element.locator("a")).to_be_visible(visible=not found)


def test_both_attributes_are_optional_and_may_change(post):
    page = post(
        '<american-toad></american-toad><american-toad rules="alternating"></american-toad>'
    )
    expect(start(page, 0).find("#rules")).to_have_text("Classic")
    expect(start(page, 1).find("#rules")).to_have_text("Alternating")
    page.locator("american-toad").first.evaluate("toad => toad.setAttribute('deal', '9')")
    start(page, 0).shows(Game(9))


def test_events_are_fired_and_forged_messages_are_not(post):
    game, last = about_to_finish()
    page = post(ELEMENT + '<iframe src="{game}notices.txt"></iframe>')
    table = start(page)
    forged = "parent.postMessage({type: 'toad-lost'}, '*')"
    page.evaluate(forged)
    embed(page, 1).frame.evaluate(forged)  # the right origin, but the wrong frame
    table.follow(game)
    table.shows(game)
    embed(page).play(last)
    table.wait_for("won")
    table.follow(careless(2))
    table.wait_for("lost")
    page.wait_for_function("heard.length >= 3")
    heard = page.evaluate("heard")
    assert [(kind, target, detail["deal"]) for kind, target, detail in heard] == [
        ("toad-ready", "one", "1"),
        ("toad-won", "one", "1"),
        ("toad-lost", "one", "2"),
    ]
    assert set(heard[1][2]) == {"deal", "rules", "moves", "seconds"}


@pytest.mark.parametrize("width", [300, 700])
def test_it_fits_its_column_whatever_the_hosts_css_and_shifts_nothing(post, width):
    css = "* {display: inline; height: 9px; color: red} iframe {display: none !important}"
    css += "style, head {display: none} american-toad {display: inline !important; width: 5px}"
    column = f'<div style="display: block; height: auto; width: {width}px">{ELEMENT}<p>After</div>'
    page = post(f"<style>{css}</style>{column}")
    before = page.locator("p").bounding_box()
    table = start(page)
    assert page.locator("iframe").bounding_box()["width"] == width
    assert page.locator("p").bounding_box() == before
    expect(page.locator("p")).to_have_css("color", "rgb(255, 0, 0)")
    table.play("r-t2")
    table.shows(played(1, "classic", "r-t2"))


@pytest.mark.parametrize(("device", "widths"), [(PHONE, (300, 344)), (DESKTOP, (700, 1264))])
def test_it_has_a_width_in_a_parent_that_shrinks_to_fit(post, device, widths):
    parents = [
        '<div style="display: flex"><div>{}</div></div>',
        '<div style="display: flex; flex-flow: column; align-items: start"><div>{}</div></div>',
        '<div style="display: flex; align-items: center">{}</div>',
        '<div style="display: grid; justify-items: center"><div>{}</div></div>',
        '<div style="display: inline-block">{}</div>',
        "<table><td>{}</table>",
        '<div style="float: left">{}</div>',
    ]
    page = post("".join(parent.format(ELEMENT) for parent in parents), device)
    for parent, frame in zip(parents, page.locator("iframe").all(), strict=True):
        assert widths[0] <= frame.bounding_box()["width"] <= widths[1], parent
    assert page.evaluate("document.documentElement.scrollWidth") == device["viewport"]["width"]


def test_on_a_phone_held_sideways_each_embed_fits_the_screen(open_game, post, host):
    table = open_game("deal=7")
    table.menu("Embed")
    code = "".join(field.input_value() for field in table.find("#embed-code textarea").all())
    page = post(code, PHONE | {"viewport": {"width": 740, "height": 360}})
    for address in (page.url, host.url(f"{FOLDER}example.html")):
        page.goto(address)
        heights = [frame.bounding_box()["height"] for frame in page.locator("iframe").all()]
        assert len(heights) == 2 and all(300 < height <= 360 for height in heights)


def test_it_takes_no_focus_keys_or_scrolling(post, host):
    arrived = host.hold("wasm.data")
    page = post(f"<input>{ELEMENT}<div style='height: 3000px'></div>", PHONE, host=host)
    table = embed(page)
    table.press("Play")
    page.locator("input").click()
    arrived.set()
    table.ready()
    page.keyboard.type("dud")
    expect(page.locator("input")).to_have_value("dud")
    fingers = Fingers(page)
    fingers.drag(table.spot("r"), table.spot("t2"))
    table.shows(played(1, "classic", "r-t2"))
    assert page.evaluate("scrollY") == 0
    x, y = table.spot("t5")
    fingers.drag((x, y + 150), (x, y + 20))
    page.wait_for_function("scrollY > 0")


SAVES = """Object.entries(localStorage)
  .filter(([key]) => key.includes("/:game:")).map(([, text]) => JSON.parse(text))"""


def test_full_screen_and_its_own_tab_where_the_game_still_counts(post):
    page = post(ELEMENT)
    table = start(page)
    table.play("r-t2", "draw")
    table.press("Undo")
    table.menu("Full screen")
    page.wait_for_function("document.fullscreenElement")
    table.menu("Full screen")
    page.wait_for_function("!document.fullscreenElement")
    table.press("Menu")
    with page.context.expect_page() as opened:
        table.frame.get_by_role("link", name="Open in its own tab").click()
    tab = Table(opened.value).ready()
    tab.shows(played(1, "classic", "r-t2"))
    assert "#" not in tab.page.url
    [save] = (save for save in tab.page.evaluate(SAVES) if "embed" not in save)
    assert (save.get("came_from"), save["aided"]) == (None, True)
    table.press("Close")
    table.play("draw", "draw")
    table.press("Menu")
    tab.page.goto(table.find("#own-tab").get_attribute("href"))  # as if pasted, with no new load
    tab.shows(played(1, "classic", "r-t2 draw draw"))
    assert "#" not in tab.page.evaluate("location.href")


def test_the_clock_stops_while_the_embed_is_scrolled_out_of_view(post, host):
    page = post(f'{ELEMENT}<p style="height: 4000px">', host=host)
    page.clock.install()
    table = start(page)
    table.play("draw")
    page.clock.run_for(2000)
    expect(table.find("#time")).not_to_have_text("0:00")
    seen = """() => new Promise((resolve) => new IntersectionObserver((entries) => {
      if (!entries.at(-1).isIntersecting) resolve();
    }).observe(document.documentElement))"""
    page.mouse.move(2, 2)
    page.mouse.wheel(0, 3000)
    table.frame.evaluate(seen)
    time = table.find("#time").text_content()
    page.clock.run_for(20_000)
    assert table.find("#time").text_content() == time
    page.mouse.wheel(0, -3000)
    expect(table.find("#time")).not_to_have_text(time)


def test_cross_site_with_storage_blocked_strict_policies_and_wrong_types(
    post, host, blog, playwright, tmp_path
):
    host.headers["Content-Security-Policy"] = STRICT_POLICY
    host.types["data"] = "text/html"
    game = host.url("")
    blog.headers["Content-Security-Policy"] = (
        f"default-src 'none'; script-src {game}; frame-src {game}"
    )
    (tmp_path / "Default").mkdir()
    blocked = {"profile": {"cookie_controls_mode": 1, "block_third_party_cookies": True}}
    (tmp_path / "Default" / "Preferences").write_text(json.dumps(blocked))
    options = {"executable_path": checks.chromium(), "channel": "chromium", **DESKTOP}
    with playwright.chromium.launch_persistent_context(tmp_path, **options) as context:
        table = start(post(ELEMENT, context=context, host=host))
        denied = "() => { try { localStorage.length } catch (error) { return error.name } }"
        assert table.frame.evaluate(denied) == "SecurityError"
        expect(table.message("alert")).to_have_count(1)
        assert table.page.locator("iframe").bounding_box()["height"] > 500
        table.play("r-t2")
        table.press("Hint")
        table.press("Play it")
        expect(table.find("#moves")).to_have_text("2")


SANDBOXED = (
    '<iframe sandbox="{}" src="{{game}}embed.html#deal=5" width="700" height="500"></iframe>'
)


def test_a_sandbox_that_forbids_play_shows_a_link(post, host):
    table = embed(post(SANDBOXED.format("allow-scripts allow-popups"), host=host))
    table.press("Play")
    table.wait_for("error")
    expect(table.find("#boot-text")).to_contain_text(host.url(f"{FOLDER}index.html#deal=5"))
    expect(table.find("#away")).to_have_attribute("href", "index.html#deal=5")
    expect(table.find("#away")).to_be_visible()


def test_a_sandbox_without_scripts_shows_a_link(post):
    table = embed(post(SANDBOXED.format("allow-popups")))
    expect(table.find("#away")).to_be_visible()
    expect(table.find("#play")).to_be_hidden()


def test_a_sandbox_on_a_host_with_cors_plays_and_solves_on_the_page(post, host):
    host.headers["Access-Control-Allow-Origin"] = "*"
    table = start(post(SANDBOXED.format("allow-scripts"), host=host))
    table.press("Hint")
    table.press("Play it")
    expect(table.find("#moves")).to_have_text("1")
    table.menu("Restart")
    table.shows(Game(5))
