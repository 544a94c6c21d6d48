"""Puzzles beside the game in progress."""

from datetime import date

import pytest

from american_toad import puzzle, solve
from american_toad.controller import review_text
from american_toad.controller.commands import (
    backups,
    dealing,
    demo,
    dialogs,
    hints,
    moving,
    page,
    puzzles,
    replays,
)
from american_toad.player.records.outcome import Help
from american_toad.solver import daily_puzzle
from american_toad.solver.model.move_generator import move_generator
from american_toad.solver.model.packed import pack, unpack
from american_toad.solver.model.policy import playing
from american_toad.solver.obvious import obvious_move
from american_toad.wording import english
from tests.controller.fakes import Browser
from tests.controller.test_daily import days_running
from tests.games import thrown_away
from tests.player.fakes import file_of
from tests.presenter.fakes import Page


def solve_it(tab):
    for move in solve(tab.state.game.position, nodes=200_000).moves:
        if tab.state.status == "playing":
            tab.play(move)
    return tab


def slip(tab):
    """Play the obvious moves until one is said to lose."""
    game = tab.state.game
    for step, _ in playing(pack(game.position), move_generator(game.rules)):
        if tab.play(unpack(step, game.position)).state.status == "lost":
            return tab
    raise AssertionError("obvious play was never told that it loses")


def moves_made(tab):
    return tab.state.game.move_count - tab.state.game.floor


@pytest.mark.parametrize("rules", ["classic", "alternating"])
def test_a_puzzle_shows_its_cards_tells_a_losing_move_and_is_solved(browser, rules):
    tab = browser.tab(f"puzzle=17&rules={rules}")
    start = puzzle(17, rules).position
    assert (tab.state.game.position, tab.state.analysis.stuck) == (start, None)
    assert tab.state.open_piles == tuple(name for name in "swr" if start.pile(name))
    if next(playing(pack(start), move_generator(start.rules)), None):
        assert slip(tab).spoken[-1] == "That move loses."
        assert tab.reload().state.active.latest.slips == 1
        assert tab.do(puzzles.try_again).state.status == "playing"
    assert solve_it(tab).events[-1] == "won"
    assert english(tab.state.analysis.win.achievements).startswith("No help")
    assert tab.state.analysis.win.link == f"puzzle=17&rules={rules}"
    assert tab.reload().state.status == "won"
    tab.state.active.clock.milliseconds = 9000
    assert moves_made(tab.do(puzzles.choose, 17)) == tab.state.active.clock.seconds == 0


def test_try_again_keeps_the_moves_that_were_sound(browser):
    tab = browser.tab("puzzle=1003").play("w-t1", "t1-f4", "draw")
    assert (tab.state.status, moves_made(tab.reload().do(puzzles.try_again))) == ("lost", 1)


def test_nothing_goes_behind_the_start(browser):
    tab = browser.tab("puzzle=17")
    first = solve(tab.state.game.position, nodes=50_000).moves[0]
    for back in [(moving.undo,), (moving.undo, 0), (dealing.restart,)]:
        assert moves_made(tab.play(first).do(*back).do(*back)) == 0
    assert not tab.state.can_undo
    slip(tab).do(replays.review).do(replays.seek, 0).do(moving.undo)
    assert english(review_text.place(tab.state.replay)).startswith("Before move 1 of")


def test_a_puzzle_leaves_the_game_and_the_statistics_alone_and_is_kept(browser):
    tab = browser.tab("deal=1").play("draw").wait(5.5)
    tab.do(puzzles.todays)
    before = dict(browser.storage)
    first = solve(tab.state.game.position, nodes=50_000).moves[0]
    tab.play(first).do(hints.hint).wait(30).close()
    assert {key.split(":")[0] for key in browser.storage.keys() - before.keys()} == {
        "outcome",
    }
    assert moves_made(tab.reload()) == 1
    visit = browser.tab()
    assert (visit.state.puzzle, moves_made(visit)) == (tab.state.puzzle, 1)
    assert visit.state.open_piles == tab.state.open_piles
    assert visit.do(dialogs.show, "stats").state.statistics.results == []
    assert moves_made(visit.do(puzzles.todays)) == 1
    assert (visit.do(puzzles.leave).moves, visit.state.active.clock.seconds) == ("draw", 5)
    assert (visit.reload().state.puzzle, visit.state.active.latest.aided) == (None, False)


def test_help_comes_in_steps_and_is_recorded(browser):
    tab = browser.tab("puzzle=17").do(hints.verdict)
    assert tab.state.active.latest.help == Help.NONE
    for step, marked, pointed in [(Help.IDEA, 0, 0), (Help.CARD, 1, 0), (Help.MOVE, 0, 1)]:
        state = tab.do(hints.hint).state
        assert (state.active.latest.help, len(state.marked), bool(state.pointed)) == (
            step,
            marked,
            pointed,
        )
    tab.do(demo.show).wait(300)
    assert english(tab.state.analysis.win.achievements) == "With the solution shown"


def test_todays_puzzle_keeps_the_streak_and_goes_into_backups(browser):
    tab = solve_it(browser.tab("puzzle=daily"))
    assert tab.state.puzzle.number == daily_puzzle(browser.today)
    assert english(tab.state.analysis.win.to_share).endswith("Daily streak: 1 day")
    other = Browser().tab().do(dialogs.show, "stats")
    other.do(backups.restore, file_of(tab.state.player))
    assert (days_running(other), other.state.today.puzzle_solved) == (1, True)


def test_a_lost_game_is_tried_as_a_puzzle_from_its_last_winnable_position(browser):
    game = thrown_away()
    tab = browser.tab(game)
    blunder = tab.do(replays.review).state.replay.review.blunder
    tab.do(puzzles.from_loss)
    assert (tab.state.game.floor, tab.state.game.position) == (blunder, game.positions[blunder])
    assert solve_it(tab.reload()).state.status == "won"
    assert (str(tab.do(puzzles.leave).state.game), tab.state.status) == (str(game), "lost")


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("puzzle=0", '"0" is not a puzzle'),
        ("puzzle=1&rules=classic+runs", "classic+runs"),
        ("puzzle=1&deal=2", "cannot also have deal="),
        ("puzzle=own", "another browser"),
    ],
)
def test_a_bad_link_to_a_puzzle_names_the_cause(browser, link, cause):
    tab = browser.tab(link)
    assert cause in english(*tab.state.alerts.values()) and not tab.state.puzzle


def test_the_link_to_ones_own_puzzle_opens_it_for_a_friend(browser):
    tab = browser.tab(thrown_away()).do(replays.review).do(puzzles.from_loss)
    start = tab.state.game.position
    friend = Browser().tab(solve_it(tab).state.analysis.win.link)
    assert (friend.state.game.position, friend.state.can_undo) == (start, False)
    assert english(friend.state.puzzle.title) == "A shared puzzle"
    assert english(browser.tab("puzzle=own").state.puzzle.title) == "Your own puzzle"


def test_one_losing_move_counts_once(browser):
    tab = browser.tab("puzzle=1").play("t3-f6").do(moving.undo).do(moving.redo)
    for _ in range(3):
        tab.play(tab.state.game.position.legal_moves()[0])
    tab = tab.reload()
    while tab.state.can_undo:
        tab.do(moving.undo)
    assert english(solve_it(tab).state.analysis.win.achievements) == "No help · 1 losing move"


def test_help_that_was_not_given_is_not_recorded(browser):
    tab = browser.tab("puzzle=1").do(replays.review).do(page.escape).play("t3-f6").do(demo.show)
    assert tab.state.active.latest.help == Help.NONE
    assert tab.do(replays.review).state.active.latest.help == Help.MOVE


def test_a_second_solution_is_told_as_it_was(browser):
    tab = solve_it(browser.tab("puzzle=17")).do(dealing.restart).do(demo.show).wait(300)
    assert english(tab.state.analysis.win.to_share).endswith("Solved! With the solution shown")
    solve_it(tab.do(puzzles.choose, 17))
    assert english(tab.reload().state.analysis.win.achievements) == "No help · Solved before"
    assert tab.do(dialogs.show, "puzzles").state.statistics.puzzles["17"].result == "unaided"


@pytest.mark.parametrize("embed", ["", "post"])
def test_a_hint_in_one_tab_takes_no_moves_from_another(browser, embed):
    first, second = browser.tab("puzzle=17"), browser.tab("puzzle=17", embed=embed)
    first.play(*solve(first.state.game.position, nodes=200_000).moves[:2])
    second.do(hints.hint).close()
    assert moves_made(first.reload()) == moves_made(browser.tab("puzzle=17")) == 2
    assert english(solve_it(first).state.analysis.win.achievements).startswith("With the idea")


def test_a_puzzle_ends_as_soon_as_obvious_play_wins_and_says_what_was_achieved(browser):
    tab = browser.tab("puzzle=1002").play("t2-t4")
    assert (tab.state.status, tab.events[-1]) == ("won", "won")
    assert (
        english(tab.reload().state.analysis.ending)
        == "Moving the top of a pile can free the card that you need."
    )
    assert Page(tab).text("moves") == "1"
    assert moves_made(tab.do(moving.undo)) == 0
    assert tab.do(moving.redo).do(puzzles.next_puzzle).state.puzzle.lesson == 3


def test_a_key_move_is_confirmed_once_and_draws_that_decide_nothing_are_not(browser):
    tab = browser.tab("puzzle=1005").play("draw")
    assert tab.spoken[-1] == "A key move! You can still win."
    assert Page(tab).text("message-text") == english(tab.state.puzzle.task)
    tab = browser.tab("puzzle=1002").play(*["draw"] * 10)
    assert not [said for said in tab.spoken if "key move" in said]


@pytest.mark.parametrize("rules", ["classic", "alternating"])
@pytest.mark.parametrize("number", [1004, 1005])
def test_a_lesson_is_solved_only_by_the_move_that_its_idea_was_for(browser, number, rules):
    tab = browser.tab(f"puzzle={number}&rules={rules}").play("draw")
    assert tab.state.status == "playing"
    for _ in range(1 + (number == 1004)):
        tab.play(obvious_move(tab.state.game.position))
    assert tab.state.status == "won"


def test_hint_in_a_lost_puzzle_gives_no_help_and_leaves_try_again_in_view(browser):
    tab = browser.tab("puzzle=1002").play("t4-f6")
    for each in (tab, tab.reload()):
        assert (each.do(hints.hint).state.question, each.state.active.latest.help) == (None, 0)
        assert "try-again" in Page(each).actions("message-buttons")
    assert english(tab.play("draw").state.analysis.ending) == "It can no longer be won from here."


def test_hint_pressed_again_before_its_answer_does_not_go_back_to_the_idea(browser):
    tab = browser.tab("puzzle=17").do(hints.hint)
    tab.controller.do(hints.hint)
    assert tab.do(hints.hint).state.question.help == Help.CARD


def test_the_solver_answers_in_a_lesson(browser):
    tab = browser.tab("puzzle=1006&rules=alternating").do(demo.show).wait(9)
    assert tab.state.status == "won" and tab.worker.asked


def test_the_first_puzzles_say_that_a_base_card_is_buried(browser):
    for number in range(1, 6):
        assert "start a foundation, but is buried" in browser.tab(f"puzzle={number}").spoken[0]


def test_next_follows_the_players_form_and_keeps_the_coming_dailies_fresh(browser):
    browser.today = date(2026, 1, 1)
    tab, seen = browser.tab(), []
    for _ in range(12):
        seen.append(solve_it(tab.do(puzzles.next_puzzle)).state.puzzle)
    assert [str(each.grade) for each in seen[::3]] == ["easy", "medium", "hard", "expert"]
    numbers = {each.number for each in seen}
    assert len(numbers) == 12 and not numbers & set(range(11, 43))
    for _ in range(2):
        tab.do(puzzles.next_puzzle).do(demo.show).wait(300)
    assert tab.do(puzzles.next_puzzle).state.puzzle.grade == "hard"
