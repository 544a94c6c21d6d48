"""Statistics and backups."""

import json

from playwright.sync_api import expect

from american_toad.player import backup
from tests.browser.driver import FOLDER, Table
from tests.games import about_to_finish
from tests.player.fakes import Profile, play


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
    expect(said).to_contain_text("over 20 MB")
    restore(table, json.dumps(json.loads(text), indent=2).replace("\n", "\r\n").encode("utf-16"))
    expect(said).to_have_text("Restored 1 result and 1 game, and your settings.")
    expect(table.find("html")).to_have_attribute("data-felt", "pond")
    assert figures(table)["Played"] == ["1", "\u2013"]
    restore(table, text.encode("utf-8-sig"))
    expect(said).to_have_text("Everything in it is here already.")
