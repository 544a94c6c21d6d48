import pytest

from american_toad import Rules
from american_toad.controller.reactions.statistics import statistics_of
from american_toad.links import Link
from american_toad.player.records.outcome import Outcome
from american_toad.player.records.save import Save
from american_toad.player.statistics import Figures, figures
from tests.games import solution
from tests.player.fakes import Profile, play, results_of, win


@pytest.fixture
def player():
    return Profile().tab("deal=1")


def outcomes(player):
    return [result.result for result in results_of(player)]


def test_a_deal_never_touched_does_not_count(player):
    player.restart()
    player.open_game(Link(2, Rules()))
    assert outcomes(player) == []


def test_the_game_on_the_table_counts_once_it_is_left_for_another_deal(player):
    play(player, "draw")
    assert statistics_of(player, Rules()).results == []
    player.open_game(Link(rules=Rules(), puzzle=1))
    assert statistics_of(player, Rules()).results == []
    player.open_game(Link(2, Rules()))
    assert [each.result for each in statistics_of(player, Rules()).results] == ["unfinished"]
    assert statistics_of(player, Rules(runs=True)).results == []


def test_a_win_is_stored_by_the_move_that_makes_it(player):
    for move in solution(1, "classic"):
        player.active.play(move)
    [result] = results_of(player)
    assert (result.result, result.moves) == ("unaided", len(solution(1, "classic")))


def test_undo_is_an_aid(player):
    play(player, "draw")
    player.active.undo()
    win(player)
    assert outcomes(player) == ["won"]


@pytest.mark.parametrize(
    "fail",
    [
        lambda player: player.restart(),
        lambda player: player.active.lose(),
        lambda player: player.play_again(Save(game="deal=1&rules=classic")),
    ],
)
def test_a_later_win_is_a_win_on_retry(player, fail):
    play(player, "draw")
    fail(player)
    win(player)
    assert outcomes(player) == ["retry"]


def test_winning_again_or_restarting_after_a_win_changes_nothing_that_shows(player):
    win(player)
    before = figures(results_of(player))
    player.active.undo()
    play(player, solution(1, "classic")[-1])
    player.restart()
    win(player)
    assert outcomes(player) == ["unaided"]
    assert figures(results_of(player)) == before


def test_a_game_from_a_link_in_mid_play_counts_nothing(player):
    player.open_link(Link.parse("deal=2&moves=draw"))
    win(player)
    assert outcomes(player) == []


def test_two_tabs_lose_no_results():
    profile = Profile()
    first, second = profile.tab("deal=1"), profile.tab("deal=2")
    play(first, "draw")
    win(second)
    win(first)
    assert [result.number for result in results_of(profile.tab()) if result.won] == ["1", "2"]


def test_figures():
    results = [
        Outcome(won=9, seconds=300, moves=200),
        Outcome(won=9, seconds=250, moves=260, aided=True),
        Outcome(won=9, seconds=400, moves=190),
        Outcome(lost=5, won=9, seconds=10, moves=10),
        Outcome(lost=5),
        Outcome(),
        Outcome(won=9, seconds=500, moves=300),
    ]
    assert figures(results) == Figures(7, 5, 1, 1, 3, 250, 190, 362)
    assert figures(results, unaided=True) == Figures(7, 3, 0, 1, 1, 300, 190, 400)
    assert figures(results).win_rate == 5 / 7
    assert figures([]).win_rate is None


def test_results_read_once_still_follow_another_tab():
    profile = Profile()
    first, second = profile.tab("deal=1"), profile.tab("deal=2")
    play(second, "draw")
    assert [result.result for result in results_of(first)] == ["unfinished"]
    win(second)
    assert [result.result for result in results_of(first)] == ["unaided"]
