"""Double taps, unsteady taps and pinches."""

from time import time

import pytest
from playwright.sync_api import expect

from american_toad import Game
from tests.browser.driver import PHONE, Fingers
from tests.games import careless, played, with_long_pile


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@pytest.mark.parametrize("by", ["mouse", "finger"])
def test_the_second_tap_of_a_double_tap_does_nothing_to_what_opened_under_it(open_game, by):
    table = open_game(careless(2), PHONE)
    session = table.page.context.new_cdp_session(table.page)

    def double(name):
        x, y = middle(table.button(name).last)
        if by == "mouse":
            table.page.mouse.dblclick(x, y)
        else:
            start = time()  # so that a slow machine does not part the two
            for step, points in enumerate([[{"x": x, "y": y}], []] * 2):
                kind, moment = "touchStart" if points else "touchEnd", start + step / 20
                event = {"type": kind, "touchPoints": points, "timestamp": moment}
                session.send("Input.dispatchTouchEvent", event)
        table.page.keyboard.press("Shift")  # so that the next is no third tap

    double("Menu")
    expect(table.find("#menu-dialog")).to_be_visible()
    double("Settings")
    expect(table.find("#settings-dialog")).to_be_visible()
    assert table.page.evaluate("Object.keys(localStorage).join()").count("settings") == 0
    table.press("Close")
    table.wait_for("lost")
    double("New game")
    table.wait_for("playing")
    expect(table.find("#moves")).to_have_text("0")
    table.play("draw", "draw", "draw")
    double("Undo")
    expect(table.find("#moves")).to_have_text("1")


@pytest.mark.parametrize("wobble", [(12, 0), (-14, 14), (0, -20)])
def test_a_tap_that_wobbles_is_a_tap(open_game, wobble):
    table = open_game("deal=1", PHONE)
    fingers = Fingers(table.page)
    for (x, y), moves in [
        (table.spot("r"), "r-t2"),
        (table.spot("s"), "r-t2 draw"),
        (middle(table.button("Undo")), "r-t2"),
    ]:
        fingers.slide((x, y), (x + wobble[0], y + wobble[1]), steps=1)
        fingers.send("touchEnd")
        table.shows(played(1, "classic", moves))


def test_a_short_slide_in_a_spread_pile_lifts_nothing(open_game):
    game, pile = with_long_pile(40)
    table = open_game(game, PHONE)
    table.button(f"40 cards: spread out pile {pile[1]}").tap()
    x, y = table.spot(pile, 30)
    Fingers(table.page).slide((x, y), (x + 18, y))
    table.still()
    expect(table.find("#veil")).to_be_visible()
    expect(table.find(".dragged")).to_have_count(0)


def test_a_card_can_be_dragged_before_it_lands(open_game):
    table = open_game(
        played(1, "classic", "r-t2 draw draw draw"), PHONE, reduced_motion="no-preference"
    )
    stock, waste, target = map(table.spot, ("s", "w", "t1"))
    table.find("html").evaluate("html => html.style.setProperty('--glide', '600s')")
    table.page.touchscreen.tap(*stock)
    Fingers(table.page).drag(waste, target)
    table.shows(played(1, "classic", "r-t2 draw draw draw draw w-t1"))


def test_nothing_that_is_tapped_repeatedly_can_zoom(open_game):
    table = open_game("deal=1", PHONE)
    table.menu("Daily deals")
    tapped = table.find("[data-pile], [data-slot], #tools button, [data-repeat], [data-do=month]")
    actions = tapped.evaluate_all("all => all.map((each) => getComputedStyle(each).touchAction)")
    assert len(actions) > 130 and set(actions) == {"none"}


def test_a_pinch_on_the_felt_zooms(open_game):
    table = open_game("deal=1", PHONE)
    fingers, (left, y), (right, _) = Fingers(table.page), table.spot("t4"), table.spot("t5")
    y += 120
    fingers.send("touchStart", (left, y), (right, y))
    for apart in range(10, 120, 10):
        fingers.send("touchMove", (left - apart, y), (right + apart, y))
    fingers.send("touchEnd")
    table.still()
    assert table.page.evaluate("visualViewport.scale") > 1.5
    table.shows(Game(1))
