from urllib.parse import quote

from playwright.sync_api import expect

from american_toad import Game
from tests.browser.driver import Table
from tests.games import about_to_finish, played

STORED = "() => Object.values(localStorage)"


def another_tab(table, url):
    return Table(table.page.context.new_page()).open(url)


def test_a_reload_and_a_killed_tab_resume_with_history(open_game):
    table = open_game("deal=1&moves=draw")
    table.play("r-t2", "draw", "draw")
    table.press("Undo")
    table.reload().shows(played(1, "classic", "draw r-t2 draw"))
    table.press("Undo")
    table.still()
    table.page.close()
    table = another_tab(table, table.url())
    table.shows(played(1, "classic", "draw r-t2"))
    table.press("Redo")
    table.press("Redo")
    table.shows(played(1, "classic", "draw r-t2 draw draw"))


def test_a_link_or_a_new_game_leaves_a_way_back(open_game):
    table = open_game("deal=1")
    table.play("r-t2")
    table.follow("deal=2&rules=alternating")
    table.shows(Game(2, "alternating"))
    table.press("Go back")
    table.shows(played(1, "classic", "r-t2"))
    table.menu("New game")
    deal = table.find("#deal").inner_text()
    assert deal != "Deal 1"
    expect(table.reload().find("#deal")).to_have_text(deal)
    table.menu("Recent games")
    table.press("Continue")
    table.shows(played(1, "classic", "r-t2"))


def test_mangled_links_open_and_bad_ones_say_why_as_text(open_game):
    table = open_game(quote("DEAL=1&MOVES=R-T2.DRAW") + ".")
    game = played(1, "classic", "r-t2 draw")
    table.shows(game)
    for fragment, message in [
        ("deal=2&moves=draw.w-t", 'Move 2: the link is cut short at "w-t"'),
        ("deal=2&moves=<img src=x>.draw", 'Move 1: "<img src=x>" is not a move'),
        ("deal=2&moves=" + "draw." * 20_001, "at most 20,000 moves"),
    ]:
        table.follow(fragment)
        expect(table.message("alert")).to_contain_text(message)
        table.press("OK")
        table.shows(game)
    expect(table.message("alert")).to_have_count(0)


def test_share_copies_the_deal_or_the_position(open_game):
    table = open_game("deal=1")
    table.play("r-t2")
    table.menu("Share")
    start = table.url("index.html#deal=1&rules=classic")
    for what, link in [("deal", start), ("position", f"{start}&moves=r-t2")]:
        table.press(f"Copy the link to this {what}")
        expect(table.find("#share-said")).to_have_text(f"Copied the {what} link.")
        assert table.page.evaluate("navigator.clipboard.readText()") == link


def test_unreadable_data_is_quarantined_and_reported(open_game):
    table = open_game("deal=1")
    table.play("draw")
    table.page.goto(table.url("notices.txt"))
    keys = table.page.evaluate(
        """Object.keys(localStorage).map((key, i) => [key, localStorage[key] = `{spoilt ${i}`])
          .flatMap(([key, text]) => (key.includes(":cache:") ? [] : text))"""
    )
    table = another_tab(table, table.url())
    expect(table.message("alert")).to_contain_text("kept aside")
    table.play("draw")
    assert set(keys) <= set(table.page.evaluate(STORED))


def test_with_storage_full_it_plays_on_and_says_so_once(open_game):
    table = open_game("deal=1")
    table.page.evaluate(
        """() => {
          for (const key in localStorage) if (key.includes(":cache:")) delete localStorage[key];
          for (let size = 1 << 22, key = 0; size; ) {
            try { localStorage[key++] = "x".repeat(size) } catch { size >>= 1 }
          }
        }"""
    )
    table.play("draw")
    expect(table.message("alert")).to_contain_text("will not be remembered")
    table.press("OK")
    table.play("draw", "r-t2")
    table.shows(played(1, "classic", "draw draw r-t2"))
    expect(table.message("alert")).to_have_count(0)


def test_over_a_win_the_way_back_is_on_the_win_card(open_game):
    game, last = about_to_finish()
    game.play(last)
    table = open_game("deal=2")
    table.play("draw")
    table.follow(game)
    table.wait_for("won")
    expect(table.button("Go back")).to_have_count(0)
    table.press("Back to my game")
    table.shows(played(2, "classic", "draw"))


def test_copy_and_share_ask_the_browser_during_the_click(open_game):
    game, last = about_to_finish()
    table = open_game(game)
    table.page.add_init_script("""{
      window.during = [];
      const note = async () => during.push(window.event?.type);
      navigator.clipboard.writeText = navigator.share = note;
    }""")
    table.reload().menu("Share")
    table.press("Copy the link to this deal")
    expect(table.find("#share-said")).to_have_text("Copied the deal link.")
    table.press("Close")
    table.play(last)
    table.press("Share")
    table.press("Copy")
    assert table.page.evaluate("during") == ["click"] * 3
