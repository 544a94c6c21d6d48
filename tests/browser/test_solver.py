"""The solver's worker, and the panels that show its answers."""

import threading

import pytest
from playwright.sync_api import expect

from american_toad import Card, puzzle, solve
from tests.browser.driver import FOLDER, PHONE, Table, shown
from tests.games import about_to_finish, doomed, played, thrown_away
from tests.marks import slow


def test_a_hint_is_shown_and_played_and_the_worker_starts_only_when_needed(open_game):
    table = open_game("deal=1")
    table.play("draw")
    assert table.solver_workers() == []
    table.press("Hint")
    expect(table.message("advice")).to_contain_text("Put the King of diamonds on the Ace")
    expect(table.find("#arrow-line")).to_be_visible()
    expect(table.find(".pointed")).to_have_count(2)
    assert len(table.solver_workers()) == 1
    table.press("Play it")
    expect(table.find("#moves")).to_have_text("2")
    expect(table.find("#verdict")).to_be_hidden()
    table.choose_setting("Show whether I can still win")
    expect(table.find("#verdict")).to_have_text("Yes")
    table.follow(doomed(stock_gone=False))
    expect(table.find("#verdict")).to_have_text("No")
    table.menu("Today")
    table.page.get_by_label("Hard").check()
    table.press("New game")
    expect(table.find("#rules")).to_have_text("Classic · Hard")


@pytest.mark.parametrize("mishap", ["is missing", *slow("stalls", "ends")])
def test_the_page_answers_when_the_worker_fails(first_visit, host, mishap):
    if mishap == "stalls":
        host.gate["solver-worker.js"] = threading.Event()
    elif mishap == "is missing":
        host.broken.add("solver-worker.js")
    table = first_visit("deal=1", service_workers="block")
    if mishap == "ends":
        with table.page.expect_worker(lambda worker: "/solver-worker.js" in worker.url) as worker:
            table.press("Hint")
        table.press("Play it")
        worker.value.evaluate("setTimeout(close)")
    table.menu("Can I still win?")
    expect(table.message("advice")).to_contain_text("Yes.")


def test_review_and_show_me(open_game):
    table = open_game(thrown_away())
    table.menu("Review")
    expect(table.message("replay")).to_contain_text("lost the game")
    expect(table.find(".losing")).to_have_attribute("data-pile", "s")
    table.press("Show why")
    table.press("Skip")
    expect(table.message("refutation")).to_contain_text("is stuck under it")
    expect(table.find("#underneath .marked").last).to_be_in_viewport(ratio=0.4)
    table.press("Back to the review")
    table.press("Next move")
    expect(table.message("replay")).to_contain_text("lost")
    table.press("Where it went wrong")
    table.press("Try again")
    expect(table.find("[data-do=follow]")).to_be_visible()
    table.menu("Show me")
    expect(table.find("[data-do=demo-pause]")).to_be_focused()
    table.press("Pause")
    count = int(table.find("#moves").inner_text())
    table.press("Step")
    expect(table.find("#moves")).to_have_text(str(count + 1))
    table.press("Resume")
    table.page.mouse.move(*table.spot("s"))
    table.page.mouse.down()  # a card that is pressed must stay where it is
    expect(table.find("[data-do=demo-pause]")).to_have_text("Resume")
    table.page.mouse.move(0, 0)
    table.page.mouse.up()
    table.press("Take over")
    expect(table.message("demo")).to_be_hidden()


def test_a_puzzle_is_opened_solved_shared_and_left(open_game):
    table = open_game("deal=1", PHONE)
    table.tap("s")
    table.find("#which").tap()
    table.find("#todays-puzzle").tap()
    expect(table.message("task")).to_be_visible()
    table.menu("Puzzles")
    table.find("#puzzle-list summary").first.tap()
    table.press("Puzzle 1")
    game = puzzle(1)
    assert table.reload().piles() == shown(game.position)
    underneath = [*game.position.stock, *game.position.waste]
    expect(table.find("#underneath [data-face]")).to_have_count(len(underneath))
    table.press("Hint")
    expect(table.find(".marked")).to_have_count(1)
    for move in solve(game.position, nodes=50_000).moves:
        if table.state == "playing":
            table.play(move)
    expect(table.find("#won")).to_contain_text("With the start of a move given")
    table.press("Copy")
    expect(table.message("toast")).to_have_text("Copied your result.")
    shared = table.page.evaluate("navigator.clipboard.readText()")
    assert shared.startswith("American Toad · Puzzle 1") and shared.endswith(
        "#puzzle=1&rules=classic"
    )
    table.press("Back to my game")
    table.shows(played(1, "classic", "draw"))


SHARE_SHEET = """navigator.share = async (data) => {
  if (window.refusal) throw new DOMException("", refusal);
  window.shared = data.text;
}"""


def test_with_a_share_sheet_copy_and_share_each_take_one_press(warm_page, returning):
    page = warm_page()
    page.add_init_script(SHARE_SHEET)
    table = Table(page).open(returning.url(f"{FOLDER}#puzzle=1002"))
    table.play("t2-t4")
    table.press("Share")
    page.wait_for_function("window.shared?.includes('Solved!')")
    table.press("Copy")
    expect(table.message("toast")).to_have_text("Copied your result.")
    assert page.evaluate("navigator.clipboard.readText()") == page.evaluate("shared")
    page.evaluate("refusal = 'NotAllowedError'; navigator.clipboard.writeText('')")
    table.press("Share")
    page.wait_for_function("navigator.clipboard.readText().then((text) => text === shared)")


def test_after_a_win_a_replay_has_every_card_in_its_order_again(open_game):
    game, last = about_to_finish()
    table = open_game(game)
    table.play(last)
    table.has_won()
    table.press("Review")
    expect(table.find("#bands i").first).to_be_attached()
    table.find("#strip").press("End")
    expect(table.find("[data-pile^=f]")).to_have_count(104)
    base = game.position.base
    for cards in table.piles().values():
        assert [(Card.parse(card).rank - base) % 13 for card in cards] == list(range(13))
