"""The table that is painted before Python runs, and the moves that are made on it."""

from datetime import date, datetime

import pytest
from playwright.sync_api import expect

from american_toad import Game, puzzle
from american_toad.controller.guide import DEAL
from american_toad.rules import ALTERNATING
from american_toad.solver import daily_deal
from tests.browser.driver import DESKTOP, FOLDER, PHONE, Table, shown
from tests.games import played, with_long_pile
from tests.marks import slow

LOOK = """() => ({
  cards: [...document.querySelectorAll("[data-pile]")].sort(
    (a, b) => a.dataset.pile.localeCompare(b.dataset.pile) || a.style.zIndex - b.style.zIndex,
  ).map((card) => {
    const { x, y, width } = card.getBoundingClientRect();
    return [card.dataset.pile, card.dataset.card ?? "", x, y, width];
  }),
  large: document.getElementById("cards").classList.contains("large"),
  words: ["#status", "#piles", "#dock"].map(
    (part) => document.querySelector(part)?.innerText.replace(/\\d+:\\d\\d/, "running"),
  ),
  felt: getComputedStyle(document.documentElement).backgroundColor,
})"""
GLIDES = """window.glides = 0;
addEventListener("transitionrun", ({ target }) => (glides += target.matches(".card")), true);"""


@pytest.fixture
def context(profile):
    return profile(service_workers="block", reduced_motion="no-preference")


@pytest.fixture
def visit(host, context):
    """Opens a tab with Python held back, and gives it with the Event that lets Python come."""

    def visit(size=DESKTOP["viewport"], link=""):
        arrived = host.hold("pyodide.js")
        table = Table(context.new_page())
        table.page.set_viewport_size(size)
        table.page.add_init_script(GLIDES)
        table.page.goto(host.url(FOLDER + link), wait_until="domcontentloaded")
        table.page.wait_for_function(
            "getComputedStyle(document.body).getPropertyValue('--has-deck')"
        )
        table.still()
        return table, arrived

    host.headers["Cache-Control"] = "no-store"
    return visit


def leave_after(table, *moves):
    table.play(*moves)
    table.page.goto("about:blank")


def assert_nothing_jumps(table, arrived):
    table.still()
    table.page.evaluate("glides = 0")
    before = table.page.evaluate(LOOK)
    arrived.set()
    after = table.ready().page.evaluate(LOOK)
    for was, now in zip(before.pop("cards"), after.pop("cards"), strict=True):
        assert was == pytest.approx(now, abs=0.2)
    assert before == after
    assert table.page.evaluate("glides") == 0


def test_a_newcomer_plays_the_guide_by_tap_drag_and_key_before_python(visit):
    table, arrived = visit(PHONE["viewport"])
    table.click("t3")
    table.play("t1-t4")
    expect(table.message("guide")).to_contain_text("The toad keeps the reserve")
    table.click("r")
    table.click("t4", 2)
    table.page.keyboard.press("d")
    game = played(DEAL.deal, "classic", "t3-f2 t1-t4 r-t5 t4-t2x2 draw")
    table.shows(game)
    assert table.state == "loading"
    assert_nothing_jumps(table, arrived)
    table.press("Undo")
    game.undo()
    table.shows(game)


def test_moves_outlast_a_tab_that_is_closed_before_python(visit):
    table, _ = visit()
    table.play("draw", "draw", "draw")
    table.page.close()
    table, arrived = visit()
    table.shows(game := played(DEAL.deal, "classic", "draw draw draw"))
    assert_nothing_jumps(table, arrived)
    table.reload().shows(game)


def test_a_puzzles_link_shows_it_at_once_unless_it_has_been_begun(visit):
    table, arrived = visit(PHONE["viewport"], "#puzzle=17")
    expect(table.find("#deal")).to_have_text("Puzzle 17")
    assert table.piles() == shown(puzzle(17).position)
    assert_nothing_jumps(table, arrived)
    leave_after(table, "draw")
    assert visit(link="#puzzle=17")[0].piles() == {}


def test_a_returning_player_has_their_own_table_at_any_size(visit, host, context):
    game, _ = with_long_pile(13)
    first = Table(context.new_page()).open(host.url(f"{FOLDER}#{game}"))
    first.press("Skip")
    first.play(game.play("draw"))
    first.choose_setting("Left-handed layout")
    first.choose_setting("Pond")
    first.page.goto("about:blank")
    for width, height in [(1280, 800), (360, 740), (740, 340)]:
        table, arrived = visit({"width": width, "height": height})
        assert table.piles() == shown(game.position)
        assert_nothing_jumps(table, arrived)
        table.page.goto("about:blank")


def test_what_is_not_in_the_book_is_not_played_and_says_so(visit, host, context):
    leave_after(Table(context.new_page()).open(host.url(f"{FOLDER}#deal=1")), "draw")
    table, arrived = visit()
    expect(table.button("Undo")).to_have_css("opacity", "0.45")
    for gesture in (
        lambda: table.click("t1"),
        lambda: table.press("Undo"),
        lambda: table.page.keyboard.press("n"),
    ):
        gesture()
        expect(table.find("#boot-text")).to_contain_text("One moment")
        expect(table.find("#boot-words")).to_have_css("opacity", "1")
        table.click("s")
        expect(table.find("#boot-words")).to_have_css("opacity", "0")
    arrived.set()
    table.ready().shows(played(1, "classic", "draw draw draw draw"))


@pytest.mark.parametrize(
    "damage", ["book.length = 1", "book = 7", "view.table.piles.s.down = 99", "view = 7"]
)
def test_a_damaged_book_costs_only_time(visit, host, context, damage):
    table = Table(context.new_page()).open(host.url(f"{FOLDER}#deal=1"))
    table.play("draw")
    table.page.goto(host.url(f"{FOLDER}notices.txt"))
    table.page.evaluate(f"""() => {{
      const key = Object.keys(localStorage).find((key) => key.includes("cache:table"));
      const preview = JSON.parse(localStorage[key]);
      preview.{damage};
      localStorage[key] = JSON.stringify(preview);
    }}""")
    table, arrived = visit()
    table.page.keyboard.press("h")
    arrived.set()
    table.ready().shows(played(1, "classic", "draw"))


def test_no_table_is_shown_if_the_game_has_gone_on_since_its_preview(visit, host, context):
    table = Table(context.new_page()).open(host.url(f"{FOLDER}#deal=1"))
    table.play("draw")
    table.page.goto(host.url(f"{FOLDER}notices.txt"))
    table.page.evaluate("""() => {
      const key = Object.keys(localStorage).find((key) => key.includes("/:game:"));
      localStorage[key] = localStorage[key].replace("moves=draw", "moves=draw.r-t2");
    }""")
    table, arrived = visit()
    assert table.piles() == {}
    expect(table.find("#progress")).to_be_visible()
    arrived.set()
    table.ready().shows(played(1, "classic", "draw r-t2"))


@pytest.mark.parametrize(
    ("deal", "today"),
    [
        ("daily", "2027-03-10"),
        (daily_deal(date(2027, 2, 2), ALTERNATING), "2027-03-10"),
        *slow(("daily", "2026-12-31"), ("daily", "2031-07-07")),
    ],
)
def test_a_link_to_a_daily_deal_shows_its_cards_before_python(visit, context, deal, today):
    context.clock.set_system_time(datetime.fromisoformat(f"{today}T12:00"))
    table, arrived = visit(PHONE["viewport"], f"#deal={deal}&rules=alternating&score=188-2")
    number = daily_deal(date.fromisoformat(today), ALTERNATING) if deal == "daily" else deal
    table.shows(Game(number, ALTERNATING))
    expect(table.find("#friend")).to_have_text("★★☆ 3:08")
    before = table.page.evaluate(LOOK)["cards"]
    arrived.set()
    assert table.ready().page.evaluate(LOOK)["cards"] == before
    expect(table.find("#friend")).to_have_text("★★☆ 3:08")


def test_a_link_offers_the_guide_only_to_one_who_will_be_offered_it(visit):
    for link, offers in (("#deal=daily", 1), ("#deal=daily&rules=alternating", 0)):
        table, arrived = visit(PHONE["viewport"], link)
        expect(table.find("[data-pile]")).to_have_count(104)
        expect(table.button("Skip")).to_have_count(offers)
        arrived.set()
        if table.ready().button("Skip").count():
            table.press("Skip")
        table.page.goto("about:blank")


def test_no_move_is_played_behind_the_news_that_the_start_has_failed(visit, host):
    host.broken.add("wasm.data")
    table, arrived = visit()
    table.wait_for("error")
    table.page.keyboard.press("d")
    host.broken.clear()
    arrived.set()
    table.reload().shows(Game(DEAL.deal))
