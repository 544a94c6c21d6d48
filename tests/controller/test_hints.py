"""Hints, verdicts, Show me and replays, with a worker that may fail."""

import pytest

from american_toad.controller.commands import (
    dealing,
    demo,
    dialogs,
    hints,
    links,
    moving,
    page,
    replays,
)
from american_toad.controller.state import Demo, Playing
from tests.games import doomed, on_the_way_to_a_win


def test_following_hints_wins_with_help(browser):
    tab = browser.tab("deal=24&rules=alternating").play("draw")
    assert not tab.worker.asked
    while tab.state.status == "playing":
        assert tab.do(hints.hint).state.question.title is None  # it is no guess
        tab.do(hints.follow)
    assert tab.outcome == "won"


def test_a_hint_without_a_proof_is_a_guess_and_the_verdict_is_no(browser):
    tab = browser.tab(doomed(stock_gone=False))
    assert tab.do(hints.hint).advice.startswith("A guess: the game can no longer be won.")
    assert tab.do(hints.verdict).advice == "No. This game can no longer be won."


@pytest.mark.parametrize("drop", [(hints.cancel,), (moving.send, "s"), (dealing.new_game,)])
def test_a_late_answer_is_dropped_and_is_no_aid(browser, drop):
    tab = browser.tab("deal=1")
    tab.worker.stalled = tab.worker.late = True
    assert not tab.do(hints.hint).state.question.slow
    assert tab.wait(0.2).state.question.slow
    tab.do(*drop)
    tab.worker.stalled = False
    assert (tab.wait(5).state.question, tab.state.active.latest.aided) == (None, False)


@pytest.mark.parametrize("has_worked", [False, True])
def test_the_page_answers_for_a_worker_that_is_silent_until_it_is_heard_again(browser, has_worked):
    tab = browser.tab("deal=1")
    if has_worked:
        tab.do(hints.hint)
    tab.worker.stalled = True
    assert tab.do(hints.verdict).wait(2).advice.startswith("Yes.")
    asked = tab.worker.asked
    assert tab.play("draw").do(hints.verdict).advice.startswith("Yes.")  # with no wait
    tab.worker.stalled = False
    assert tab.wait(0).do(hints.hint).state.pointed
    assert tab.worker.asked == asked + 1


def test_a_worker_that_is_busy_is_not_taken_for_dead(browser, monkeypatch):
    tab = browser.tab("deal=1")

    def slow(*_):
        for _ in range(50):
            tab.worker.clock.seconds += 0.1
            tab.clock.wait(0.1)
            yield
        return {"verdict": "unknown"}

    monkeypatch.setattr(tab.worker.service._jobs, "judge", slow)
    assert tab.do(hints.verdict).advice.startswith("Could not tell.")


def test_the_live_verdict_is_off_until_chosen_and_is_an_aid(browser):
    tab = browser.tab("deal=1")
    assert tab.state.analysis.verdict is None
    tab.do(dialogs.choose_setting, "live_verdict", True)
    assert (tab.state.analysis.verdict, tab.state.active.latest.aided) == ("winnable", True)
    tab.do(links.follow, str(doomed(stock_gone=False)))
    assert tab.state.analysis.verdict == "lost"


def test_show_me_pauses_steps_hands_over_and_wins(browser):
    game = on_the_way_to_a_win(1, "classic", lambda position: position.home > 60)
    tab = browser.tab(game).do(demo.show).do(demo.pause_or_go_on).wait(9).do(demo.step)
    assert tab.wait(9).state.game.move_count == game.move_count + 1
    assert tab.do(moving.undo).state.activity == Playing()
    assert tab.do(demo.show).wait(200).state.status == "won"
    assert tab.state.activity == Playing()


def test_show_me_waits_behind_a_dialog_and_ends_at_a_move_or_escape(browser):
    tab = browser.tab("deal=1").do(demo.show).do(dialogs.show, "menu").wait(9)
    assert (tab.moves, tab.do(dialogs.close).state.activity.paused) == ("", True)
    assert isinstance(tab.do(moving.tap, "t1", 1).state.activity, Demo)  # which plays nothing
    assert tab.play("draw").state.activity == Playing()
    assert tab.do(demo.show).do(page.escape).wait(9).moves == "draw"


def test_a_command_in_a_replay_acts_only_on_what_is_shown(browser):
    tab = browser.tab("deal=1").play("draw", "draw").do(links.follow, "deal=2").play("draw")
    tab.do(replays.watch, tab.state.player.saved_games.saves()[1]).do(replays.step, 1)
    assert (tab.state.shown.deal, tab.moves) == (1, "draw")
    assert tab.do(moving.undo).moves == ""
    assert tab.do(moving.redo).do(moving.redo).do(moving.redo).moves == "draw draw"
    for command in (hints.hint, demo.show, replays.review, dealing.restart):
        assert tab.wait(9).do(command).toast == "Close the replay to play on"
    tab.do(page.escape)
    assert (tab.state.shown.deal, tab.moves, tab.state.active.latest.aided) == (2, "draw", False)
    assert tab.state.active.clock.seconds == 0
