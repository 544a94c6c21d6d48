import base64
from itertools import product
from pathlib import Path

import pytest
from playwright.sync_api import expect

from bundler import project
from tests.browser import pseudo_language
from tests.browser.driver import FOLDER, PHONE
from tests.games import (
    about_to_finish,
    at_a_fair_redeal,
    on_the_way_to_a_win,
    stuck,
    thrown_away,
    with_long_pile,
)
from tests.marks import slow

SIZES = [(320, 568), (360, 740), (740, 360), (680, 560), (820, 1180), (1440, 900)]
EXTREME_SIZES = [(300, 480), (568, 320), (640, 400), (600, 560), (2560, 1440), (1440, 2560)]
# The buttons that lead from the menu to each dialog.
PATHS = ["", "solver", "today", "today recent", "puzzles", "stats", "share"]
PATHS += ["share embed", "settings", "help", "pause"]
FAULTS = Path(__file__).with_name("layout_faults.js").read_text("utf-8").strip(";\n")
PIXELS = """async ([png, points]) => {
  const picture = await createImageBitmap(await (await fetch(`data:;base64,${png}`)).blob());
  const canvas = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
  canvas.drawImage(picture, 0, 0);
  return points.map(([x, y]) =>
    [...canvas.getImageData(x * picture.width, y * picture.height, 1, 1).data].slice(0, 3));
}"""


def resize(table, width, height):
    table.page.set_viewport_size({"width": width, "height": height})
    table.still()
    table.still()  # the first frame only measures


def faults(table, *, is_foreign=False):
    return table.page.evaluate(FAULTS, {"isForeign": is_foreign})


def each_state(table):
    """Brings the page into each state in turn, and yields a selector of what shows in it."""

    def press(name):
        table.find(f"[data-do={name}]").filter(visible=True).last.click()

    yield "[data-kind=guide]"
    press("guide-done")
    yield "[data-kind=idle]"
    table.play("draw", "r-t1")
    yield "[data-kind=toast]"
    press("hint")
    yield "[data-do=follow]"
    press("menu")
    press("solver")
    press("show")
    press("demo-pause")
    yield "[data-kind=demo]"
    table.follow(on_the_way_to_a_win(1, "classic", lambda at: at.redealt and len(at.waste) > 3))
    yield "[data-kind=go-back]"
    press("peek")
    yield "[data-kind=underneath]"
    game, pile = with_long_pile(40)
    table.follow(game)
    yield f"[data-pile={pile}] >> nth=39"
    resize(table, 740, 360)
    table.find(f"#spread-{pile}").click()
    yield "#gather"
    table.follow("puzzle=1")
    table.play("t3-f6")
    press("skip-refutation")
    yield "[data-kind=refutation]"
    press("replay-close")
    yield "[data-kind=slip]"
    for link, shown in [
        (stuck(), "[data-kind=stuck]"),
        (at_a_fair_redeal(), "[data-kind=think]"),
        ("deal=7&score=188-3", "#friend"),
        ("puzzle=375", "[data-kind=task]"),
        ("puzzle=1005", "[data-kind=task]"),
        (thrown_away(), "[data-kind=lost]"),
    ]:
        table.follow(link)
        yield shown
    press("review")
    yield "[data-do=as-puzzle]"
    press("undo")
    yield "[data-do=turning-point]"
    table.follow("deal=0")
    yield "[data-kind=alert]"
    press("dismiss")
    game, last = about_to_finish()
    table.follow(game)
    expect(table.find("#moves")).to_have_text(str(game.move_count))
    table.play(last)
    yield "#cards.celebration .card"
    for path in PATHS:
        for name in ["menu", *path.split()]:
            press(name)
        table.find("dialog[open] details").evaluate_all("all => all.forEach(d => d.open = true)")
        if name == "today":
            press("calendar")
        yield f"#{name}-dialog"
        table.page.keyboard.press("Escape")
    table.page.keyboard.press("?")
    yield "#keys-dialog"


@pytest.mark.parametrize("language", ["de", *slow("en", "ru", "fr", pseudo_language.TAG)])
def test_in_every_state_and_at_every_size_nothing_is_hidden_or_squeezed(
    host, first_visit, language
):
    is_foreign = language == pseudo_language.TAG
    if is_foreign:
        host.put(FOLDER, pseudo_language.pseudo_site())
    link = "deal=1&rules=classic+colors+takeback"
    table = first_visit(link, {"device_scale_factor": 0.5}, locale=language)
    found, rooms = set(), {size: set() for size in SIZES}
    for shown in each_state(table):
        expect(table.find(shown).first).to_be_visible()
        for size in [SIZES[0], SIZES[2]] if shown.endswith("-dialog") else SIZES:
            resize(table, *size)
            found |= {f"{shown} {size}: {fault}" for fault in faults(table, is_foreign=is_foreign)}
            if not table.find("[data-rows]").count():
                rooms[size].add(round(table.find("#tableau").bounding_box()["height"]))
    assert not found, "\n".join(sorted(found))
    assert all(len(heights) == 1 for heights in rooms.values()), rooms


@pytest.mark.parametrize("left_handed", [False, True])
def test_the_stock_is_under_the_thumb_beside_the_waste_on_every_screen(open_game, left_handed):
    table = open_game(with_long_pile(40)[0])
    if left_handed:
        table.choose_setting("Left-handed layout")
    for width, height in SIZES + EXTREME_SIZES:
        resize(table, width, height)
        assert faults(table) == [], (width, height)
        card, stock, waste = (table.find(f"#slot-{pile}").bounding_box() for pile in ("t1", *"sw"))
        assert card["width"] >= min(width / 15, height / 13), (width, height)
        assert (stock["x"] < width / 2) == left_handed and stock["y"] > height / 2
        assert stock["y"] == waste["y"] and abs(stock["x"] - waste["x"]) < 1.5 * stock["width"]


def test_zooming_in_enlarges_the_cards(open_game):
    table, widths = open_game("deal=1"), []
    for zoom in (1, 2, 3, 4):
        resize(table, 1280 // zoom, 800 // zoom)
        widths.append(table.find("[data-pile=t1]").bounding_box()["width"] * zoom)
    assert min(widths) >= 0.99 * widths[0] and widths[-1] > 1.2 * widths[0], widths


def test_a_printed_page_shows_the_cards_and_the_whole_of_how_to_play(open_game):
    table = open_game("deal=1", media="print")
    expect(table.find("[data-card=KD]")).to_have_css("print-color-adjust", "exact")
    table.page.emulate_media(media="screen")
    table.menu("How to play")
    table.page.emulate_media(media="print")
    is_cut = "part => part.scrollHeight > part.clientHeight + 1 && part.clientHeight > 0"
    parts = table.find("#help-dialog, #help-dialog > *").all()
    assert not [part for part in parts if part.evaluate(is_cut)]


def test_everything_stays_in_reach_under_a_large_system_font(open_game):
    table = open_game("deal=1", PHONE)
    session = table.page.context.new_cdp_session(table.page)
    table.press("Hint")
    for size, (width, height) in product((21, 32), [(375, 667), (667, 375), (320, 568)]):
        session.send("Page.setFontSizes", {"fontSizes": {"standard": size}})
        table.page.set_viewport_size({"width": width, "height": height})
        expect(table.find("html")).to_have_css("font-size", f"{size}px")
        expect(table.button("Play it")).to_be_in_viewport(ratio=1)
        table.still()
        assert faults(table) == [], (size, width)


def colors(table, card):
    """The red, green and blue of the screen at a card's corner and on its big suit."""
    png = base64.b64encode(table.find(f"[data-card='{card}']").screenshot()).decode()
    return table.page.evaluate(PIXELS, [png, [[0.12, 0.8], [0.5, 0.75]]])


@pytest.mark.parametrize("darkener", ["Dark Reader", "forced dark mode"])
def test_cards_stay_readable_when_the_browser_darkens_pages(open_game, darkener):
    table = open_game("deal=1", PHONE)
    if darkener == "Dark Reader":
        table.page.add_script_tag(path=project.NODE_MODULES / "darkreader" / "darkreader.js")
        table.page.evaluate("DarkReader.enable()")
    else:
        session = table.page.context.new_cdp_session(table.page)
        session.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    table.still()
    (paper, black), (_, red) = colors(table, "AC"), colors(table, "9H")
    assert min(paper) > 200 and max(black) < 60 and red[0] > 150 > red[1]


@pytest.mark.parametrize(
    ("size", "width", "height"), [(13, 568, 320), (26, 320, 568), (40, 740, 360)]
)
def test_a_tight_pile_spreads_out_and_any_card_can_be_dragged_from_it(
    open_game, size, width, height
):
    game, pile = with_long_pile(size)
    table = open_game(game, PHONE | {"viewport": {"width": width, "height": height}})
    if size > 13:  # which needs no spreading, even on the smallest screen
        table.button(f"{size} cards: spread out pile {pile[1]}").tap()
    table.still()
    ranks_showing = table.find(f"[data-pile={pile}]").evaluate_all(
        """cards => cards.filter(card => {
          const box = card.getBoundingClientRect();
          return document.elementFromPoint(box.x + box.width / 2, box.y + box.width * 0.4) === card;
        }).length"""
    )
    assert ranks_showing == size
    table.drag_to(pile, "f8", count=size - 3)
    expect(table.find(".dragged")).to_have_count(size - 3)
    expect(table.find("#veil")).to_be_hidden()
    table.page.mouse.up()
    table.shows(game)


def test_a_hint_gathers_a_pile_that_would_hide_it(open_game):
    game, pile = with_long_pile(40)
    table = open_game(game, PHONE)
    table.find(f"#spread-{pile}").tap()
    expect(table.find("#veil")).to_be_visible()
    table.press("Hint")
    expect(table.find("#veil")).to_be_hidden()
