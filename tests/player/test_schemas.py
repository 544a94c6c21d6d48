"""Formats that can grow: new types of record, and what a later release has written."""

import json
from typing import NamedTuple

import pytest

from american_toad.player.records.device import Device
from american_toad.player.records.result import Result
from american_toad.player.records.schemas import SCHEMAS
from american_toad.player.statistics import results_in
from american_toad.storage.quarantine import quarantine_key
from american_toad.storage.schema import Schema, Schemas, check_numbers
from american_toad.wording.storage import NEWER
from tests.player.fakes import Profile, file_of, play, restore, win


class Medal(NamedTuple):
    number: int = 0
    stars: int = 0
    note: str = ""

    def check(self):
        check_numbers(self, "number", "stars")


@pytest.fixture
def declare(monkeypatch):
    """Become the release that knows medals or, with no version, one from before them."""
    known = list(SCHEMAS)

    def declare(version=None, key="medal:{number}"):
        medals = [Schema(Medal, key, max, version=version)] if version else []
        monkeypatch.setattr(SCHEMAS, "__dict__", vars(Schemas(*known, *medals)))

    return declare


def with_medals(*medals):
    player = Profile().tab()
    for medal in medals:
        player.store.put(medal)
    return player


def played():
    profile = Profile()
    player = profile.tab("deal=1")
    play(player, "draw")
    player.choose(felt="pond")
    return profile


def change_all(storage, **fields):
    for key, text in storage.items("").items():
        storage[key] = json.dumps(json.loads(text) | fields)


def test_one_declaration_has_a_record_stored_backed_up_and_merged(declare):
    declare(1)
    file = file_of(with_medals(Medal(1, 3), Medal(2, 1), Medal(3, 1)))
    player = with_medals(Medal(1, 1), Medal(2, 2))
    assert [restore(player, file).others for _ in range(2)] == [2, 0]
    assert sorted(player.store.every(Medal)) == [Medal(1, 3), Medal(2, 2), Medal(3, 1)]
    assert player.store.find(Medal, number=2) == Medal(2, 2)


@pytest.mark.parametrize("between", [None, 1])
def test_a_later_releases_records_pass_through_this_one_and_merge_afterwards(declare, between):
    declare(2)
    files = [file_of(with_medals(Medal(1, stars), Medal(stars))) for stars in (2, 3)]
    declare(between)
    player = Profile().tab()
    for file in files:
        assert any(restore(player, file))
    assert not any(any(restore(player, file)) for file in (*files, file_of(player)))
    profile = Profile()
    restore(profile.tab(), file_of(player))
    declare(2)
    assert sorted(profile.tab().store.every(Medal)) == [Medal(1, 3), Medal(2), Medal(3)]
    assert not profile.storage.items("aside:")


def test_caches_and_facts_about_the_device_stay_out_of_backups_even_if_unknown():
    profile = Profile()
    profile.storage.update({"cache:table": "x", "device:new": "y", "aside:cache:a:0": "z"})
    profile.tab().store.put(Device(backed_up=5))
    assert file_of(profile.tab()) == file_of(Profile().tab())


def test_unknown_fields_last_through_play_a_backup_and_a_restore():
    profile = played()
    change_all(profile.storage, later={"a": [1]})
    player = profile.tab()
    win(player)
    player.choose(felt="clay")
    other = Profile()
    restore(other.tab(), file_of(player))
    for storage in (profile.storage, other.storage):
        assert [json.loads(text)["later"] for text in storage.values()] == [{"a": [1]}] * 3
    assert profile.reports == []


def test_a_restore_adds_unknown_fields_to_a_record_that_is_here():
    profile = played()
    before = profile.storage.items("")
    change_all(profile.storage, later=1)
    file = file_of(profile.tab())
    profile.storage.update(before)
    restore(profile.tab(), file)
    assert [json.loads(text).get("later") for text in profile.storage.values()] == [1] * 3


def test_an_unknown_part_of_a_backup_is_quarantined():
    player = Profile().tab()
    file = json.dumps(json.loads(file_of(player)) | {"medals": [7]}).encode()
    assert [restore(player, file).quarantined for _ in range(2)] == [1, 0]
    assert list(json.loads(file_of(player))["aside"].values()) == ["[7]"]


def test_two_texts_in_quarantine_under_one_key_are_both_kept():
    here, there = Profile(), Profile()
    key = quarantine_key("medal:1", "theirs")
    here.storage[key], there.storage[key] = "ours", "theirs"
    assert [restore(here.tab(), file_of(there.tab())).quarantined for _ in range(2)] == [1, 0]
    assert sorted(here.storage.items("aside:").values()) == ["ours", "theirs"]


def test_a_missing_field_has_its_default():
    profile = Profile()
    profile.storage["settings"] = '{"version": 1, "felt": "pond", "changed": 5}'
    player = profile.tab()
    assert (player.settings.felt, player.settings.single_keys) == ("pond", True)
    assert profile.reports == []


def test_what_an_earlier_release_quarantined_comes_back_and_merges_with_what_it_did_since():
    profile, quarantined = Profile(), played().storage
    win(profile.tab("deal=1"))
    profile.storage.update(
        {quarantine_key(*item): item[1] for item in quarantined.items("").items()}
    )
    player = profile.tab()
    assert player.settings.felt == "pond"
    assert [save.status for save in player.saved_games.saves()] == ["won", "playing"]
    assert player.store.find(Result, deal=1, rules="classic").won
    assert not profile.storage.items("aside:")


def test_a_record_in_quarantine_stays_there_until_there_is_space_for_it():
    profile = Profile()
    profile.storage["aside:settings:0"] = '{"version": 1, "felt": "pond"}'
    profile.storage.full = True
    assert profile.tab().settings.felt == "pond"
    assert list(profile.storage) == ["aside:settings:0"]


def test_play_beside_a_newer_record_lasts_and_merges_once_that_can_be_read():
    profile = played()
    change_all(profile.storage, version=2)
    newer = profile.storage.items("")
    win(profile.tab("deal=1"))
    assert [result.outcome for result in results_in(profile.tab().store)] == ["unaided"]
    assert restore(Profile().tab(), file_of(profile.tab())).results == 1
    assert newer.items() <= profile.storage.items("").items()
    assert all(report == NEWER for report in profile.reports)
    change_all(profile.storage, version=1)
    result = profile.tab().store.find(Result, deal=1, rules="classic")
    assert result.won
    assert result.started == json.loads(newer["result:classic:1"])["started"]


def test_a_newer_record_is_not_overwritten_unread(declare):
    declare(1)
    profile = Profile()
    profile.storage["medal:1"] = '{"version": 2}'
    medals = profile.tab().store
    medals.put(Medal(1, 3))
    assert medals.every(Medal) == [Medal(1, 3)]
    medals.discard(Medal(1))
    assert profile.storage == {"medal:1": '{"version": 2}'}


@pytest.mark.parametrize(("depth", "felt"), [(30, "pond"), (31, "moss"), (30_000, "moss")])
def test_a_stored_record_may_nest_30_deep(depth, felt):
    profile = Profile()
    deep = "[" * (depth - 1) + "]" * (depth - 1)
    profile.storage["settings"] = f'{{"version": 1, "felt": "pond", "deep": {deep}}}'
    assert profile.tab().settings.felt == felt
    restore(Profile().tab(), file_of(profile.tab()))
