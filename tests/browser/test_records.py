"""Statistics and backups."""

import json
from datetime import datetime

import pytest
from playwright.sync_api import expect

from american_toad.player import backup
from tests.browser.driver import FOLDER, Table
from tests.games import about_to_finish
from tests.player.fakes import Profile, file_of, play
from tests.player.test_migration import stored

SAFARI = "Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.0 Safari/604.1"
FIREFOX = "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0"
COUNT_PERSIST = (
    "window.asked = 0; navigator.storage.persist = async () => { throw new TypeError(++asked) }"
)
NO_CACHES = """Object.keys(localStorage).filter((key) => key.includes(":cache:"))
  .forEach((key) => localStorage.removeItem(key))"""
FILL = """() => {
  for (let size = 1 << 22; size; ) {
    try { localStorage[localStorage.length] = "x".repeat(size) } catch { size >>= 1 }
  }
}"""


def figures(table):
    table.menu("Statistics")
    table.find("#stats-dialog summary").click()
    rows = table.find("#figures tr").all()
    return {row.locator("th").inner_text(): row.locator("td").all_inner_texts() for row in rows}


def restore(table, content):
    with table.page.expect_file_chooser() as chooser:
        table.press("Restore a backup")
    chooser.value.set_files({"name": "b.json", "mimeType": "application/json", "buffer": content})


def test_a_win_counts_even_if_the_tab_closes_during_the_celebration(open_game):
    game, last = about_to_finish()
    player = Profile().tab("deal=1")
    play(player, *game.moves)
    table = open_game(reduced_motion="no-preference")
    table.menu("Settings")
    restore(table, backup.write(player).encode())
    expect(table.find("#settings-said")).to_have_text("Restored 1 result and 1 game.")
    table.press("Close")
    table.play(last)
    table.page.close()
    table = Table(table.page.context.new_page()).open(table.url("#deal=3"))
    shown = figures(table)
    expect(table.find("#headlines div").first).to_have_text("Deals won1")
    assert [shown[row] for row in ("Won", "Most wins in a row")] == [["1", "1"]] * 2
    assert shown["Played"][0] == "1"
    assert shown["Win rate"] == ["100%", "100%"]
    expect(table.find("#chart")).to_have_accessible_name("Recent results: Won unaided: 1")


def test_what_the_second_release_stored_is_shown_whole_in_its_language(host, profile):
    table = Table(profile(timezone_id="UTC").new_page())
    table.page.clock.set_system_time(datetime.fromisoformat("2027-03-10T15:00Z"))
    table.page.goto(host.url(f"{FOLDER}notices.txt"))
    items = {f"american-toad:{FOLDER}:{key}": text for key, text in stored("613a723").items()}
    table.page.evaluate("items => Object.assign(localStorage, items)", items)
    table.open(host.url(FOLDER))
    for _ in range(2):
        expect(table.find("#deal")).to_have_text("Spiel 202703100")
        table.press("Menü")
        table.press("Statistik")
        expect(table.find("#figures tr").first.locator("td").first).to_have_text("1")
        table.page.keyboard.press("Escape")
        table.find("#which").click()
        expect(table.find("#calendar .counted")).to_have_text(["8", "9★★★"])
        table.reload()


def test_a_backup_goes_from_one_browser_to_another(open_game, tmp_path):
    table = open_game("deal=1")
    table.play("r-t2")
    table.choose_setting("Pond")
    table.menu("Settings")
    with table.page.expect_download() as download:
        table.press("Back up to a file")
    text = download.value.path().read_text()
    expect(table.find("#last-backup")).to_contain_text("Last backup: ")

    table = open_game("deal=2")
    table.menu("Settings")
    said = table.find("#settings-said")
    restore(table, text[:-50].encode())
    expect(said).to_contain_text("damaged at line 1")
    restore(table, b"[" * 30_000)
    expect(said).to_contain_text("nested 30,000 deep")
    large = tmp_path / "large.json"  # by its path, since a buffer takes long to hand over
    large.write_bytes(b" " * (backup.LARGEST + 1))
    table.find("#backup-file").set_input_files(large)
    expect(said).to_contain_text("over 20 MB")
    restore(table, json.dumps(json.loads(text), indent=2).replace("\n", "\r\n").encode("utf-16"))
    expect(said).to_have_text("Restored 1 result and 1 game, and your settings.")
    expect(table.find("html")).to_have_attribute("data-felt", "pond")
    expect(table.page.get_by_label("Pond")).to_be_checked()
    expect(table.find("#deal")).to_have_text("Deal 1")
    restore(table, text.encode("utf-8-sig"))
    expect(said).to_have_text("Everything in it is here already.")
    table.press("Close")
    assert figures(table)["Played"] == ["0", "\u2013"]  # as it was, with that game undecided


def test_full_storage_refuses_a_restore_and_can_be_freed(open_game):
    table = open_game("deal=1")
    said = table.find("#settings-said")
    table.menu("Settings")
    restore(table, file_of(Profile().stock(games=range(2, 203), at=1000).tab()))
    expect(table.find("#backup-task")).to_be_focused()
    expect(table.find("#backup-task")).to_contain_text(
        "1 older game in the backup will be left out"
    )
    table.press("Restore anyway")
    expect(said).to_contain_text("Restored 0 results and 200 games.")
    table.page.evaluate(NO_CACHES)  # which would give way
    table.page.evaluate(FILL)
    stored = table.page.evaluate("({...localStorage})")
    restore(table, file_of(Profile().stock(results=[5]).tab()))
    expect(said).to_contain_text("does not fit")
    assert table.page.evaluate("({...localStorage})") == stored
    table.press("Close")
    table.play("draw")
    table.menu("Settings")
    expect(table.find("#unsaved")).to_be_visible()
    table.press("Free up storage")
    with table.page.expect_download():
        table.press("Back up first")
    table.press("Remove 190 old games, but not their results")
    expect(table.find("#unsaved")).to_be_hidden()
    expect(table.button("Back up to a file")).to_be_focused()
    assert f"{FOLDER}:outcome:classic:deal:202:" in table.page.evaluate(
        "Object.keys(localStorage) + ''"
    )


@pytest.mark.parametrize(("agent", "times"), [(SAFARI, 1), (FIREFOX, 0)], ids=["safari", "firefox"])
def test_safari_is_asked_to_keep_storage_and_warned_of(profile, host, agent, times):
    page = profile(user_agent=agent).new_page()
    page.add_init_script(COUNT_PERSIST)
    table = Table(page).open(host.url(FOLDER))
    table.play("draw")
    table.menu("New game")
    expect(table.find("#moves")).to_have_text("0")
    assert page.evaluate("asked") == times
    expect(table.message("alert").filter(has_text="seven days")).to_have_count(times)


def test_safari_is_said_to_forget_what_an_embed_on_another_site_stores(profile, host):
    frame = f'<iframe src="{host.url(FOLDER)}" width="900" height="700"></iframe>'
    host.files["/post.html"] = frame.encode()
    page = profile(user_agent=SAFARI).new_page()
    page.goto(host.url("/post.html", "localhost"))
    table = Table(page, page.frames[1]).ready()
    table.menu("Settings")
    expect(table.find("#storage-risk")).to_contain_text("the game's own tab")
