import pytest
from playwright.sync_api import expect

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
  const fixed = boxes("[data-slot], #hand div > span, #pass, #tools button, #which, #status dl");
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
    table.carry(pile, "f8", count=size - 3)
    expect(table.find(".dragged")).to_have_count(size - 3)
    expect(table.find("#veil")).to_be_hidden()
    table.page.mouse.up()
    table.shows(game)
