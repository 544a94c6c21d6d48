"""Menu > Open in its own tab. Two browsers stand for the two stores that one browser keeps."""

import json
from urllib.parse import quote

import pytest

from american_toad.controller.commands import dealing, dialogs, handoff, links, moving
from american_toad.player.records.outcome import Outcome
from american_toad.player.records.settings import Settings
from american_toad.solver import daily_deal
from american_toad.wording import embedding
from tests.controller.fakes import Browser
from tests.controller.test_daily import days_running
from tests.controller.test_puzzles import solve_it
from tests.games import solution
from tests.player.fakes import as_text, key_of


@pytest.fixture
def embed():
    return Browser().tab("deal=1", embed="post")


def link_from(tab):
    return handoff.pack(tab.do(dialogs.show, "menu").state)


def win(tab):
    game = tab.state.game
    for move in solution(game.deal, str(game.rules))[game.move_count :]:
        if not game.position.won:
            tab.play(move)
    return tab


def test_the_game_counts_with_its_clock_its_help_and_its_redo(embed, browser):
    embed.play("r-t2", "draw").wait(3).do(moving.undo)
    tab = browser.tab(link_from(embed))
    active = tab.state.active
    assert (tab.moves, active.game.undone) == ("r-t2", ["draw"])
    assert (active.save.counts, active.latest.aided, active.clock.seconds) == (True, True, 3)
    assert tab.outcome == "unfinished"
    assert (tab.state.address, tab.state.alerts) == (None, {})  # the address is not one to pass on
    assert tab.reload().moves == browser.tab().moves == "r-t2"


@pytest.mark.parametrize(("restarts", "outcome"), [(0, "unaided"), (1, "retry")])
def test_a_win_in_the_tab_is_what_it_would_have_been_in_the_post(embed, browser, restarts, outcome):
    for _ in range(restarts):
        embed.play("draw").do(dealing.restart)
    embed.play(*solution(1, "classic")[:5])
    assert win(browser.tab(link_from(embed))).outcome == outcome


def test_a_daily_deal_that_was_won_in_the_post_brings_its_day(browser):
    embed = win(Browser().tab("deal=daily", embed="post"))
    tab = browser.tab(link_from(embed))
    assert tab.state.game.deal == daily_deal(browser.today, tab.state.game.rules)
    assert (tab.state.status, tab.outcome) == ("won", "unaided")
    assert days_running(tab) == 1


@pytest.mark.parametrize("same_site", [False, True])
def test_pressed_twice_it_opens_one_game_as_far_as_it_has_come(embed, browser, same_site):
    browser = embed.browser if same_site else browser
    link = link_from(embed.play("r-t2"))
    browser.tab(link).play("draw").close()
    tab = browser.tab(link)
    assert (tab.moves, tab.outcome) == ("r-t2 draw", "unfinished")
    assert [save.embed for save in tab.state.player.saved_games.saves()].count("") == 1
    assert embed.reload().moves == "r-t2"


def test_a_game_that_did_not_count_in_the_post_does_not_in_the_tab(browser):
    embed = Browser().tab("deal=1&moves=r-t2", embed="post").play("draw")
    assert not browser.tab(link_from(embed)).state.active.save.counts


def test_a_puzzle_keeps_its_moves(browser):
    embed = Browser().tab("puzzle=17", embed="post")
    embed.play(embed.state.game.position.legal_moves()[0])
    tab = browser.tab(link_from(embed))
    assert (tab.state.puzzle.number, tab.moves) == (17, embed.moves)
    assert tab.state.address.text == "puzzle=17&rules=classic"


def test_a_restart_before_it_is_not_forgotten(embed, browser):
    embed.play("draw").do(dealing.restart)
    assert win(browser.tab(link_from(embed))).outcome == "retry"


def test_the_daily_puzzle_brings_its_day(browser):
    embed = solve_it(Browser().tab("puzzle=daily", embed="post"))
    tab = browser.tab(link_from(embed))
    assert (days_running(tab), tab.state.today.puzzle_solved) == (1, True)


@pytest.mark.parametrize("same_site", [False, True])
def test_pasted_into_an_open_tab_it_counts_and_is_one_recent_game(embed, browser, same_site):
    tab = (embed.browser if same_site else browser).tab("deal=2")
    for _ in range(3):
        tab.do(links.follow, link_from(embed.do(dialogs.close).play("draw").wait(1)))
        assert (tab.moves, tab.state.active.save.counts) == (embed.moves, True)
        assert len(tab.state.player.saved_games.recent()) == 1


def with_record(record):
    def spoil(link, browser):
        payload = json.dumps([next(browser.moments), {key_of(record): json.loads(as_text(record))}])
        return f"{link.partition('&own=')[0]}&own={quote(payload)}"

    return spoil


def next_day(link, browser):
    browser.moments = iter(range(next(browser.moments) + 86_400_000, 10**13))
    return link


@pytest.mark.parametrize(
    "spoil",
    [
        next_day,
        lambda link, _: link[:-30],
        lambda link, _: link.replace("&moves=r-t2&own", "&moves=draw&own"),
        lambda link, _: link.partition("&own=")[0] + "&own=" + "[" * 10_000,
        with_record(Settings(sounds=True, changed=10**12)),
        with_record(Outcome("classic", "deal", "2", started=1, won=1)),
    ],
)
def test_a_stale_or_altered_link_opens_the_position_and_says_so(embed, browser, spoil):
    tab = browser.tab(spoil(link_from(embed.play("r-t2")), browser))
    assert tab.state.game.move_count == 1 and not tab.state.active.save.counts
    assert list(tab.state.alerts.values()) == [embedding.NOT_HANDED_OVER]
    assert not tab.state.player.store.every(Outcome) and not tab.state.settings.sounds
