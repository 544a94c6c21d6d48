import json
import re
from pathlib import Path

import pytest

from american_toad import Rules
from american_toad.player import backup
from tests.player.fakes import HOUR, NOW, Profile, file_of, play, restore, win
from tests.player.release_1 import backup as old_backup
from tests.player.release_1 import tab as old_tab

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
    profile = Profile(NOW + HOUR)
    player = profile.tab()
    return restore(player, file), player, profile.storage


def test_everything_comes_back_and_a_second_restore_changes_nothing(text):
    new, player, storage = restored(text.encode())
    assert new == (2, 2, True, 0, 1, 0)
    assert backup.write(player) == text
    before = dict(storage)
    assert restore(player, text.encode()) == (0, 0, False, 0, 0, 0)
    assert storage == before


def test_restoring_merges(text):
    profile = Profile()
    player = profile.tab("deal=2")
    win(player)
    restore(player, text.encode())
    assert {result.deal for result in player.ledger.results()} == {"1", "2", str(10**20)}


def test_seeing_the_tips_on_a_new_device_does_not_outrank_the_backups_settings(text):
    player = Profile().tab()
    player.choose(tips_seen=True)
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
        (lambda text: text[:-200].encode(), "cut short at line 1"),
        (lambda text: text.encode("utf-16")[:-201], "cut short"),
        (lambda text: text.encode() + b" " * backup.LARGEST, "over 20 MB"),
        (lambda text: edited(text, lambda data: data.update(version=2)), "newer version"),
        (lambda text: edited(text, lambda data: data.pop("results")), '"results" is missing'),
        (lambda text: edited(text, lambda d: d["results"][1].update(won=-1)), "at result 2"),
        (lambda text: edited(text, lambda d: d["games"][0].update(undone="x")), "at game 1: Move"),
        (lambda text: edited(text, lambda d: d["settings"].update(felt="x")), '"felt" is "x"'),
        (lambda text: edited(text, lambda d: d["settings"].update(changed=10**15)), "0 to 10"),
        (lambda text: edited(text, lambda d: d["games"][0].update(label=None)), '"label" is null'),
        (lambda text: edited(text, lambda d: d["games"][0].update(clock=0.5)), "0.5, but should"),
        (lambda text: edited(text, lambda d: d.update(version="1")), '"version" is "1", but'),
        (lambda text: f"// mine\n{text}".encode(), 'column 1: "// mine" does not belong'),
        (lambda text: f"{text}The end".encode(), 'line 2, column 1: "The end" does not belong'),
        (
            lambda text: edited(text, lambda d: d["aside"].update(settings="x")),
            '"settings" does not',
        ),
        (lambda text: edited(text, lambda d: d["other"].update(x=1)), "1, but should be text"),
        (lambda text: edited(text, lambda d: d.update(games={})), "an object, but should be a l"),
        (lambda text: edited(text, lambda d: d["games"].append([])), "game 3: There is a list"),
        (lambda text: edited(text, lambda d: d["games"][0].pop("game")), '"game" is missing'),
        (lambda text: edited(text, lambda d: d["results"][0].pop("won")), '"won" is missing'),
        (lambda text: edited(text, lambda d: d["games"][0].update(automatic="x")), "by dots"),
        (lambda text: edited(text, lambda d: d["games"][0].update(kept="ZZ")), "not a card"),
        (lambda text: edited(text, lambda d: d["games"][0].update(version=2)), "newer version"),
        (lambda text: text.replace(": 0", ": " + "9" * 5000).encode(), "thousands of digits"),
        (lambda text: text.replace(": 0", ": " + '{"a":' * 30_000, 1).encode("utf-16"), "nested"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause_and_changes_nothing(text, spoil, cause):
    profile = Profile()
    with pytest.raises(backup.BackupError, match=cause):
        restore(profile.tab(), spoil(text))
    assert profile.storage == {}


SMALL = '{"format": "american-toad-backup",\n "version": 1,\n "games": [10, false],\n "x": {}}'


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ("games", "ga\nmes", "line break inside a word or number, at the end of line 3. A mail"),
        ("10", "1\n0", "at the end of line 3. A mail"),
        ("false", "fal\nse", "at the end of line 3. A mail"),
        ("10,", "10=\n,", "at the end of line 3. A mail"),
        (" 1,", "\u00a01,", "no-break space or another invisible character (U+00A0) at line 2"),
        (' "x', '\u200b"x', "(U+200B) at line 4, column 1"),
        ('"games"', "\u201cgames\u201d", "curly quotation mark at line 3, column 2"),
        ("false]", "false,\n]", "a comma too many at line 3, column 21"),
        ("{}}", "{},\n}", "a comma too many at line 4, column 9"),
        ("1,", "1,,", "a comma too many at line 2"),
        ("1,", "1", 'lacks a comma before "games" at line 3, column 2'),
        ("1,", "one,", 'line 2, column 13: "one," does not belong'),
        (' "x', '> "x', 'line 4, column 1: "> "x": {}}" does not belong'),
        ("{}}", '"{}', "cut short at line 4"),
    ],
)
def test_a_fault_of_syntax_is_given_its_line_and_likely_cause(right, wrong, cause, line_end):
    file = SMALL.replace(right, wrong).replace("\n", line_end).encode()
    with pytest.raises(backup.BackupError, match=re.escape(cause)):
        restored(file)


def test_a_file_wrapped_at_any_width_is_blamed_on_the_wrapping(text):
    for width in range(40, 130):
        lines = [text[start : start + width] for start in range(0, len(text), width)]
        with pytest.raises(backup.BackupError, match="A mail program may have wrapped it"):
            restored("\r\n".join(lines).encode())


def test_a_file_cut_anywhere_is_said_to_be_cut_short(text):
    for length in range(40, len(text) - 1, 7):
        with pytest.raises(backup.BackupError, match="cut short"):
            restored(text[:length].encode())


def test_a_file_saved_in_a_windows_code_page_is_refused_by_line():
    with pytest.raises(backup.BackupError, match="at line 3 that is not UTF-8"):
        restored(SMALL.replace("[10", "[\u00a010").encode("cp1252"))


def test_nesting_is_limited_to_32_and_brackets_in_text_do_not_count(text):
    def nested(depth):
        deep = json.loads("[" * (depth - 3) + json.dumps('\\"[' * 99) + "]" * (depth - 3))
        return edited(text, lambda data: data["results"][0].update(deep=deep))

    player = restored(nested(32))[1]
    assert restored(file_of(player))[0].results == 2
    with pytest.raises(backup.BackupError, match="33 deep"):
        restored(nested(33))


def test_release_1_restores_what_it_knows_of_todays_backup(text):
    _, player, _ = restored(text.encode())
    player.store.storage.set("medal:1", "gold")
    profile = Profile(NOW + HOUR)
    assert old_backup.restore(old_tab(profile), file_of(player)) == (2, 2, True)
    assert backup.write(profile.tab()) == text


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
    assert restored((DATA / "backup-1.json").read_bytes())[0][:3] == (2, 2, True)
