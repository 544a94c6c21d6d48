"""Statistics, backups, settings and tips."""

import json

from playwright.sync_api import expect

from american_toad import Game
from american_toad.player import backup
from tests.browser.driver import FOLDER, PHONE, Table
from tests.games import about_to_finish, played
from tests.player.fakes import Profile, play, win


def figures(table):
    rows = table.find("#figures tr").all()
    return {row.locator("th").inner_text(): row.locator("td").all_inner_texts() for row in rows}


def restore(table, content):
    with table.page.expect_file_chooser() as chooser:
        table.press("Restore a backup")
    chooser.value.set_files({"name": "b.json", "mimeType": "application/json", "buffer": content})


def test_a_win_counts_even_if_the_tab_closes_during_the_celebration(open_game, host):
    game, last = about_to_finish()
    player = Profile().tab("deal=1")
    play(player, *game.moves)
    table = open_game(reduced_motion="no-preference")
    table.menu("Statistics")
    restore(table, backup.write(player).encode())
    expect(table.find("#stats-said")).to_have_text("Restored 1 result and 1 game.")
    table.press("Recent games")
    table.press("Continue")
    table.play(last)
    table.page.close()
    table = Table(table.page.context.new_page()).open(host.url(f"{FOLDER}#deal=3"))
    table.menu("Statistics")
    shown = figures(table)
    assert [shown[row] for row in ("Won", "Best streak")] == [["1", "1"]] * 2
    assert shown["Played"][0] == "1"
    assert shown["Win rate"] == ["100%", "100%"]
    expect(table.find("#chart")).to_have_accessible_name("Recent results: 1 won unaided")


def test_a_backup_goes_from_one_browser_to_another(open_game, tmp_path):
    table = open_game("deal=1")
    table.play("r-t2")
    table.choose_setting("Pond")
    table.menu("Statistics")
    with table.page.expect_download() as download:
        table.press("Back up to a file")
    text = download.value.path().read_text()

    table = open_game("deal=2")
    table.menu("Statistics")
    said = table.find("#stats-said")
    restore(table, text[:-50].encode())
    expect(said).to_contain_text("cut short")
    restore(table, b" " * (backup.LARGEST + 1))
    expect(said).to_contain_text("at most 20 MB. Nothing was changed.")
    restore(table, json.dumps(json.loads(text), indent=2).replace("\n", "\r\n").encode("utf-16"))
    expect(said).to_have_text("Restored 1 result and 1 game, and your settings.")
    expect(table.find("html")).to_have_attribute("data-felt", "pond")
    assert figures(table)["Played"] == ["1", "\u2013"]
    restore(table, text.encode("utf-8-sig"))
    expect(said).to_have_text("Everything in it is here already.")


def test_a_recent_game_is_replayed_or_played_again(open_game):
    player = Profile().tab("deal=1")
    win(player)
    table = open_game("deal=2")
    table.menu("Statistics")
    restore(table, backup.write(player).encode())
    expect(table.find("#stats-said")).to_contain_text("Restored")
    table.press("Recent games")
    table.press("Replay")
    table.press("Next move")
    table.press("Next move")
    table.shows(played(1, "classic", player.sitting.game.moves[:2]))
    table.click("s")
    expect(table.find("#toast")).to_have_text("Close the replay to play on")
    table.press("Close")
    table.shows(Game(2))
    table.menu("Recent games")
    table.press("Play again")
    table.shows(Game(1))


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
    table.page.get_by_label("Animation").select_option("Fast")
    table.find("[name=theme]").select_option("Dark")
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
          const { start } = OscillatorNode.prototype;
          OscillatorNode.prototype.start = function (when) { notes++; start.call(this, when) };
        }"""
    )
    table.play("draw")
    assert table.page.evaluate("notes") == 0
    table.choose_setting("Quiet sounds")
    table.play("draw")
    assert table.page.evaluate("notes") == 2  # one to try it, and one for the card


def test_tips_block_nothing_and_come_once(open_game):
    table = open_game("deal=1", PHONE)
    tip = table.find("#tip")
    for words in ("The base rank is 3", "a King goes on an Ace", "The reserve"):
        expect(tip).to_contain_text(words)
        table.tap("s")
        table.press("Next")
    expect(tip).to_contain_text("Two passes")
    expect(table.find("[data-slot=s]")).to_contain_class("taught")
    table.press("Got it")
    table.shows(played(1, "classic", "draw draw draw"))
    table.press("New game")
    expect(table.reload().find("#tip")).to_be_hidden()


def test_tips_outlast_a_reload_and_give_way_to_a_hint(open_game):
    table = open_game("deal=1")
    table.play("draw")
    table.shows(played(1, "classic", "draw"))
    expect(table.reload().find("#tip")).to_be_visible()
    slot = table.find("[data-slot=f2]")
    expect(slot).not_to_have_css("box-shadow", "none")
    table.press("Hint")
    expect(slot).to_have_css("box-shadow", "none")


def test_the_clock_waits_for_a_replay_and_escape_closes_it(open_game):
    saved_clock = """() => {
      dispatchEvent(new Event("pagehide"));  // which saves
      return JSON.parse(sessionStorage.getItem(`${toad.keyPrefix}seat:`)).clock;
    }"""
    table = open_game("deal=1")
    table.play("draw")
    table.menu("Review")
    expect(table.find("#replay")).to_be_visible()
    stopped = table.page.evaluate(saved_clock)
    table.press("Previous move")
    assert table.page.evaluate(saved_clock) == stopped
    table.page.keyboard.press("Escape")
    expect(table.find("#replay")).to_be_hidden()
    table.play("draw")
    assert table.page.evaluate(saved_clock) > stopped


def test_a_win_on_retry_says_so(open_game):
    game, last = about_to_finish()
    player = Profile(start=1000).tab("deal=1")
    play(player, "draw")
    player.restart()
    play(player, *game.moves)
    table = open_game("deal=2")
    table.menu("Statistics")
    restore(table, backup.write(player).encode())
    expect(table.find("#stats-said")).to_contain_text("Restored")
    table.press("Close")
    table.follow(game)
    table.shows(game)
    table.play(last)
    expect(table.find("#won-text")).to_contain_text("on retry")
