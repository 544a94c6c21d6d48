"""Formats that can grow: new types of record, and what a later release has written."""

import inspect
import json
import sys
from collections import namedtuple
from typing import NamedTuple

import pytest

from american_toad.player.records import settings
from american_toad.player.records.device import Device
from american_toad.player.records.outcome import Outcome
from american_toad.player.records.schemas import SCHEMAS
from american_toad.storage.quarantine import quarantine_key
from american_toad.storage.schema import Schema, Schemas, check_numbers
from american_toad.wording.storage import NEWER
from tests.player.fakes import Profile, file_of, play, restore, result_of, results_of, win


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


def played():
    profile = Profile()
    player = profile.tab("deal=1")
    play(player, "draw")
    player.change_settings(felt="pond")
    return profile


def change_all(storage, **fields):
    for key, text in storage.items("").items():
        storage[key] = json.dumps(json.loads(text) | fields)


def test_a_record_of_an_earlier_version_reads_with_defaults_for_its_new_fields(declare):
    declare(2)
    profile = Profile()
    profile.storage["medal:1"] = '{"version": 1, "number": 1, "stars": 2}'
    assert profile.tab().store.every(Medal) == [Medal(1, 2, "")]


def test_a_later_releases_records_pass_through_this_ones_backup(declare):
    declare(2)
    profile = Profile()
    profile.tab().store.put(Medal(1, 3))
    declare()
    other = Profile()
    assert [restore(other.tab(), file_of(profile.tab())).quarantined for _ in range(2)] == [1, 0]
    assert list(profile.storage) == ["medal:1"]
    declare(2)
    assert other.tab().store.every(Medal) == [Medal(1, 3)]
    assert not other.storage.items("aside:")


def test_caches_and_facts_about_the_device_stay_out_of_backups_even_if_unknown():
    profile = Profile()
    profile.storage.update({"cache:table": "x", "device:new": "y", "aside:cache:a:0": "z"})
    profile.tab().store.put(Device(backed_up=5))
    assert file_of(profile.tab()) == file_of(Profile().tab())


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
    assert sorted(save.status for save in player.saved_games.saves()) == ["playing", "won"]
    assert result_of(player, 1).won
    assert not profile.storage.items("aside:")


def test_a_record_in_quarantine_stays_there_until_there_is_space_for_it():
    profile = Profile()
    profile.storage["aside:settings:0"] = '{"version": 1, "felt": "pond"}'
    profile.storage.full = True
    assert profile.tab().settings.felt == "pond"
    assert list(profile.storage) == ["aside:settings:0"]


def test_play_beside_a_newer_record_lasts_and_merges_once_that_can_be_read():
    profile = played()
    change_all(profile.storage, version=99)
    newer = profile.storage.items("")
    win(profile.tab("deal=1"))
    assert [result.result for result in results_of(profile.tab())] == ["unaided"]
    assert restore(Profile().tab(), file_of(profile.tab())).results == 1
    assert newer.items() <= profile.storage.items("").items()
    assert profile.reports and all(report == NEWER for report in profile.reports)
    change_all(profile.storage, version=1)
    result = result_of(profile.tab(), 1)
    assert result.won
    assert result.started == min(json.loads(text).get("started", 10**13) for text in newer.values())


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


def in_another_order(record, **added):
    """The same type of record, with its fields reversed and more at their end."""
    defaults = dict(reversed(record._field_defaults.items())) | added
    base = namedtuple(record.__name__, defaults, defaults=defaults.values())
    methods = {name: value for name, value in vars(record).items() if not hasattr(base, name)}
    return type(record.__name__, (base,), methods)


def test_outcomes_merge_by_the_names_of_their_fields():
    early, late = {"day": "2027-01-01", "slips": 5}, {"day": "2027-01-02", "slips": 0}
    for record in (Outcome, in_another_order(Outcome)):
        assert record(**early).merged(record(**late)).day == "2027-01-02"
        assert record(rules="classic", number="7").game == ("classic", "deal", "7")


@pytest.mark.skipif(sys.platform == "emscripten", reason="only the bytecode ships")
def test_a_setting_that_is_added_at_the_end_of_its_record_merges():
    source = inspect.getsource(settings).replace(
        "\n    def check(self)", "    volume: int = 5\n\n    def check(self)", 1
    )
    exec(source, later := {"__package__": settings.__package__, "__name__": settings.__name__})
    ours, theirs = later["Settings"]().choosing(1, felt="pond"), later["Settings"](volume=9)
    merged = ours.merged(theirs)
    assert (merged.felt, merged.volume, set(merged.moments)) == ("pond", 9, {"felt", "volume"})
