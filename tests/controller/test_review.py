"""The review: the missed plays first, and then what lost the game."""

from american_toad import Game
from american_toad.controller import review_text
from american_toad.controller.commands import moving, page, replays
from american_toad.player.records.outcome import Help
from american_toad.wording import english
from tests.controller.test_daily import win
from tests.games import played, thrown_away
from tests.solver.losses import fallible


def summary(tab):
    return english(review_text.summary(tab.state.replay))


def caption(tab):
    return english(review_text.caption(tab.state.replay))


def test_the_missed_plays_show_before_the_solver_answers_and_go_round(browser):
    tab = browser.tab(fallible(16, "classic"))
    tab.worker.stalled = True
    misses = tab.do(replays.review).state.replay.misses
    assert summary(tab) == f"You missed {len(misses)} plays. Reviewing…"
    for number, (index, move) in enumerate(misses.items(), 1):
        assert (tab.state.shown.move_count, tab.state.pointed) == (index, move)
        assert tab.state.marked == [(move.source, move.count)]
        assert tab.spoken[-1].startswith(f"Missed play {number} of {len(misses)}: ")
        tab.do(replays.next_miss)
    tab.worker.stalled = False
    assert tab.wait(0).state.replay.is_at_turning_point


def test_review_finds_the_move_that_threw_it_away_and_goes_back(browser):
    tab = browser.tab(thrown_away()).do(replays.review).do(replays.to_turning_point)
    blunder = tab.state.replay.review.blunder
    assert summary(tab).endswith(f"Move {blunder + 1} lost the game.")
    assert english(review_text.place(tab.state.replay)).startswith(f"Before move {blunder + 1} of")
    assert caption(tab) == "You drew a card. A winning move is in gold."
    assert tab.spoken[-1].startswith("The losing move: Draw. A winning move: ")
    assert (str(tab.state.replay.losing_move), tab.state.pointed.source) == ("draw", "w")
    assert ", lost" in english(review_text.place(tab.do(replays.step, 1).state.replay))
    tab.do(replays.rewind)
    assert (tab.state.game.move_count, tab.state.status) == (blunder, "playing")
    assert tab.state.question.offer == "play"


def test_twins_are_told_apart(browser):
    tab = browser.tab("puzzle=2").play("t4-f7").do(replays.review)
    assert summary(tab) == "You missed no play. Move 1 lost the game."
    played, better = tab.spoken[-1].split(". ")
    assert "8 of clubs, pile 4" in played and "pile 4" not in better


def test_a_review_of_a_sound_game_blames_nothing(browser):
    tab = browser.tab(Game(1)).do(replays.review)
    assert summary(tab) == "You missed no play. It can still be won."
    assert (tab.state.active.latest.aided, tab.state.active.latest.help) == (True, Help.NONE)


def test_a_review_that_is_closed_hears_no_late_answer(browser):
    tab = browser.tab(thrown_away())
    tab.worker.stalled = tab.worker.late = True
    tab.do(replays.review).do(page.escape)
    tab.worker.stalled = False
    assert tab.wait(5).state.replay is None


def test_the_review_of_a_win_shows_what_cost_its_star_and_is_no_aid(browser):
    tab = win(browser.tab("deal=1"))
    missed = tab.state.active.win.missed
    assert len(tab.do(replays.review).state.replay.misses) == missed
    assert not (tab.state.active.latest.aided or tab.worker.asked)


def test_the_stock_can_be_looked_through_in_the_last_pass_and_that_is_no_aid(browser):
    tab = browser.tab(played(1, "classic", ["draw"] * 75)).do(page.peek)
    assert tab.state.open_piles == ("w",)
    assert tab.do(moving.tap, "s", 1).state.open_piles == ("s", "w")
    assert tab.do(page.read_table).spoken[-2].startswith("The stock, from the top: ")
    assert not tab.state.active.latest.aided
    assert tab.do(moving.undo).state.open_piles == ("w",)
