import json
from pathlib import Path

import pytest

from american_toad import Rules
from american_toad.player import backup
from tests.player.fakes import Profile, play, win

DATA = Path(__file__).with_name("data")


@pytest.fixture(scope="module")
def text():
    profile = Profile()
    profile.storage["game:bad"] = "not \u00e9ven JSON"
    player = profile.tab("deal=1")
    win(player)
    player.open_deal(10**20, Rules(colors=True))
    play(player, "draw")
    player.choose(felt="pond", autoplay=True)
    return backup.write(player)


def restored(file):
    profile = Profile()
    player = profile.tab()
    return backup.restore(player, file), player, profile.storage


def test_everything_comes_back_and_a_second_restore_changes_nothing(text):
    new, player, storage = restored(text.encode())
    assert new == (2, 2, True)
    assert backup.write(player) == text
    before = dict(storage)
    assert backup.restore(player, text.encode()) == (0, 0, False)
    assert storage == before


def test_restoring_merges(text):
    profile = Profile()
    player = profile.tab("deal=2")
    win(player)
    backup.restore(player, text.encode())
    assert {result.deal for result in player.ledger.results()} == {"1", "2", str(10**20)}


def test_a_game_played_on_since_the_backup_is_kept_and_one_that_diverged_is_kept_too():
    player = Profile().tab("deal=1")
    play(player, "draw")
    file = backup.write(player).encode()
    play(player, "draw")
    assert backup.restore(player, file).games == 0
    player.sitting.undo(0)
    play(player, "r-t2")
    assert [backup.restore(player, file).games for _ in range(2)] == [1, 0]
    assert sorted(save.moves for save in player.shelf.saves()) == [["draw"], ["r-t2"]]


def test_seeing_the_tips_on_a_new_device_does_not_outrank_the_backups_settings(text):
    player = Profile().tab()
    player.choose(tips_seen=True)
    backup.restore(player, text.encode())
    assert player.settings.felt == "pond"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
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
        (lambda text: b"[" * 100_000, "not an American Toad backup"),
        (lambda text: text[:-200].encode(), "cut short at line 1"),
        (lambda text: text.encode("utf-16")[:-201], "cut short"),
        (lambda text: text.encode() + b" " * backup.LARGEST, "at most 20 MB"),
        (lambda text: edited(text, lambda data: data.update(version=2)), "newer version"),
        (lambda text: edited(text, lambda data: data.pop("results")), "no list of results"),
        (lambda text: edited(text, lambda d: d["results"][1].update(won=-1)), "at result 2"),
        (lambda text: edited(text, lambda d: d["games"][0].update(undone="x")), "at game 1: Move"),
        (lambda text: edited(text, lambda d: d["settings"].update(felt="x")), '"felt" is "x"'),
        (lambda text: edited(text, lambda d: d["settings"].update(changed=10**15)), "0 to 10"),
        (lambda text: edited(text, lambda d: d["games"][0].update(label=None)), '"label" is null'),
        (lambda text: edited(text, lambda d: d["games"][0].update(clock=0.5)), "0.5, but should"),
        (lambda text: edited(text, lambda d: d.update(version="1")), '"version" is "1", but'),
        (lambda text: f"// mine\n{text}".encode(), 'column 1: "// mine" does not belong'),
        (lambda text: f"{text}The end".encode(), 'line 2, column 1: "The end" does not belong'),
        (lambda text: edited(text, lambda d: d["aside"].update(settings="x")), "set-aside"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause_and_changes_nothing(text, spoil, cause):
    profile = Profile()
    with pytest.raises(backup.BackupError, match=cause):
        backup.restore(profile.tab(), spoil(text))
    assert profile.storage == {}


def test_format_1_still_opens_whole():
    """Never edit these files: they stand for what players have stored."""
    profile = Profile()
    profile.storage.update(json.loads((DATA / "storage-1.json").read_text()))
    player = profile.tab()
    sitting = player.sitting
    assert str(sitting.game) == "deal=1&rules=alternating&moves=draw.draw"
    assert (sitting.game.undone, sitting.clock.seconds, sitting.aided) == (["draw"], 65, True)
    assert [(r.deal, r.outcome) for r in player.ledger.results()] == [
        ("2", "unaided"),
        ("1", "unfinished"),
    ]
    assert (player.settings.felt, player.settings.four_colors) == ("pond", True)
    assert profile.reports == []
    assert restored((DATA / "backup-1.json").read_bytes())[0] == (2, 2, True)
