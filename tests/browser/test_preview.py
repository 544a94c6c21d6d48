"""The table that is painted before Python runs, and the taps that are made on it."""

import pytest
from playwright.sync_api import expect

from american_toad import Game, solve
from american_toad.solver import Verdict
from tests.browser.driver import DESKTOP, FOLDER, PHONE, Table, shown
from tests.games import played, with_long_pile

LOOK = """() => ({
  cards: [...document.querySelectorAll("[data-pile]")].map((card) => {
    const { x, y, width } = card.getBoundingClientRect();
    return [card.dataset.pile, card.dataset.card ?? "", x, y, width];
  }),
  large: document.getElementById("cards").classList.contains("large"),
  words: ["status", "piles"].map((id) => document.getElementById(id).innerText),
  felt: getComputedStyle(document.documentElement).backgroundColor,
})"""
MIDDLE = """(card) => {
  const { x, y, width, height } = card.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}"""
GLIDES = """window.glides = 0;
addEventListener("transitionrun", ({ target }) => (glides += target.matches(".card")), true);"""


@pytest.fixture
def context(profile):
    return profile(service_workers="block", reduced_motion="no-preference")


@pytest.fixture
def visit(host, context):
    """Opens a tab with Python held back, and gives it with the Event that lets Python come."""

    def visit(size=DESKTOP["viewport"]):
        arrived = host.hold("boot.js")
        table = Table(context.new_page())
        table.page.set_viewport_size(size)
        table.page.add_init_script(GLIDES)
        table.page.goto(host.url(FOLDER), wait_until="domcontentloaded")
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
    before = table.page.evaluate(LOOK)
    arrived.set()
    after = table.ready().page.evaluate(LOOK)
    for was, now in zip(before.pop("cards"), after.pop("cards"), strict=True):
        assert was == pytest.approx(now, abs=0.2)
    assert before == after
    assert table.page.evaluate("glides") == 0


def test_a_newcomer_has_a_winnable_deal_and_the_rules_at_once(visit):
    table, arrived = visit(PHONE["viewport"])
    game = Game(table.find("#deal").inner_text().removeprefix("Deal "))
    assert table.piles() == shown(game.position)
    assert solve(game.position, nodes=50_000).verdict is Verdict.WINNABLE
    table.press("How to play")
    rules = table.find("#help-dialog").inner_text()
    assert "Piles go down, in suit" in rules
    assert_nothing_jumps(table, arrived)
    table.press("Close")  # the reading was not interrupted
    table.menu("How to play")
    assert table.find("#help-dialog").inner_text() == rules


def test_a_returning_player_has_their_own_table_at_any_size(visit, host, context):
    game, _ = with_long_pile(13)
    first = Table(context.new_page()).open(host.url(f"{FOLDER}#{game}"))
    first.play(game.play("draw"))
    first.choose_setting("Left-handed layout")
    first.choose_setting("Pond")
    first.page.goto("about:blank")
    for width, height in [(1280, 800), (360, 740), (740, 340)]:
        table, arrived = visit({"width": width, "height": height})
        assert table.piles() == shown(game.position)
        assert_nothing_jumps(table, arrived)
        table.page.goto("about:blank")


def test_early_taps_are_marked_and_then_played_on_the_cards_that_were_seen(visit, host, context):
    leave_after(Table(context.new_page()).open(host.url(f"{FOLDER}#deal=1")), "draw")
    table, arrived = visit()
    clock = table.find("#time").inner_text()
    for pile in ("r", "r", "s", "s", "w"):  # the waste's card will have been covered
        table.page.mouse.click(*table.find(f"[data-pile={pile}]").last.evaluate(MIDDLE))
    table.press("Menu")
    expect(table.find(".awaited")).to_have_count(4)
    assert table.find("#time").inner_text() == clock
    arrived.set()
    table.ready().shows(played(1, "classic", "draw r-t2 draw"))
    expect(table.find("#menu-dialog")).to_be_visible()


def test_a_tap_is_dropped_if_another_tab_has_played_on_meanwhile(visit, host, context):
    other = Table(context.new_page()).open(host.url(f"{FOLDER}#deal=1"))
    other.page.wait_for_function("Object.keys(localStorage).some((key) => /cache:table/.test(key))")
    table, arrived = visit()
    table.page.mouse.click(*table.find("[data-pile=r]").last.evaluate(MIDDLE))
    other.play("draw")
    other.page.goto("about:blank")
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
