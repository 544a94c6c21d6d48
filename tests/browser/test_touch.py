"""Double taps, unsteady taps and pinches."""

import time

import pytest
from playwright.sync_api import expect

from american_toad import Game
from tests.browser.driver import DELIBERATE, PHONE, Fingers
from tests.games import careless, goes_up, on_the_way_to_a_win, played, with_long_pile


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@pytest.mark.parametrize("by", ["mouse", "finger"])
def test_the_second_tap_of_a_double_tap_does_nothing_to_what_opened_under_it(open_game, by):
    table = open_game(careless(2), PHONE)
    fingers = Fingers(table.page)

    def double(name):
        x, y = middle(table.button(name).last)
        if by == "mouse":
            table.page.mouse.dblclick(x, y)
        else:
            fingers.taps((x, y), 2, apart=0.1)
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
    table.page.evaluate("void (setTimeout = () => 0)")  # or a slow machine makes it a long press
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
    table.menu("Today")
    table.find("#show-calendar").tap()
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


def test_a_double_tap_plays_one_card_and_deliberate_taps_all_count(open_game):
    def two_in_a_row(position):
        first = next(position.moves_from("w"), None)
        return first and next(position.after(first).moves_from("w"), None)

    game = on_the_way_to_a_win(1, "classic", two_in_a_row)
    table = open_game(game, PHONE)
    spot, fingers, moves = table.spot("w"), Fingers(table.page), table.find("#moves")
    table.page.mouse.dblclick(*spot)
    expect(moves).to_have_text(str(game.move_count + 1))
    for apart, played_cards in [(0.13, 1), (0.25, 2)]:
        table.page.keyboard.press("u")
        table.shows(game)
        time.sleep(DELIBERATE)
        fingers.taps(spot, 2, apart)
        expect(moves).to_have_text(str(game.move_count + played_cards))


def test_quick_taps_on_the_stock_all_draw_and_stop_short_of_the_redeal(open_game):
    table = open_game(played(1, "classic", ["draw"] * 70), PHONE)
    fingers = Fingers(table.page)
    fingers.taps(table.spot("s"), 9, apart=0.13)
    table.shows(played(1, "classic", ["draw"] * 75))
    fingers.taps(table.spot("s"), 1, apart=0)
    table.shows(played(1, "classic", ["draw"] * 75 + ["redeal"]))


def test_a_double_tap_on_collect_or_a_switch_acts_once(open_game):
    table = open_game(on_the_way_to_a_win(1, "classic", goes_up), PHONE)
    fingers = Fingers(table.page)
    fingers.taps(middle(table.button("Collect")), 2, apart=0.13)
    expect(table.button("Redo")).to_be_disabled()
    expect(table.message("toast")).to_have_count(0)
    table.page.keyboard.press("Shift")
    table.menu("Settings")
    table.page.keyboard.press("Shift")
    switch = table.page.get_by_label("Four-color deck")
    fingers.taps(middle(switch), 2, apart=0.13)
    expect(switch).to_be_checked()


def test_a_wobble_works_on_a_swatch_and_on_a_heading_that_folds(open_game):
    table = open_game("deal=1", PHONE)
    fingers = Fingers(table.page)
    for dialog, control, done in [
        ("Settings", "[data-felt=pond]", "html[data-felt=pond]"),
        ("Today", "#new-rules", "#new-game details[open]"),
    ]:
        table.menu(dialog)
        table.page.keyboard.press("Shift")
        x, y = middle(table.find(control))
        fingers.slide((x, y), (x + 20, y), steps=1)
        fingers.send("touchEnd")
        expect(table.find(done)).to_be_attached()
        table.page.keyboard.press("Escape")


def test_a_second_finger_cancels_a_tap(open_game):
    table = open_game("deal=1", PHONE)
    fingers, (x, y) = Fingers(table.page), table.spot("r")
    fingers.send("touchStart", (x, y))
    fingers.send("touchStart", (x, y), (x + 60, y))
    fingers.send("touchMove", (x - 10, y), (x + 70, y))
    fingers.send("touchEnd")
    table.page.keyboard.press("d")
    table.shows(played(1, "classic", "draw"))


def test_a_hand_on_the_felt_does_not_cancel_a_pen(open_game):
    table = open_game("deal=1", PHONE)
    session, fingers = table.page.context.new_cdp_session(table.page), Fingers(table.page)

    def pen(kind, spot):
        event = {"type": kind, "x": spot[0], "y": spot[1], "button": "left", "pointerType": "pen"}
        session.send("Input.dispatchMouseEvent", event)

    start, end, (x, y) = map(table.spot, ("r", "t2", "t7"))
    pen("mousePressed", start)
    pen("mouseMoved", end)
    fingers.send("touchStart", (x, y + 120))
    pen("mouseReleased", end)
    fingers.send("touchEnd")
    table.shows(played(1, "classic", "r-t2"))


def test_cards_stay_on_their_places_if_a_translator_turns_the_page_round(open_game):
    table = open_game("deal=1", PHONE)
    table.find("html").evaluate("html => (html.dir = 'rtl')")
    table.still()
    for pile in ("t1", "t8", "f1"):
        card, slot = (
            table.find(f"[data-{kind}={pile}]").bounding_box() for kind in ("pile", "slot")
        )
        assert card == pytest.approx(slot, abs=1)
