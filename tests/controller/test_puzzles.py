"""Puzzles beside the game in progress."""

import pytest

from american_toad import puzzle, solve
from american_toad.controller.commands import (
    backups,
    dealing,
    demo,
    hints,
    moving,
    page,
    puzzles,
    replays,
)
from american_toad.player.records.attempt import Attempt, Help
from american_toad.solver import daily_puzzle
from american_toad.solver.model.move_generator import move_generator
from american_toad.solver.model.packed import pack, unpack
from american_toad.solver.model.policy import playing
from american_toad.wording import english
from tests.controller.fakes import Browser
from tests.controller.test_daily import days_running
from tests.games import thrown_away
from tests.player.fakes import file_of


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
    return tab.state.shown.move_count - tab.state.shown.floor


@pytest.mark.parametrize("rules", ["classic", "alternating"])
def test_a_puzzle_shows_its_cards_tells_a_losing_move_and_is_solved(browser, rules):
    tab = browser.tab(f"puzzle=17&rules={rules}")
    start = puzzle(17, rules).position
    assert (tab.state.game.position, tab.state.analysis.stuck) == (start, None)
    assert tab.state.open_piles == tuple(name for name in "swr" if start.pile(name))
    if next(playing(pack(start), move_generator(start.rules)), None):
        assert slip(tab).spoken[-1] == "That move loses."
        assert tab.reload().state.puzzle.attempt.slips == 1
        assert tab.do(puzzles.try_again).state.status == "playing"
    assert solve_it(tab).events[-1] == "won"
    assert english(tab.state.analysis.win.achievements).startswith("No help")
    assert tab.state.analysis.win.link == f"puzzle=17&rules={rules}"
    assert tab.reload().state.status == "won"
    tab.state.active.clock.milliseconds = 9000
    assert moves_made(tab.do(puzzles.choose, 17)) == tab.state.active.clock.seconds == 0
    assert tab.do(puzzles.next_puzzle).state.puzzle.number == 18


def test_try_again_keeps_the_moves_that_were_sound(browser):
    tab = browser.tab("puzzle=17")
    tab.play(solve(tab.state.game.position, nodes=200_000).moves[0])
    while tab.state.status == "playing":
        tab.play(tab.state.game.position.stock_move)
    made = moves_made(tab)
    assert made > 1 and moves_made(tab.do(puzzles.try_again)) == made - 1


def test_nothing_goes_behind_the_start(browser):
    tab = browser.tab("puzzle=17")
    first = solve(tab.state.game.position, nodes=50_000).moves[0]
    for back in [(moving.undo,), (moving.undo, 0), (dealing.restart,)]:
        assert moves_made(tab.play(first).do(*back).do(*back)) == 0
    assert not tab.state.can_undo
    slip(tab).do(replays.review).do(replays.seek, 0).do(moving.undo)
    assert english(replays.caption(tab.state)).startswith("Move 0 of")


def test_a_puzzle_leaves_the_game_and_the_statistics_alone_and_is_kept(browser):
    tab = browser.tab("deal=1").play("draw").wait(5.5)
    tab.do(puzzles.todays)
    before = dict(browser.storage)
    first = solve(tab.state.game.position, nodes=50_000).moves[0]
    tab.play(first).do(hints.hint).wait(30).close()
    assert {key.split(":")[0] for key in browser.storage.keys() - before.keys()} == {
        "puzzle",
        "day",
    }
    assert all(browser.storage[key] == before[key] for key in before)
    assert moves_made(tab.reload()) == 1
    visit = browser.tab()
    assert (visit.state.puzzle, visit.moves, visit.state.active.aided) == (None, "draw", False)
    assert moves_made(visit.do(puzzles.todays)) == 1
    assert (visit.do(puzzles.leave).moves, visit.state.active.clock.seconds) == ("draw", 5)
    assert visit.reload().state.puzzle is None


def test_help_comes_in_steps_and_is_recorded(browser):
    tab = browser.tab("puzzle=17").do(hints.verdict)
    assert tab.state.puzzle.attempt.help == Help.NONE
    for step, marked, pointed in [(Help.IDEA, 0, 0), (Help.CARD, 1, 0), (Help.MOVE, 0, 1)]:
        state = tab.do(hints.hint).state
        assert (state.puzzle.attempt.help, len(state.marked), bool(state.pointed)) == (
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
    other = Browser().tab().do(page.open_dialog, "stats")
    other.do(backups.restore, file_of(tab.state.player))
    assert (days_running(other), other.state.today.puzzle_solved) == (1, True)


def test_a_lost_game_is_tried_as_a_puzzle_from_its_last_winnable_position(browser):
    game = thrown_away()
    tab = browser.tab(game)
    blunder = tab.do(replays.review).state.replay.review.blunder
    tab.do(page.escape).do(puzzles.from_loss)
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


def test_two_accounts_of_a_puzzle_keep_the_first_solution_and_the_later_play():
    helped = Attempt("classic", 1, moves="draw", saved=5, help=3)
    solved = Attempt("classic", 1, saved=2, solved=2, slips=1)
    both = helped._replace(solved=2, help=0, slips=1)
    assert helped.merged(solved) == solved.merged(helped) == both == both.merged(helped)
