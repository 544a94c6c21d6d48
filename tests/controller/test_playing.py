"""Moves, endings and the clock."""

import pytest

from american_toad import Game, dead_ends, solve
from american_toad.controller.commands import (
    dealing,
    dialogs,
    guide,
    hints,
    links,
    moving,
    page,
    replays,
    taps,
)
from american_toad.controller.effects import Sound, Stagger
from american_toad.solver import finishing_moves, safe_move
from american_toad.tasks import run
from american_toad.wording import english
from tests.games import (
    about_to_finish,
    careless,
    doomed,
    goes_up,
    on_the_way_to_a_win,
    thrown_away,
    two_targets,
)


def test_a_tap_sends_a_card_or_says_why_not(browser):
    tab = browser.tab("deal=1").do(guide.end).do(moving.tap, "r", 1)
    assert tab.moves == "r-t2"
    assert tab.spoken[-1] == "King of diamonds to pile 2. The reserve turns up the 4 of hearts."
    assert tab.do(moving.tap, "t1", 1).toast == "The 9 of hearts has nowhere to go"
    assert tab.play("draw").toast is None
    assert tab.play("r-t5").toast == "The Ace of clubs takes only the King of clubs"
    assert (tab.moves, tab.state.held) == ("r-t2 draw", None)
    assert tab.wait(9).toast is None


@pytest.mark.parametrize("target", ["t3", "t8"])
def test_two_taps_choose_between_two_targets(browser, target):
    tab = browser.tab(two_targets()).do(dialogs.choose_setting, "two_taps", True)
    assert tab.do(moving.tap, "w", 1).state.held.targets == ("t3", "t8")
    assert tab.spoken[-1].endswith("It can go to pile 3 or pile 8.")
    assert tab.do(moving.tap, target, 0).moves.endswith(f"w-{target}")


def test_cards_are_put_back_by_a_second_tap_by_escape_and_by_any_move(browser):
    tab = browser.tab("deal=1")
    for again in [(moving.select, "r"), (page.escape,), (moving.send, "s"), (moving.undo,)]:
        assert tab.do(moving.select, "r").state.held
        assert not tab.do(*again).state.held
    assert tab.moves == ""


def test_undo_and_redo_are_spoken(browser):
    tab = browser.tab("deal=1").do(moving.undo).play("r-t2").do(moving.undo)
    assert tab.spoken[-1] == "Undid: King of diamonds, the reserve, to the Ace of diamonds, pile 2."
    assert tab.do(moving.redo).spoken[-1].startswith("Redid: King of diamonds to pile 2.")
    assert {"Nothing to undo.", "Nothing to redo."} < set(tab.do(moving.redo).spoken)


def test_collect_is_one_undo_and_no_aid(browser):
    game = on_the_way_to_a_win(1, "classic", lambda at: at.stock and goes_up(at) > 5)
    tab = browser.tab(game).do(moving.collect)
    assert tab.state.game.position.home == game.position.home + goes_up(game.position)
    assert not tab.state.active.latest.aided
    assert tab.do(moving.collect).toast == "No card can go to a foundation now"
    assert str(tab.reload().do(moving.undo).state.game) == str(game)


def test_finish_is_no_aid_and_one_undo_returns_to_the_offer(browser):
    game = on_the_way_to_a_win(1, "classic", lambda position: run(finishing_moves(position)))
    assert game.position.stock
    tab = browser.tab("deal=1").play(*game.moves[:-1])
    assert not tab.state.analysis.finishing
    assert tab.play(game.moves[-1]).do(moving.finish).do(moving.finish).outcome == "unaided"
    assert not tab.state.analysis.celebrating
    assert tab.do(moving.skip).state.analysis.celebrating
    assert str(tab.do(moving.undo).state.game) == str(game)
    assert tab.state.analysis.finishing


def test_marks_on_playable_cards_are_an_aid_once_they_show(browser):
    tab = browser.tab("deal=1").do(dialogs.show, "settings")
    assert not tab.do(dialogs.choose_setting, "mark_playable", True).state.playable
    assert not tab.state.active.latest.aided
    assert tab.do(dialogs.close).state.playable == [("r", 1)]
    assert tab.reload().state.active.latest.aided


def test_a_loss_leads_back_to_where_it_could_be_won(browser):
    tab = browser.tab(thrown_away()).do(replays.rewind).wait(0)
    assert (tab.state.status, tab.state.replay) == ("playing", None)
    assert solve(tab.state.game.position.after(tab.state.pointed)).verdict == "winnable"


def test_the_game_finishes_itself_and_parades_once_the_cards_have_landed(browser):
    game, last = about_to_finish()
    tab = browser.tab("deal=1").play(*game.moves, last)
    assert (tab.state.status, tab.outcome, tab.events) == ("won", "unaided", ["ready", "won"])
    [*_, stagger] = (item for item in tab.effects if isinstance(item, Stagger))
    assert not tab.wait(stagger.seconds).state.analysis.celebrating
    assert tab.wait(0.4).state.analysis.celebrating
    assert tab.reload().events == ["ready"]


def test_a_win_on_retry_says_so(browser):
    game, last = about_to_finish()
    tab = browser.tab("deal=1").play("draw").do(dealing.restart).play(*game.moves, last)
    assert english(tab.state.analysis.ending).endswith("On retry")


@pytest.mark.parametrize(
    ("game", "cause"),
    [
        (lambda: careless(2), "No move can make progress."),
        (doomed, "However it is played from here, it cannot be won."),
    ],
)
def test_a_loss_is_told_once_and_undo_reopens_the_game(browser, game, cause):
    tab = browser.tab(game())
    assert (tab.state.status, tab.events) == ("lost", ["ready", "lost"])
    assert tab.spoken[-1] == f"This game is lost. {cause}"
    assert tab.reload().state.status == "lost"
    assert tab.do(moving.undo, 3).state.status == "playing"


def test_no_useful_move_is_told_without_waiting_for_the_solver(browser):
    game = careless(16, "alternating")
    assert run(dead_ends.stuck(game.position))
    tab = browser.tab("deal=1")
    tab.worker.stalled = True
    tab.do(links.follow, str(game))
    assert tab.spoken[-1].startswith("No useful move is left. Taking cards back")
    assert tab.state.status == "playing"
    assert not tab.do(moving.undo, 3).state.analysis.stuck


def test_autoplay_is_off_until_chosen_and_one_undo_takes_it_back(browser):
    game = on_the_way_to_a_win(1, "classic", lambda at: at.stock and safe_move(at.play("draw")))
    tab = browser.tab(game).play("draw")
    assert tab.state.game.move_count == game.move_count + 1
    tab.do(moving.undo).do(dialogs.choose_setting, "autoplay", True).play("draw")
    assert tab.state.game.move_count > game.move_count + 1
    assert str(tab.do(moving.undo).state.game) == str(game)


def test_sounds_are_off_until_chosen(browser):
    tab = browser.tab("deal=1").play("draw").do(dialogs.choose_setting, "sounds", True)
    tab.play("draw", "r-t5")
    assert [item.name for item in tab.effects if isinstance(item, Sound)] == [
        "card",
        "draw",
        "refused",
    ]


def test_the_pitch_rises_along_a_run(browser):
    game = on_the_way_to_a_win(1, "classic", lambda at: at.stock and goes_up(at) > 5)
    tab = browser.tab(game).do(dialogs.choose_setting, "sounds", True)
    tab.play(taps.collect(game.position)[0]).do(moving.collect)
    *_, first, rest = (item.steps for item in tab.effects if isinstance(item, Sound))
    assert [*first, *rest] == list(range(first[0], first[0] + goes_up(game.position)))


def test_the_clock_runs_from_the_first_move_while_the_page_is_seen_and_awake(browser):
    tab = browser.tab("deal=1").wait(300).play("draw").wait(120.5)
    assert tab.state.active.clock.seconds == 120
    for cover in ("menu", "pause"):
        tab.do(dialogs.show, cover).wait(60).do(dialogs.close)
    tab.do(page.set_hidden, True).wait(600).do(page.set_hidden, False)
    tab.clock.seconds += 3600  # asleep: no timer fires
    assert tab.wait(5).play("draw").state.active.clock.seconds == 125
    assert tab.reload().state.active.clock.seconds == 125


def test_a_won_game_has_no_hint(browser):
    game, last = about_to_finish()
    tab = browser.tab(game).play(last).do(hints.hint)
    assert (tab.toast, tab.state.question) == ("The game is already won", None)
    assert str(tab.do(dealing.restart).state.game) == str(Game(1))


@pytest.mark.parametrize("embed", ["", "post"])
def test_a_newcomer_or_a_reader_is_told_the_rule_that_a_move_broke(browser, embed):
    tab = browser.tab("deal=1&rules=alternating", embed=embed)
    if embed:
        tab.do(guide.end)
    assert tab.play("r-t1").toast.endswith("a black 8. Piles go down in alternating colors.")
    assert tab.play("r-f1").toast.endswith("4 of diamonds. Foundations go up in suit.")
    assert tab.do(moving.tap, "t2", 1).toast.count(" go ") == 2
