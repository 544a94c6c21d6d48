import base64
from itertools import product

import pytest
from playwright.sync_api import expect

from bundler import project
from tests.browser.driver import PHONE
from tests.games import with_long_pile

SIZES = [
    (300, 480),
    (320, 568),
    (568, 320),
    (360, 740),
    (740, 360),
    (640, 400),  # a laptop at 200% zoom
    (600, 560),
    (768, 1024),
    (1024, 768),
    (1280, 800),
    (2560, 1440),
    (1440, 2560),
]
FAULTS = """() => {
  const boxes = (selector) => [...document.querySelectorAll(selector)]
    .filter((element) => element.checkVisibility())
    .map((element) => [element.outerHTML.slice(0, 60), element.getBoundingClientRect()]);
  const fixed = boxes("[data-slot], #hand div > span, #pass, nav button, #which, #status dl");
  const outside = [...fixed, ...boxes("[data-pile], #spreaders button")].filter(([, box]) =>
    box.left < -0.5 || box.top < -0.5
    || box.right > innerWidth + 0.5 || box.bottom > innerHeight + 0.5);
  const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.5
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.5;
  const clashing = fixed.filter(([, a]) => fixed.some(([, b]) => a !== b && meet(a, b)));
  const { scrollWidth, scrollHeight } = document.documentElement;
  const scrolls = scrollWidth > innerWidth || scrollHeight > innerHeight;
  return [...outside, ...clashing].map(([name]) => name).concat(scrolls ? "scrolls" : []);
}"""
PIXELS = """async ([png, points]) => {
  const picture = await createImageBitmap(await (await fetch(`data:;base64,${png}`)).blob());
  const canvas = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
  canvas.drawImage(picture, 0, 0);
  return points.map(([x, y]) =>
    [...canvas.getImageData(x * picture.width, y * picture.height, 1, 1).data].slice(0, 3));
}"""


@pytest.mark.parametrize("left_handed", [False, True])
def test_the_table_fits_every_screen_and_uses_the_room(open_game, left_handed):
    table = open_game(with_long_pile(40)[0])
    if left_handed:
        table.choose_setting("Left-handed layout")
    for width, height in SIZES:
        table.page.set_viewport_size({"width": width, "height": height})
        table.still()
        table.still()  # the first frame only measures
        assert table.page.evaluate(FAULTS) == [], (width, height)
        card = table.find("[data-pile=t1]").first.bounding_box()
        assert card["width"] >= min(width / 15, height / 8), (width, height)
        assert (table.spot("s")[0] < width / 2) == left_handed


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
        assert table.page.evaluate(FAULTS) == [], (size, width)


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
    table.press("Skip")  # the offer of the guide takes room from the piles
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
