"""Three stars for a deal, and a friend's score."""

import pytest

from american_toad import Rules, solve
from american_toad.controller.commands import dealing, demo, dialogs, hints, links, moving, page
from american_toad.controller.reactions.statistics import statistics_of
from american_toad.player.records.outcome import Outcome
from american_toad.solver.misses import missing
from american_toad.solver.obvious import obvious_move
from american_toad.tasks import run
from american_toad.wording import english
from tests.controller.fakes import Browser


def play_well(tab, seconds=0, *, but_last=False):
    tab.play(obvious_move(tab.state.game.position)).wait(seconds)
    while not tab.state.analysis.finishing:
        tab.play(obvious_move(tab.state.game.position))
    return tab if but_last else tab.do(moving.finish)


def stars(tab):
    return statistics_of(tab.state.player, Rules()).stars


def card(tab):
    win = tab.state.analysis.win
    return win.stars, [english(line) for line in win.to_earn]


def test_obvious_play_with_no_aid_earns_three_stars(browser):
    tab = play_well(browser.tab("deal=1"), 188.5)
    assert card(tab) == card(tab.reload()) == (3, [])
    assert english(tab.state.analysis.win.to_share).splitlines()[1] == "★★★ · 3:08"
    assert tab.state.analysis.win.link == "deal=1&rules=classic&score=188-3"


def with_misses(browser, count):
    tab = browser.tab("deal=1")
    while len(run(missing(tab.state.game))) < count:
        tab.play("draw")
    return tab


def test_an_aid_and_several_missed_plays_each_cost_a_star_and_a_later_play_earns_them(browser):
    tab = with_misses(browser, 3).do(hints.hint)
    for move in solve(tab.state.game.position, nodes=200_000).moves:
        if tab.state.status == "playing":
            tab.play(move)
    assert card(tab) == (
        1,
        ["Use no hint or other aid.", "Miss at most 2 plays. Review shows those that you missed."],
    )
    assert stars(tab) == {"1": 1}
    assert stars(play_well(tab.do(dealing.play_again, tab.state.active.save))) == {"1": 3}


def test_no_count_of_misses_has_fewer_stars_than_in_version_1_1():
    assert [Outcome(won=1, missed=count).stars for count in range(-1, 5)] == [2, 3, 3, 3, 2, 2]


@pytest.mark.parametrize(
    ("moves", "undos", "is_aid"),
    [
        ("draw", 1, True),
        ("r-t2", 1, True),  # which turns up a card of the reserve
        ("draw draw draw draw w-t1", 1, False),
        ("draw " * 75 + "redeal draw", 1, False),
        ("draw " * 75 + "redeal draw", 2, True),
    ],
)
def test_taking_back_only_the_last_move_is_no_aid_if_it_showed_no_new_card(
    browser, moves, undos, is_aid
):
    tab = browser.tab("deal=1").play(*moves.split())
    for _ in range(undos):
        tab.do(moving.undo)
    assert tab.reload().state.active.latest.aided == is_aid


def test_the_third_star_is_kept_if_a_new_game_is_begun_at_once(browser):
    tab = play_well(browser.tab("deal=1"), but_last=True)
    tab.controller.do(moving.finish)
    assert stars(tab.do(dealing.new_game)) == {"1": 3}


def test_an_earlier_result_keeps_the_stars_that_can_be_known():
    results = Outcome(won=1), Outcome(won=1, aided=True), Outcome(lost=1, missed=0)
    assert [result.stars for result in results] == [2, 1, 0]


@pytest.mark.parametrize(
    ("score", "told"),
    [
        ("score=10-2", "You beat your friend, who had 2 stars in 0:10."),
        ("score=101-3", "You beat your friend, who had 3 stars in 1:41."),
        ("SCORE%3D99-3).", "Your friend did better, with 3 stars in 1:39."),
        ("score=0-3", "You tied with your friend, on 3 stars."),
        *(
            (damaged, None)
            for damaged in (
                "score=99",
                "score=9-4",
                "score=-1-3",
                "sco",
                "score=<b>",
                "highscore=5-3",
            )
        ),
    ],
)
def test_a_friends_score_is_compared_with_and_changes_no_record(browser, score, told):
    tab = browser.tab(f"deal=1&rules=classic&{score}")
    assert bool(tab.state.friends_score) == bool(told) and not tab.state.alerts
    assert not tab.state.player.outcomes.every()
    tab = play_well(browser.tab(), 100.5)  # a later visit, without the link
    assert (
        english(tab.state.analysis.win.achievements).splitlines()[1:]
        == ["First win", told][: 1 + bool(told)]
    )
    [outcome] = tab.state.player.outcomes.every()
    assert (outcome.seconds, outcome.stars) == (100, 3)


def test_a_hidden_clock_is_not_shared(browser):
    tab = play_well(browser.tab("deal=1").do(dialogs.choose_setting, "hide_clock", True), 50)
    assert english(tab.state.analysis.win.to_share).splitlines()[1] == "★★★"
    assert Browser().tab(tab.state.analysis.win.link).state.friends_score == (3, 0)


def test_today_follows_a_win_in_another_tab(browser):
    other = browser.tab("deal=2").do(dialogs.show, "today").do(page.set_hidden, True)
    assert play_well(browser.tab().do(links.follow, "deal=daily")).state.analysis.win.is_daily
    state = other.do(page.set_hidden, False).state
    assert (state.statistics.streak.current, state.today.deal_won) == (1, True)


@pytest.mark.parametrize("link", ["", "deal=daily", "deal=2", "puzzle=17"])
def test_the_third_star_comes_however_one_returns_to_a_tab_that_was_closed_at_once(browser, link):
    tab = play_well(browser.tab("deal=1"), but_last=True)
    tab.controller.do(moving.finish)
    assert stars(tab) == {"1": 2}
    assert stars(browser.tab(link).wait(2)) == {"1": 3}


def test_a_win_by_show_me_passes_on_no_score_and_beats_no_friend(browser):
    win = browser.tab("deal=1&score=999-1").do(demo.show).wait(600).state.analysis.win
    assert win.link == "deal=1&rules=classic" and "friend" not in english(win.achievements)


@pytest.mark.parametrize("hide_clock", [False, True])
def test_ones_own_link_is_no_friends(browser, hide_clock):
    tab = play_well(browser.tab("deal=1").do(dialogs.choose_setting, "hide_clock", hide_clock), 50)
    tab = browser.tab(tab.state.analysis.win.link)
    assert not tab.state.friends_score
    assert "friend" not in english(play_well(tab, 40).state.analysis.win.achievements)


def test_a_shared_position_counts_once_it_is_restarted_but_an_embed_keeps_it(browser):
    link = "deal=1&moves=draw.draw"
    assert card(play_well(browser.tab(link).do(dealing.restart))) == (3, [])
    embed = play_well(browser.tab(link, embed="post")).do(dealing.restart)
    assert embed.moves == embed.reload().moves == "draw draw"


def test_a_win_by_show_me_claims_no_finds(browser):
    tab = browser.tab("deal=1").do(demo.show).wait(600)
    assert "found" not in english(tab.state.analysis.win.to_share)
