import json

import pytest

from american_toad import Rules
from american_toad.links import Link
from american_toad.player import backup
from tests.player.fakes import (
    HOUR,
    NOW,
    Profile,
    file_of,
    play,
    restore,
    win,
)


@pytest.fixture(scope="module")
def text():
    profile = Profile()
    profile.storage["game:bad"] = "not \u00e9ven JSON"
    player = profile.tab("deal=1")
    win(player)
    player.open_game(Link(10**20, Rules(colors=True)))
    play(player, "draw")
    player.change_settings(felt="pond", autoplay=True)
    return backup.write(player)


def restored(file):
    profile = Profile(NOW + HOUR)
    player = profile.tab()
    return restore(player, file), player, profile.storage


def test_everything_comes_back_and_a_second_restore_changes_nothing(text):
    new, player, storage = restored(text.encode())
    assert new == (2, 2, True, 0, 0, 1, 0)
    assert json.loads(backup.write(player)) == json.loads(text) | {"table": []}
    before = dict(storage)
    assert restore(player, text.encode()) == (0, 0, False, 0, 0, 0, 0)
    assert storage == before


def test_restoring_merges(text):
    profile = Profile()
    player = profile.tab("deal=2")
    win(player)
    restore(player, text.encode())
    assert {play.number for play in player.outcomes.every()} == {"1", "2", str(10**20)}


def test_seeing_the_tips_on_a_new_device_does_not_outrank_the_backups_settings(text):
    player = Profile().tab()
    player.change_settings(tips_seen=True)
    restore(player, text.encode())
    assert player.settings.felt == "pond"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_file_saved_again_by_an_editor_restores_the_same(text, encoding, line_end):
    tidy = json.dumps(json.loads(text), indent="\t", sort_keys=True, ensure_ascii=False)
    file = f"\n{tidy}\n\n".replace("\n", line_end).encode(encoding)
    assert restored(file)[2] == restored(text.encode())[2]


def test_whole_numbers_written_with_a_point_restore_the_same(text):
    file = json.dumps(json.loads(text, parse_int=float)).encode()
    assert restored(file)[2] == restored(text.encode())[2]


def edited(text, change):
    data = json.loads(text)
    change(data)
    return json.dumps(data).encode()


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: b" ", "empty"),
        (lambda text: b"\x89PNG\r\n\x1a\n\xff\xfe", "not an American Toad backup"),
        (lambda text: b'{"name": "other"}', "not an American Toad backup"),
        (lambda text: b"[" * 100_000, "nested 100,000 deep, and the limit is 32"),
        (lambda text: text[:-200].encode(), "damaged at line 1, column"),
        (lambda text: text.encode("utf-16")[:-201], "could not be read"),
        (lambda text: text.encode() + b" " * backup.LARGEST, "over 20 MB"),
        (lambda text: edited(text, lambda data: data.update(version=99)), "newer version"),
        (lambda text: edited(text, lambda data: data.pop("results")), '"results" is missing'),
        (lambda text: edited(text, lambda d: d["results"][1].update(won=-1)), "at result 2"),
        (lambda text: edited(text, lambda d: d["games"][0].update(undone="x")), "at game 1: Move"),
        (lambda text: edited(text, lambda d: d["settings"].update(felt="x")), '"felt" is "x"'),
        (lambda text: edited(text, lambda d: d["settings"].update(changed=10**15)), "0 to 10"),
        (
            lambda text: edited(text, lambda d: d["games"][0].update(came_from=None)),
            '"came_from" is null',
        ),
        (lambda text: edited(text, lambda d: d["games"][0].update(clock=0.5)), "0.5, but should"),
        (lambda text: edited(text, lambda d: d.update(version="1")), '"version" is "1", but'),
        (lambda text: f"// mine\n{text}".encode(), "line 1, column 1"),
        (lambda text: f"{text}The end".encode(), "line 2, column 1"),
        (
            lambda text: edited(text, lambda d: d["aside"].update(settings="x")),
            '"settings" does not',
        ),
        (lambda text: edited(text, lambda d: d.update(other={"x": 1})), "1, but should be text"),
        (lambda text: edited(text, lambda d: d.update(games={})), "an object, but should be a l"),
        (lambda text: edited(text, lambda d: d["games"].append([])), "game 3: There is a list"),
        (lambda text: edited(text, lambda d: d["games"][0].pop("game")), '"game" is missing'),
        (lambda text: edited(text, lambda d: d["results"][0].pop("won")), '"won" is missing'),
        (lambda text: edited(text, lambda d: d["games"][0].update(automatic="x")), "by dots"),
        (lambda text: edited(text, lambda d: d["games"][0].update(kept="ZZ")), "not a card"),
        (lambda text: edited(text, lambda d: d["games"][0].update(version=99)), "newer version"),
        (lambda text: text.replace(": 0", ": " + "9" * 5000).encode(), "could not be read"),
        (lambda text: text.replace(": 0", ": " + '{"a":' * 30_000, 1).encode("utf-16"), "nested"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause_and_changes_nothing(text, spoil, cause):
    profile = Profile()
    with pytest.raises(backup.BackupError, match=cause):
        restore(profile.tab(), spoil(text))
    assert profile.storage == {}


SMALL = '{"format": "american-toad-backup",\n "version": 1,\n "games": [10, false],\n "x": {}}'


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("right", "wrong", "place"),
    [("games", "ga\nmes", "line 3, column 5"), ("1,", "one,", "line 2, column 13")],
)
def test_a_fault_of_syntax_is_given_its_line_and_column(right, wrong, place, line_end):
    with pytest.raises(backup.BackupError, match=f"damaged at {place}$"):
        restored(SMALL.replace(right, wrong).replace("\n", line_end).encode())


def test_a_file_cut_anywhere_is_refused(text):
    for length in range(40, len(text) - 1, 7):
        with pytest.raises(backup.BackupError, match="damaged at line 1"):
            restored(text[:length].encode())


def test_nesting_is_limited_to_32_and_brackets_in_text_do_not_count(text):
    def nested(depth):
        deep = json.loads("[" * (depth - 3) + json.dumps('\\"[' * 99) + "]" * (depth - 3))
        return edited(text, lambda data: data["results"][0].update(deep=deep))

    player = restored(nested(32))[1]
    assert restored(file_of(player))[0].results == 2
    with pytest.raises(backup.BackupError, match="33 deep"):
        restored(nested(33))


def test_settings_are_merged_one_by_one(text):
    player = Profile(NOW + HOUR).tab()
    player.change_settings(sounds=True, autoplay=False)
    assert restore(player, text.encode()).settings
    assert (player.settings.sounds, player.settings.felt) == (True, "pond")
    assert not player.settings.autoplay
