import pytest

from american_toad.links import Link
from american_toad.player import backup, cleanup, restoring
from american_toad.tasks import run
from american_toad.wording import storage as words
from tests.player.fakes import (
    HOUR,
    NOW,
    Profile,
    file_of,
    play,
    restore,
    result_of,
    results_of,
    win,
)


@pytest.fixture
def profile():
    return Profile()


@pytest.fixture(scope="module")
def file():
    player = Profile().stock(games=range(1001, 1011), results=range(1, 101), at=NOW - 99).tab()
    player.change_settings(felt="pond")
    return file_of(player)


@pytest.mark.parametrize(("state", "said"), [("full", "NOT_SAVING"), ("blocked", "BLOCKED")])
def test_the_game_plays_from_memory_and_says_so_once(profile, state, said):
    setattr(profile.storage, state, True)
    player = profile.tab("deal=1")
    play(player, "draw", "draw")
    player.open_link(Link.parse("deal=2"))
    player.open_link(Link.parse("deal=1"))
    assert player.active.game.move_count == 2
    assert profile.reports == [getattr(words, said)]


@pytest.mark.parametrize(
    "then", [lambda tab: tab.open_link(Link.parse("deal=2")), lambda tab: tab.save()]
)
def test_a_win_in_memory_is_in_a_backup_and_is_stored_once_there_is_space(profile, then):
    profile.storage.full = True
    player = profile.tab("deal=1")
    win(player)
    assert restore(Profile().tab(), file_of(player))[:2] == (1, 1)
    assert player.store.unsaved
    profile.storage.full = False
    then(player)
    assert not player.store.unsaved
    assert result_of(profile.tab(), 1).won
    assert profile.tab().saved_games.saves()[-1].status == "won"


def test_what_waited_does_not_overwrite_what_another_tab_stored_first(profile):
    first = profile.tab("deal=1")
    play(first, "draw")
    second = profile.tab()
    profile.storage.full = True
    play(first, "r-t2")
    first.active.lose()
    profile.storage.full = False
    win(second)
    first.save()
    assert result_of(profile.tab(), 1).result == "retry"
    lines = [save.moves for save in profile.tab().saved_games.saves()]
    assert second.active.save.moves in lines
    assert ["draw", "r-t2"] in lines


def test_a_cache_gives_way_and_is_never_missed(profile):
    profile.storage.quota = 2000
    player = profile.tab()
    player.store.cache("a", "old")
    player.store.cache("a", "x" * 2000)
    assert not profile.storage
    player.store.cache("b", "x" * 1900)
    assert list(profile.storage) == ["cache:b"]
    player.open_link(Link.parse("deal=1"))
    assert [key[:5] for key in profile.storage] == ["game:"]
    assert profile.reports == []


def test_damage_with_no_space_to_move_it_is_not_overwritten(profile):
    profile.storage["settings"] = "{spoilt"
    profile.storage.full = True
    player = profile.tab()
    player.change_settings(felt="pond")
    profile.storage.full = False
    player.change_settings(back="lake")
    profile.tab()
    assert (profile.tab().settings.felt, profile.tab().settings.back) == ("pond", "lake")
    assert "{spoilt" in profile.storage.values()


@pytest.mark.parametrize("space_left", [0, 5000, 40_000])
def test_a_restore_that_does_not_fit_with_space_to_spare_changes_nothing(profile, file, space_left):
    player = profile.stock(games=range(1, 201), results=range(50, 60), at=NOW - HOUR).tab()
    profile.storage.quota = profile.storage.used + space_left
    before = dict(profile.storage)
    with pytest.raises(backup.BackupError, match="does not fit"):
        restore(player, file)
    assert profile.storage == before
    assert (len(results_of(player)), player.settings.felt) == (10, "moss")
    assert not player.store.unsaved


def test_a_restore_that_fits_lasts_and_so_does_the_next_game(profile, file):
    profile.storage.quota = 70_000
    assert restore(profile.tab(), file)[:3] == (100, 10, True)
    win(profile.tab("deal=1"))
    assert (len(results_of(profile.tab())), len(profile.tab().saved_games.saves())) == (
        100,
        11,
    )
    assert profile.reports == []


def test_a_restore_into_blocked_storage_says_that(profile, file):
    profile.storage.blocked = True
    with pytest.raises(backup.BackupError, match="storage is blocked"):
        restore(profile.tab(), file)


def test_what_is_only_in_memory_is_not_said_to_be_here_already(profile):
    profile.storage.full = True
    player = profile.tab("deal=1")
    win(player)
    with pytest.raises(backup.BackupError, match="does not fit"):
        restore(player, file_of(player))


def test_a_restore_that_is_dropped_is_taken_back_but_for_play_made_meanwhile(profile, file):
    task = restoring.restore(profile.tab(), run(backup.read(file)))
    for _ in range(20):
        next(task)
    assert len(profile.storage) > 20
    win(profile.tab("deal=1"))
    task.close()
    assert [result.number for result in results_of(profile.tab())] == ["1"]
    assert [save.deal for save in profile.tab().saved_games.saves()] == ["1"]


@pytest.mark.parametrize(("results", "old"), [(1000, 0), (1200, 200), (2400, 1200)])
def test_what_is_removable_is_the_oldest_and_a_backup_brings_it_back(profile, results, old):
    profile.stock(games=range(1, 14), results=range(1, results + 1)).storage["aside:x:0"] = "?"
    player = profile.tab()
    player.change_settings(felt="pond")
    before, file = dict(profile.storage), file_of(player)
    cleared = {
        name: player.store.remove_exported(group)
        for name, group in cleanup.removable(player).items()
    }
    assert cleared == {"games": 3, "unreadable": 1} | ({"results": old} if old else {})
    assert player.saved_games.saves()[-1].deal == "4"
    assert results_of(player)[0].number == str(old + 1)
    restore(player, file)
    assert profile.storage == before


def test_a_game_that_was_played_since_stays(profile):
    player = profile.stock(games=range(1, 13)).tab()
    group = cleanup.removable(player)["games"]
    play(profile.tab("deal=1"), "draw")
    assert player.store.remove_exported(group) == 1
    assert player.saved_games.saves()[0].moves == ["draw", "draw"]
