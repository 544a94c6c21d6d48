"""Recent games, the calendar, settings and the guide."""

from datetime import date, datetime

from playwright.sync_api import expect

from american_toad import Game, Rules
from american_toad.solver import daily_deal
from tests.browser.driver import FOLDER, PHONE, Table
from tests.games import played


def test_a_recent_game_is_replayed_or_played_again(open_game):
    table = open_game("deal=1")
    table.play("r-t2", "draw", "draw")
    table.follow("deal=2")
    table.menu("Recent games")
    table.press("Replay")
    expect(table.find("#strip")).to_be_focused()
    table.press("Next move")
    table.page.keyboard.press("r")
    table.shows(played(1, "classic", "r-t2 draw"))
    table.click("s")
    expect(table.message("toast")).to_have_text("Close the replay to play on")
    table.page.keyboard.press("Escape")
    table.shows(Game(2))
    table.menu("Recent games")
    table.press("Play again")
    table.shows(Game(1))


def test_the_daily_deal_follows_the_local_date_and_past_days_are_open(host, profile):
    page = profile(timezone_id="Pacific/Auckland").new_page()
    page.clock.set_system_time(datetime.fromisoformat("2027-03-09T20:00Z"))
    table = Table(page).open(host.url(FOLDER))
    table.menu("Today")
    expect(table.button("11 March")).to_be_disabled()
    table.find("#todays-deal").click()
    table.shows(Game(daily_deal(date(2027, 3, 10), Rules())))
    table.play("draw")
    table.menu("Today")
    expect(table.button("10 March, unfinished")).to_be_visible()
    table.find("#new-rules").click()
    table.page.get_by_label("Alternating Build down").check()
    table.find("#show-calendar").click()
    table.press("Previous month")
    table.press("14 February")
    rules = Rules.parse("alternating")
    table.shows(Game(daily_deal(date(2027, 2, 14), rules), rules))


def test_settings_take_effect_and_are_remembered(open_game):
    table = open_game("deal=1", reduced_motion="no-preference")
    look = """() => [
      [document.documentElement, "backgroundColor"],
      [document.querySelector("[data-card=KD]"), "backgroundImage"],
      [document.querySelector("[data-pile=s]"), "backgroundColor"],
      [document.querySelector("[data-pile=s]"), "transitionDuration"],
      [document.getElementById("time-box"), "display"],
      [document.getElementById("menu-dialog"), "color"],
    ].map(([element, property]) => getComputedStyle(element)[property])"""
    before = table.page.evaluate(look)
    table.menu("Settings")
    for label in ("Clay", "Four-color deck", "Lake", "Hide the clock"):
        table.page.get_by_label(label).check()
    table.page.get_by_label("Fast").check()
    table.page.get_by_label("Dark").check()
    after = table.page.evaluate(look)
    assert all(old != new for old, new in zip(before, after, strict=True))
    assert table.reload().page.evaluate(look) == after
    table.menu("Settings")
    expect(table.page.get_by_label("Lake")).to_be_checked()


def test_sounds_are_off_until_chosen(open_game):
    table = open_game("deal=1")
    table.page.evaluate(
        """() => {
          window.notes = 0;
          const source = AudioBufferSourceNode.prototype, { start } = source;
          source.start = function (when) {
            notes++;
            window.audio = this.context;
            start.call(this, when);
          };
        }"""
    )
    table.play("draw")
    assert table.page.evaluate("notes") == 0
    table.choose_setting("Sound")
    table.play("draw")
    assert table.page.evaluate("notes") == 2  # one to try it, and one for the card
    table.page.wait_for_function("audio.state === 'suspended'")
    table.play("draw")
    table.page.wait_for_function("audio.state === 'running'")
    table.choose_setting("Sound")
    table.page.wait_for_function("audio.state === 'suspended'")


def test_the_guide_rings_each_card_and_leads_to_the_lessons(open_game):
    table = open_game("", PHONE)
    expect(table.message("guide")).to_contain_text("Move all 104 cards")
    for pile, count in [("t3", 1), ("t1", 1), ("r", 1), ("t4", 2), ("s", 1), ("w", 1)]:
        expect(table.find(".taught")).to_have_attribute("data-pile", pile)
        table.tap(pile, count)
    table.press("Lessons")
    expect(table.message("task")).to_contain_text("Choose between twins")
    expect(table.find("#under-s [data-face]")).to_have_count(11)
    table.tap("t3")
    expect(table.find("#won")).to_contain_text("play the one that frees a card")
    table.press("Back to my game")
    expect(table.reload().find("#moves")).to_have_text("6")
    expect(table.message("guide")).to_be_hidden()


def test_a_dialog_keeps_to_the_safe_area_and_reopens_at_its_top(open_game):
    table = open_game("deal=1", PHONE)
    insets = {"insets": {"top": 50, "bottom": 30, "left": 40}}
    table.page.context.new_cdp_session(table.page).send(
        "Emulation.setSafeAreaInsetsOverride", insets
    )
    table.menu("Settings")
    box = table.find("#settings-dialog").bounding_box()
    assert box["x"] >= 40 and box["y"] >= 50 and box["y"] + box["height"] <= 740 - 30
    table.button("Restore a backup").scroll_into_view_if_needed()
    expect(table.find("[name=language]")).not_to_be_in_viewport()
    table.press("Close")
    table.menu("Settings")
    expect(table.find("[name=language]")).to_be_in_viewport()
    table.press("Close")
    table.menu("How to play")
    expect(table.button("Keys")).to_have_count(0)
