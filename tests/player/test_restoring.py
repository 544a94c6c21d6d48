"""Merging games, and clocks that are wrong."""

import pytest

from american_toad.player import backup, restoring
from american_toad.player.records.save import Save
from american_toad.storage.quarantine import digest
from american_toad.tasks import run
from tests.player.fakes import (
    HOUR,
    NOW,
    Profile,
    file_of,
    play,
    restore,
    result_of,
    win,
)


def lines(player):
    return sorted((" ".join(save.moves), save.undone) for save in player.saved_games.saves())


def go(player, steps):
    for step in steps.split():
        player.active.clock.milliseconds += 1000
        if step == "undo":
            player.active.undo()
            player.save()
        else:
            play(player, step)


def copy_of(player):
    profile = Profile(NOW + HOUR)
    restore(profile.tab(), file_of(player))
    return profile.tab()


@pytest.mark.parametrize(
    ("first", "then", "line"),
    [
        ("draw", "draw r-t2", ("draw draw r-t2", "")),
        ("draw", "undo", ("", "draw")),
        ("draw undo", "", ("", "draw")),
        ("draw undo", "r-t2", ("r-t2", "")),
        ("draw draw undo", "r-t2", ("draw r-t2", "")),
        ("draw draw", "draw undo undo", ("draw", "draw.draw")),
    ],
)
def test_two_backups_of_one_line_of_play_leave_the_later_in_either_order(first, then, line):
    player = Profile().tab("deal=1")
    go(player, first)
    earlier = file_of(player)
    go(player, then)
    later = file_of(player)
    for files in ((earlier, later), (later, earlier)):
        other = Profile().tab()
        for file in files * 2:
            restore(other, file)
            assert len(lines(other)) == 1
        assert lines(other) == [line]


def test_moves_undone_here_are_not_given_up_for_an_older_line():
    here = Profile().tab("deal=1")
    go(here, "draw")
    there = copy_of(here)
    go(there, "r-t2")
    go(here, "draw draw undo undo")
    restore(here, file_of(there))
    assert lines(here) == [("draw", "draw.draw"), ("draw r-t2", "")]


def test_copies_that_went_different_ways_stay_two_however_often_they_are_exchanged():
    phone = Profile().tab("deal=1")
    go(phone, "draw")
    desk = copy_of(phone)
    go(phone, "r-t2")
    for _ in range(3):
        go(phone, "draw")
        go(desk, "draw")
        assert restore(phone, file_of(desk)).games == 1
        assert restore(desk, file_of(phone)).games == 1
    both = [("draw draw draw draw", ""), ("draw r-t2 draw draw draw", "")]
    assert lines(phone) == lines(desk) == both


def test_a_copy_that_the_first_release_made_is_not_made_again():
    profile = Profile()
    player = profile.tab("deal=1")
    go(player, "draw")
    file = file_of(player)
    go(player, "undo r-t2")
    [save] = run(backup.read(file)).games
    player.store.put(save._replace(id=digest(save.id + save.game + save.undone)))
    assert restore(player, file).games == 0


def test_two_attempts_that_began_alike_both_come_back():
    player = Profile().tab("deal=1")
    go(player, "draw")
    player.restart()
    go(player, "draw draw")
    assert lines(copy_of(player)) == [("draw", ""), ("draw draw", "")]


def test_help_taken_in_either_copy_stays_on_record():
    here = Profile().tab("deal=1")
    go(here, "draw")
    there = copy_of(here)
    go(there, "undo")
    go(here, "draw draw")
    restore(here, file_of(there))
    assert [save.aided for save in here.saved_games.saves()] == [True]


@pytest.mark.parametrize(
    ("count", "at", "here", "in_backup"),
    [(200, NOW - HOUR + 1, 100, 100), (200, 1, 0, 0), (250, NOW + HOUR, 200, 50)],
)
def test_what_full_saved_games_will_drop_is_known_first_and_dropped_once(
    count, at, here, in_backup
):
    file = file_of(Profile().stock(games=range(1001, 1001 + count), at=at, apart=2).tab())
    profile = Profile().stock(games=range(1, 201), apart=2)
    player, before = profile.tab(), dict(profile.storage)
    assert restoring.dropped(player, run(backup.read(file))) == (here, in_backup)
    assert profile.storage == before
    new = restore(player, file)
    assert (new.games, new.left_out) == (here, count - here)
    assert len(before.keys() - profile.storage.keys()) == here
    after = dict(profile.storage)
    player.saved_games.prune()
    assert restoring.dropped(player, run(backup.read(file))) == (0, 0)
    assert restore(player, file).games == 0
    assert profile.storage == after


def test_reading_and_restoring_pause_after_each_record_and_report_their_progress():
    file = file_of(Profile().stock(games=range(1, 6), results=range(1, 51)).tab())
    read, stored = [], []
    assert len(list(backup.read(file, read.append))) >= 55
    task = restoring.restore(Profile().tab(), run(backup.read(file)), stored.append)
    assert len(list(task)) >= 50
    for shares in (read, stored):
        assert shares == sorted(set(shares))
        assert shares[0] < 0.05 < 0.95 < shares[-1] <= 1


def test_a_win_in_another_tab_during_a_restore_is_kept():
    file = file_of(Profile().stock(results=[2, 3, 1]).tab())
    profile = Profile()
    task = restoring.restore(profile.tab(), run(backup.read(file)))
    next(task)
    win(profile.tab("deal=1"))
    run(task)
    assert result_of(profile.tab(), 1).won


def test_a_game_restored_from_a_fast_clock_does_not_outrank_play_in_any_tab():
    fast = Profile(NOW + HOUR).tab("deal=2")
    play(fast, "draw")
    profile = Profile()
    other = profile.tab("deal=1")
    restore(profile.tab(), file_of(fast))
    play(other, "draw")
    assert profile.tab().active.game.deal == 1


@pytest.mark.parametrize("reload", [False, True])
def test_play_after_the_clock_is_put_back_is_the_newest(reload):
    profile = Profile()
    player = profile.tab("deal=1")
    profile.time += HOUR
    for deal in (2, 3):
        play(profile.tab(f"deal={deal}"), "draw")
    player.saved_games.prune()
    profile.time -= HOUR
    play(profile.tab(session=player.session) if reload else player, "draw")
    assert [save.deal for save in profile.tab().saved_games.saves()] == ["1", "3", "2"]


def test_games_from_a_fast_clock_do_not_push_new_ones_out():
    profile = Profile().stock(games=range(2, 202), at=NOW + HOUR)
    player = profile.tab("deal=1")
    play(player, "draw")
    player.saved_games.prune()
    assert {int(save.deal) for save in player.saved_games.saves()} == {1, *range(3, 202)}


def test_a_choice_outranks_the_settings_that_it_changed_however_fast_their_clock():
    fast = Profile(NOW + HOUR).tab()
    fast.change_settings(felt="pond")
    player = Profile().tab()
    assert restore(player, file_of(fast)).settings
    player.change_settings(felt="clay")
    assert not restore(player, file_of(fast)).settings
    restore(fast, file_of(player))
    assert (player.settings.felt, fast.settings.felt) == ("clay", "clay")


@pytest.mark.parametrize(
    ("first", "outcome"), [(win, "unaided"), (lambda player: player.active.lose(), "retry")]
)
def test_a_clock_put_back_does_not_reorder_a_win_and_a_failure(first, outcome):
    profile = Profile()
    player = profile.tab("deal=1")
    play(player, "draw")
    first(player)
    profile.time -= HOUR
    player.play_again(Save(game="deal=1&rules=classic"))
    win(player)
    assert result_of(player, 1).result == outcome
