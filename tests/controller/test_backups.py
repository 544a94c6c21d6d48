"""Backing up, restoring and freeing up storage, as the player meets them."""

import json

import pytest

from american_toad import solver
from american_toad.controller.backup_state import Restoring
from american_toad.controller.commands import (
    backups,
    dealing,
    dialogs,
    links,
    moving,
    page,
    puzzles,
)
from american_toad.controller.effects import Download, KeepStorage
from american_toad.presenter.dialogs import settings
from american_toad.wording import english
from tests.controller.fakes import Browser
from tests.games import about_to_finish
from tests.player.fakes import HOUR, NOW, Profile, file_of
from tests.presenter.fakes import Page


@pytest.fixture(autouse=True)
def every_deal_is_easy(monkeypatch):
    """Statistics grades the deal of every result, and there are thousands here."""

    def grading(*_):
        yield
        return solver.Grade.EASY

    monkeypatch.setattr(solver, "grading", grading)


def stocked(**stock):
    browser = Browser()
    browser.storage.update(Profile().stock(**stock).storage)
    return browser


def backup_of(**stock):
    return file_of(Profile().stock(**stock).tab())


def in_settings(tab):
    return tab.do(dialogs.show, "settings")


def said(tab):
    return english(tab.state.notice)


def asked(tab):
    return english(settings.view(tab.state)["backup-task-text"]["text"])


def effects(tab, kind):
    return [item for item in tab.effects if isinstance(item, kind)]


def win(tab):
    game, last = about_to_finish()
    return tab.play(*game.moves, last).wait(20)


def test_a_restore_says_what_was_new_and_then_that_nothing_was(browser):
    tab, file = in_settings(browser.tab()), backup_of(games=[1], results=range(1, 1201))
    assert said(tab.do(backups.restore, file)) == "Restored 1,200 results and 1 game."
    assert said(tab.do(backups.restore, file)) == "Everything in it is here already."
    more = json.loads(file) | {"other": {"medal:1": "{}"}, "aside": {"aside:a:0": "?"}}
    assert said(tab.do(backups.restore, json.dumps(more).encode())) == (
        "2 records that this version cannot use are kept aside."
    )


def test_a_long_restore_shows_its_progress_and_admits_no_other_task(browser):
    tab, seen = in_settings(browser.tab()), []

    def look():
        if isinstance(task := tab.state.backup.task, Restoring):
            seen.append((asked(tab), 0 < task.done < 1))
            for command in (backups.back_up, backups.free_storage, backups.cancel, backups.confirm):
                tab.controller.do(command)
            tab.controller.do(backups.restore, b"")
            assert (tab.state.backup.task, tab.state.notice) == (task, None)
            tab.clock.later(0, look)

    tab.controller.do(backups.restore, backup_of(results=range(1, 2001)))
    look()
    assert said(tab.wait(0)) == "Restored 2,000 results and 0 games."
    assert {("Checking the backup…", True), ("Restoring…", True)} <= set(seen)
    assert not effects(tab, Download)


def test_the_end_of_a_restore_is_told_though_the_dialog_was_closed(browser):
    tab = in_settings(browser.tab())
    tab.controller.do(backups.restore, b"{}")
    tab.do(dialogs.close)
    assert tab.toast == "That file is not an American Toad backup. Nothing was changed."


def test_a_restore_that_does_not_fit_says_so(browser):
    tab = in_settings(browser.tab())
    browser.storage.quota = 60_000
    before = dict(browser.storage)
    assert "does not fit" in said(tab.do(backups.restore, backup_of(results=range(1, 501))))
    assert (browser.storage, tab.state.alerts) == (before, {})


def test_games_are_dropped_only_as_the_player_has_agreed():
    browser = stocked(games=range(1, 199))
    file = backup_of(games=[*range(1001, 1006)], at=NOW - 60_000)
    tab = in_settings(browser.tab())
    before = dict(browser.storage)
    assert "will drop 3 older games that are here now" in asked(tab.do(backups.restore, file))
    assert said(tab.do(backups.cancel).do(backups.confirm)) == "Nothing was changed."
    assert browser.storage == before
    tab.do(backups.restore, file)
    browser.tab("deal=500").play("draw")
    assert "will drop 4 older games" in asked(tab.do(backups.confirm))
    assert said(tab.do(backups.confirm)) == "Restored 0 results and 5 games."
    assert len(tab.state.player.saved_games.saves()) == 200
    assert said(tab.do(backups.restore, backup_of(games=[2000], at=NOW - 2 * HOUR))) == (
        "1 game in the backup is too old to be kept. Everything else in it is here already."
    )


def test_the_table_catches_up_with_a_later_backup_of_its_game(browser):
    tab = browser.tab("deal=1").play("draw")
    elsewhere = Browser()
    elsewhere.storage.update(browser.storage)
    elsewhere.moments = browser.moments
    file = file_of(elsewhere.tab().play("r-t2").state.player)
    assert in_settings(tab).do(backups.restore, file).moves == "draw r-t2"
    tab.do(dialogs.close).play("draw")
    assert [save.moves for save in tab.state.player.saved_games.saves()] == [
        ["draw", "r-t2", "draw"]
    ]


def test_a_restore_leaves_the_table_alone_if_another_tab_has_played_on(browser):
    tab = browser.tab("deal=1").play("draw")
    browser.tab().play("r-t2")
    assert in_settings(tab).do(backups.restore, backup_of(results=[5])).moves == "draw"


def test_a_backup_holds_the_last_move_and_its_date_is_remembered(browser):
    tab = browser.tab("deal=1")
    assert "No backup" in Page(tab.do(dialogs.show, "settings")).text("last-backup")
    tab.controller.do(moving.tap, "s", 1)
    tab.controller.do(backups.back_up)
    [(name, text)] = effects(tab, Download)
    assert name == "american-toad-2027-03-10.json"
    assert json.loads(text)["games"][0]["game"].endswith("moves=draw")
    last = Page(browser.tab().do(dialogs.show, "settings")).text("last-backup")
    assert last in ("Last backup: 14 January 2027.", "Last backup: 15 January 2027.")  # any zone


def test_storage_is_freed_only_after_a_backup_and_then_the_win_is_stored():
    browser = stocked(games=range(2, 42))
    browser.storage.quota = browser.storage.used
    tab = in_settings(win(browser.tab("deal=1")))
    assert len(tab.state.alerts) == 1
    before = dict(browser.storage)
    assert "backup first" in asked(tab.do(backups.free_storage).do(backups.remove, "games"))
    assert browser.storage == before
    assert "american-toad-2027-03-10.json" in asked(tab.do(backups.back_up))
    assert len(json.loads(effects(tab, Download)[0].text)["games"]) == 41
    assert said(tab.do(backups.remove, "games").do(backups.remove, "games")) == "Removed 31 games."
    assert not tab.state.alerts
    assert browser.tab().outcome == "unaided"
    browser.storage.full = True
    assert len(tab.do(dealing.new_game).state.alerts) == 1


def test_each_group_is_removed_once():
    tab = in_settings(stocked(games=range(1, 13), results=range(1, 1004)).tab())
    tab.do(backups.free_storage).do(backups.back_up)
    assert said(tab.do(backups.remove, "games").do(backups.remove, "games")) == "Removed 2 games."
    assert said(tab.do(backups.remove, "results")) == "Removed 3 results."
    assert tab.state.backup.task is None


def test_statistics_follows_a_restore_and_a_removal_whatever_is_said():
    tab = stocked(results=range(1, 1002)).tab()
    tab.worker.stalled = True  # or it would grade every deal
    tab.do(dialogs.show, "stats")
    for deal in (2001, 2002):
        assert tab.do(backups.restore, backup_of(results=[deal])).toast.startswith("Restored 1 res")
    assert len(tab.state.statistics.results) == 1003
    tab.do(backups.free_storage).do(backups.back_up).do(backups.remove, "results")
    assert len(tab.state.statistics.results) == 1000


def test_with_nothing_old_there_is_nothing_to_free(browser):
    assert "nothing old" in said(in_settings(browser.tab().play("draw")).do(backups.free_storage))


def test_the_browser_is_asked_to_keep_storage_once_there_is_a_result(browser):
    tab = browser.tab("deal=1").do(dialogs.show, "menu").do(dialogs.close)
    assert not effects(tab, KeepStorage)
    assert len(effects(tab.play("draw", "draw"), KeepStorage)) == 1


@pytest.mark.parametrize(("risk", "words"), [("unvisited", "seven days"), ("framed", "own tab")])
def test_a_browser_that_deletes_storage_is_warned_of_once_between_games(browser, risk, words):
    first, second = browser.tab("deal=1", risk=risk), browser.tab("deal=2", risk=risk)
    assert not first.do(dealing.new_game).play("draw").state.alerts
    assert words in english(first.do(dealing.new_game).state.alerts["risk"])
    assert not first.do(page.dismiss, "risk").wait(5).state.alerts
    assert not second.play("draw").do(dealing.new_game).state.alerts


def test_one_who_always_arrives_by_the_daily_link_is_warned_too(browser):
    assert not browser.tab("deal=daily", risk="unvisited").play("draw").state.alerts
    browser.next_day()
    assert "risk" in browser.tab("deal=daily", risk="unvisited").state.alerts


def look_at_a_link(context):
    links.follow(context, "deal=3&moves=draw")


@pytest.mark.parametrize("then", [dialogs.close, dealing.new_game, puzzles.todays, look_at_a_link])
def test_a_backup_made_in_mid_game_gives_the_same_figures_and_table(browser, then):
    tab = win(browser.tab("deal=1")).do(links.follow, "deal=2").play("draw").do(then)
    other = Browser().tab()
    other.browser.moments = browser.moments
    other.do(backups.restore, file_of(tab.state.player))
    theirs, ours = (each.do(dialogs.show, "stats").state.statistics for each in (other, tab))
    assert theirs.results == ours.results
    assert (other.state.game.deal == 2) == (then is not dealing.new_game)


def test_other_browsers_give_no_warning(browser):
    assert not browser.tab().play("draw").do(dealing.new_game).state.alerts
