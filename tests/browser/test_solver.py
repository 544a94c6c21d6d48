import threading
from datetime import date, datetime

from playwright.sync_api import expect

from american_toad import Game, Rules, solve
from american_toad.solver import Grade, daily_deal, grading, reviewing, safe_move
from american_toad.tasks import run
from tests.browser.driver import FOLDER, Table
from tests.games import careless, on_the_way_to_a_win, played


def doomed(stock_gone=True):
    """A game that the solver proves lost, although the engine sees moves left in it."""
    for deal in range(1, 200):
        game = careless(deal, overlooked=0.4)
        while game.position.stock_move is None:
            game.undo()
        if stock_gone:
            game.redo()
        if game.status == "playing" and solve(game.position, nodes=2000).verdict == "lost":
            return game
    raise AssertionError


def follow_hints(table):
    while table.state == "playing":
        table.page.keyboard.press("h")
        expect(table.find("#advice-play")).to_be_visible()
        expect(table.find("#advice-title")).to_be_empty()  # it is no guess
        table.find("#advice-play").press("Enter")


def test_following_hints_wins_and_the_worker_starts_only_when_needed(open_game):
    table = open_game("deal=24&rules=alternating")
    table.play("draw")
    assert table.page.workers == []
    table.press("Hint")
    expect(table.find("#arrow")).to_be_visible()
    expect(table.find(".pointed").first).to_be_visible()
    assert len(table.page.workers) == 1
    follow_hints(table)
    assert table.state == "won"
    table.press("Statistics")
    expect(table.find("#figures tr").nth(1).locator("td")).to_have_text(["1", "0"])


def test_a_hint_without_a_proof_is_a_guess_and_the_verdict_is_no(open_game):
    table = open_game(doomed(stock_gone=False))
    table.press("Hint")
    expect(table.find("#advice")).to_contain_text("A guess")
    table.menu("Can I still win?")
    expect(table.find("#advice")).to_contain_text("No. This game can no longer be won.")


def test_a_question_can_be_cancelled_and_a_stale_answer_is_dropped(open_game, host):
    host.gate["worker.js"] = started = threading.Event()
    table = open_game("deal=1", service_workers="block")
    table.press("Hint")
    table.press("Cancel")
    expect(table.find("#busy")).to_be_hidden()
    table.press("Hint")
    table.play("draw")  # the table is not frozen
    started.set()
    table.menu("Can I still win?")
    expect(table.find("#advice")).to_contain_text("Yes.")
    expect(table.find("#speech")).not_to_contain_text("Hint:")


def test_without_a_worker_the_solver_runs_on_the_page(open_game, host):
    host.broken.add("worker.js")
    table = open_game("deal=1")
    table.menu("Can I still win?")
    expect(table.find("#advice")).to_contain_text("Yes.")


def test_the_live_verdict_is_off_until_chosen(open_game):
    table = open_game("deal=1")
    expect(table.find("#verdict")).to_be_hidden()
    table.choose_setting("Show whether I can still win")
    expect(table.find("#verdict")).to_have_text("Yes")
    table.follow(doomed(stock_gone=False))
    expect(table.find("#verdict")).to_have_text("No")


def test_the_solver_announces_a_dead_end_that_the_engine_misses(open_game):
    table = open_game(doomed())
    table.wait_for("lost")
    expect(table.find("#lost")).to_contain_text("it cannot be won")


def test_review_finds_the_move_that_threw_it_away_and_goes_back(open_game):
    for deal in range(2, 60):
        game = on_the_way_to_a_win(
            deal, "classic", lambda at: at.home > 70 or (at.redealt and len(at.stock) < 25)
        )
        while game.position.stock_move:
            game.play(game.position.stock_move)
        if solve(game.position, nodes=500).verdict == "lost":
            break
    review = run(reviewing(game))
    assert review.blunder is not None
    table = open_game(game)
    table.menu("Review")
    expect(table.find("#replay-text")).to_contain_text(f"Move {review.blunder + 1} threw it away")
    expect(table.find("#replay-text")).to_contain_text("could have been won by")
    table.press("Next move")
    expect(table.find("#replay-step")).to_contain_text("lost")
    table.press("Back to last winnable")
    game.seek(review.blunder)
    table.shows(game)
    assert table.state == "playing"
    expect(table.find("#advice-play")).to_be_visible()


def test_show_me_pauses_steps_hands_over_and_wins(open_game):
    game = on_the_way_to_a_win(1, "classic", lambda position: position.home > 80)
    table = open_game(game)
    table.menu("Show me")
    table.press("Pause")
    count = int(table.find("#moves").inner_text())
    table.press("Step")
    expect(table.find("#moves")).to_have_text(str(count + 1))
    table.press("Undo")  # any move of the player's takes over
    expect(table.find("#demo")).to_be_hidden()
    table.menu("Settings")
    table.page.get_by_label("Animation").select_option("Off")
    table.press("Close")
    table.menu("Show me")
    table.wait_for("won")


def test_show_me_waits_behind_a_dialog_and_stops_on_escape(open_game):
    table = open_game("deal=1")
    table.menu("Show me")
    expect(table.find("#demo-pause")).to_be_focused()
    table.press("Menu")
    expect(table.find("#demo-pause")).to_have_text("Resume")
    table.press("Close")
    table.page.keyboard.press("Escape")
    expect(table.find("#demo")).to_be_hidden()


def test_cancelling_a_graded_deal_keeps_none_of_the_choice(open_game, host):
    host.gate["worker.js"] = threading.Event()
    table = open_game("deal=1", service_workers="block")
    table.menu("Choose a game")
    table.page.get_by_label("Difficulty").select_option("Expert")
    table.press("Deal")
    table.press("Cancel")
    table.menu("Choose a game")
    expect(table.page.get_by_label("Difficulty")).to_have_value("winnable")


def dealt(table):
    return int(table.find("#deal").inner_text().split()[1])


def test_new_games_are_winnable_and_of_the_grade_chosen(open_game):
    table = open_game()
    table.press("New game")
    assert solve(Game(dealt(table)).position, nodes=200_000).verdict == "winnable"
    assert table.page.workers == []
    table.menu("Choose a game")
    table.page.get_by_label("Difficulty").select_option("Expert")
    table.press("Deal")
    expect(table.find("#rules")).to_have_text("Classic · Expert")
    first = dealt(table)
    table.press("New game")
    expect(table.find("#deal")).not_to_have_text(f"Deal {first}")
    assert {run(grading(deal, Rules())) for deal in (first, dealt(table))} == {Grade.EXPERT}


def test_the_daily_deal_follows_the_local_date_and_past_days_are_open(host, profile):
    page = profile(timezone_id="Pacific/Auckland").new_page()
    page.clock.set_system_time(datetime.fromisoformat("2027-03-09T20:00Z"))
    table = Table(page).open(host.url(FOLDER))
    table.menu("Daily deal")
    expect(table.button("11 March")).to_be_disabled()
    table.press("Play today\u2019s deal")
    table.shows(Game(daily_deal(date(2027, 3, 10), Rules())))
    table.play("draw")
    table.menu("Daily deal")
    expect(table.button("10 March, unfinished")).to_be_visible()
    table.find("#daily-rules").select_option("Alternating")
    table.press("Previous month")
    table.press("14 February")
    rules = Rules.parse("alternating")
    table.shows(Game(daily_deal(date(2027, 2, 14), rules), rules))


def test_autoplay_is_off_until_chosen_and_one_undo_takes_it_back(open_game):
    def safe_after_a_draw(position):
        return position.stock and safe_move(position.play("draw"))

    game = on_the_way_to_a_win(1, "classic", safe_after_a_draw)
    table = open_game(game)
    table.play("draw")
    table.shows(played(1, "classic", [*game.moves, "draw"]))
    table.press("Undo")
    table.choose_setting("Autoplay")
    table.play("draw")
    assert int(table.find("#moves").inner_text()) > game.move_count + 1
    table.press("Undo")
    table.shows(game)
