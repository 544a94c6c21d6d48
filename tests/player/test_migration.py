"""What earlier releases stored. Never edit the files in data/: they stand for players' own."""

import json
from contextlib import suppress
from datetime import date, timedelta
from itertools import count
from pathlib import Path

import pytest

from american_toad import Rules
from american_toad.controller.commands import backups, dealing, dialogs, links, puzzles
from american_toad.controller.reactions.statistics import statistics_of
from american_toad.player import backup
from american_toad.player.migration import migrate
from american_toad.player.records.outcome import Outcome
from american_toad.player.records.save import Save
from american_toad.player.records.schemas import SCHEMAS
from american_toad.player.records.settings import Settings
from american_toad.solver.content.daily import dated_deal
from american_toad.storage.store import Store
from american_toad.wording import english
from american_toad.wording.storage import DAMAGED, NEWER
from tests.controller.fakes import Browser
from tests.player.fakes import Profile, Storage, file_of, restore, result_of

DATA = Path(__file__).with_name("data")
DAY = 86_400_000
OLD_KEYS = ("result:", "puzzle:", "day:", "language", "aside:")


def stored(release):
    return json.loads((DATA / f"storage-{release}.json").read_text())


def in_place(browser, release):
    browser.storage.update(stored(release))
    return browser.tab()


def from_a_backup(browser, release):
    return browser.tab().do(backups.restore, (DATA / f"backup-{release}.json").read_bytes())


def from_quarantine(browser, release):
    """Where a tab of that release writes when it meets newer records."""
    browser.storage.update({f"aside:{key}:older": text for key, text in stored(release).items()})
    return browser.tab()


def with_no_space(browser, release):
    browser.storage.update(stored(release))
    browser.storage.quota = browser.storage.used
    browser.tab().close()
    browser.storage.quota = None
    return browser.tab()


def through_a_new_backup(browser, release):
    return browser.tab().do(backups.restore, file_of(in_place(later(), release).state.player))


def later():
    browser = Browser()
    browser.moments = iter(range(1_804_700_000_000, 10**13, 1000))
    return browser


every_way = pytest.mark.parametrize(
    "opened", [in_place, from_a_backup, from_quarantine, with_no_space, through_a_new_backup]
)


@every_way
def test_the_first_releases_data_opens_whole(opened):
    tab = opened(later(), "1")
    player, active = tab.state.player, tab.state.active
    assert str(active.game) == "deal=1&rules=alternating&moves=draw.draw"
    assert (active.game.undone, active.clock.seconds, active.latest.aided) == (["draw"], 65, True)
    won = result_of(player, 2)
    assert (won.result, won.seconds, won.moves, tab.outcome) == ("unaided", 431, 268, "unfinished")
    assert (player.settings.felt, player.settings.four_colors) == ("pond", True)
    assert not tab.state.alerts


@every_way
def test_the_second_releases_data_opens_whole(opened):
    browser = later()
    tab = opened(browser, "613a723")
    shown = statistics_of(tab.state.player, Rules())
    assert str(tab.state.game) == "deal=202703100&rules=classic&moves=draw"
    assert (tab.state.settings.language, tab.state.settings.felt) == ("de", "pond")
    assert (shown.streak, set(shown.days)) == ((2, 2), {date(2027, 3, 8), date(2027, 3, 9)})
    assert [(each.result, each.seconds, each.moves) for each in shown.results] == [
        ("unaided", 20, 275)
    ]
    assert {number: each.result for number, each in shown.puzzles.items()} == {
        "1": "unfinished",
        "76": "won",
    }
    assert tab.do(links.follow, "puzzle=17&rules=alternating").moves.endswith(" t1-t7")
    state = tab.do(links.follow, "puzzle=1").state
    assert (state.status, state.active.latest.slips) == ("lost", 1)
    assert tab.do(puzzles.try_again).play("t3-f6").state.active.latest.slips == 1
    win = tab.do(links.follow, "puzzle=76").state.analysis.win
    assert english(win.achievements) == "With the idea given · First try · Daily streak: 2 days"
    game = tab.do(links.follow, "puzzle=own").state.game
    assert (game.deal, game.floor > 0, tab.state.puzzle.is_shared) == (2, True, False)
    assert not tab.state.alerts
    browser.next_day(2)
    browser.tab()
    assert not [key for key in browser.storage if key.startswith(OLD_KEYS) and "cache" not in key]


@every_way
def test_the_third_releases_data_opens_whole(opened):
    tab = opened(later(), "dd5bde4")
    state, shown = tab.state, statistics_of(tab.state.player, Rules())
    assert (state.puzzle.number, state.status, state.active.save.slips) == (1, "lost", 1)
    assert (state.settings.felt, state.settings.deals, state.guide) == ("pond", "hard", None)
    assert (shown.streak, shown.stars) == ((3, 3), {"1": 2, "202703080": 3})
    assert {number: each.result for number, each in shown.puzzles.items()} == {
        "1": "unfinished",
        "75": "unaided",
        "77": "won",
        "1001": "unaided",
    }
    assert (tab.do(puzzles.leave).moves, state.game.undone) == ("draw draw", ["draw"])
    saves = {save.deal: save for save in state.player.saved_games.recent()}
    assert {deal: save.came_from for deal, save in saves.items()} == {
        "4410793": "grade:hard",
        "355931": "guide",
        "11982": "choice",
        "3": "position:01a44fc8",
        "1": "choice",
        "202703080": "choice",
    }
    assert saves["11982"].embed == "8b25c4da"
    assert tab.do(links.follow, "deal=3&moves=draw.draw").moves == "draw draw draw"
    assert tab.do(links.follow, "puzzle=own&deal=4&moves=draw").state.puzzle.is_shared
    assert not state.alerts


def a_month_of_wins():
    """As 613a723 stored them."""
    texts = {}
    for day in (date(2027, 3, 9) - timedelta(back) for back in range(30)):
        deal, noon = str(dated_deal(day, Rules())), (day - date(1970, 1, 1)).days * DAY + DAY // 2
        result = {"deal": deal, "rules": "classic", "started": noon, "won": noon + 1}
        texts[f"day:{day}"] = json.dumps({"version": 1, "day": str(day), "won": True, "zone": 0})
        texts[f"result:classic:{deal}"] = json.dumps({"version": 1, **result})
    return texts


def has_the_month(browser):
    shown = statistics_of(browser.tab().state.player, Rules())
    return (shown.streak, len(shown.results)) == ((30, 30), 30)


@pytest.mark.parametrize("space", [0, 100, 300, 1000, 3000])
def test_a_streak_outlasts_a_migration_with_no_space(space):
    browser = later()
    browser.storage.update(a_month_of_wins())
    browser.storage.quota = browser.storage.used + space
    assert has_the_month(browser)
    browser.storage.quota = None
    assert has_the_month(browser) and has_the_month(browser)
    assert not [key for key in browser.storage if key.startswith(OLD_KEYS)]


class Stopping(Storage):
    """The tab is ended after so many writes."""

    writes = None

    def set(self, key, text):
        self._count()
        super().set(key, text)

    def remove(self, key):
        self._count()
        super().remove(key)

    def _count(self):
        if self.writes == 0:
            raise KeyboardInterrupt
        self.writes = self.writes and self.writes - 1


@pytest.mark.parametrize("prefix", ["", "aside:"])
@pytest.mark.parametrize("texts", [a_month_of_wins(), stored("613a723")], ids=["month", "613a723"])
def test_nothing_is_lost_by_a_stop_between_any_two_writes(texts, prefix):
    def start(storage):
        store = Store(storage, SCHEMAS)
        store.recover()
        migrate(store)
        plays = store.every(Outcome)
        days = {play.daily for play in plays if play.won}
        games = {play for play in plays if play.kind != "day"}
        return days, games, set(store.every(Save)), store.find(Settings)

    texts = {f"{prefix}{key}{prefix and ':older'}": text for key, text in texts.items()}
    whole = start(Storage(texts))
    for writes in count():
        storage = Stopping(texts)
        storage.writes = writes
        with suppress(KeyboardInterrupt):
            start(storage)
            break
        storage.writes = None
        assert start(storage) == whole, writes
    assert writes > 10


def test_the_first_visit_after_the_upgrade_opens_the_deal_and_no_solved_puzzle():
    browser, texts = later(), stored("613a723")
    solved = json.loads(texts["puzzle:classic:76"]) | {"saved": 1_804_699_000_000}
    browser.storage.update(texts | {"puzzle:classic:76": json.dumps(solved)})
    assert str(browser.tab().state.game) == "deal=202703100&rules=classic&moves=draw"


def test_on_the_day_of_the_update_a_daily_win_keeps_its_tick_and_can_be_shared():
    browser = later()
    browser.today = date(2027, 3, 9)
    tab = in_place(browser, "613a723").do(dealing.daily)
    assert tab.state.today.deal_won
    assert "★★★ · 0:20" in english(tab.state.analysis.win.to_share)


def test_outcomes_that_an_earlier_release_backed_up_unread_are_restored():
    in_place(browser := later(), "613a723")
    file = json.loads((DATA / "backup-1.json").read_text())
    file["other"] = browser.storage.items("outcome:")
    new = restore(later().tab().state.player, json.dumps(file).encode())
    assert (new.days, new.quarantined) == (2, 0)


def test_a_day_whose_win_is_not_on_record_still_counts():
    browser = later()
    browser.storage.update({key: text for key, text in stored("613a723").items() if "day:" in key})
    shown = statistics_of(browser.tab().state.player, Rules())
    assert (shown.streak, shown.results) == ((2, 2), [])


def test_its_backup_adds_nothing_to_what_was_migrated_and_names_what_it_adds_elsewhere():
    file = (DATA / "backup-613a723.json").read_bytes()
    assert not any(restore(in_place(later(), "613a723").state.player, file))
    tab = later().tab().do(dialogs.show, "settings").do(backups.restore, file)
    assert english(tab.state.notice) == (
        "Restored 2 results and 3 games, and your settings. Restored 4 puzzles. "
        "Restored 2 days of the daily streak."
    )


def test_a_backup_with_a_bad_move_in_a_puzzle_is_refused_and_the_good_copy_stays():
    browser = later()
    player, before = in_place(browser, "613a723").state.player, dict(browser.storage)
    file = (DATA / "backup-613a723.json").read_text().replace(r"\"t3-f6\"", r"\"t3-f1\"")
    with pytest.raises(backup.BackupError, match=r'at "puzzle:classic:1": Move \d+ \(t3-f1\)'):
        restore(player, file.encode())
    assert browser.storage == before


@pytest.mark.parametrize(
    ("text", "said", "is_moved"), [("{", DAMAGED, True), ('{"version": 2}', NEWER, False)]
)
def test_an_old_record_that_cannot_be_read_is_kept(text, said, is_moved):
    profile = Profile()
    profile.storage["result:classic:1"] = text
    profile.tab()
    assert (profile.reports, list(profile.storage.values())) == ([said], [text])
    assert ("result:classic:1" not in profile.storage) == is_moved
