"""For each command, a way to choose its arguments. `pick` chooses one of a list."""

from datetime import date
from functools import cache

from american_toad import Rules
from american_toad.controller import dealing, keeping, moving, page, puzzling, replaying, tallying
from american_toad.controller.commands import WAYS
from american_toad.piles import PILES
from american_toad.wording import records, storage
from tests.games import about_to_finish, careless, doomed
from tests.player.fakes import file_of

RULES = [Rules(), Rules.parse("alternating")]


@cache
def links():
    games = [about_to_finish()[0], careless(2), doomed(), careless(16, "alternating")]
    return [
        "deal=1",
        "deal=2",
        "",
        "rules=alternating",
        "deal=1&moves=draw",
        "deal=x",
        "deal=daily",
        "puzzle=17",
        "puzzle=own",
    ] + [str(game) for game in games]


def _cards(tab, pick):
    """Mostly cards that can move."""
    legal = [(move.source, move.count) for move in tab.state.shown.position.legal_moves()]
    return pick([*legal, (pick(PILES), pick([1, 2, 30]))])


def _pile(tab, pick):
    return [pick([*(tab.state.held.targets if tab.state.held else ()), pick(PILES)])]


def _save(tab, pick):
    return [pick([*tab.state.player.shelf.saves(), tab.state.sitting.save])]


_CHOICES = [("autoplay", True), ("two_taps", True), ("live_verdict", True), ("speed", "off")]
_ARGUMENTS = {
    **dict.fromkeys(
        [moving.tap, moving.send, moving.send_home, moving.select, moving.enter, moving.lift],
        _cards,
    ),
    moving.drop: _pile,
    **dict.fromkeys([replaying.watch, dealing.resume, dealing.play_again], _save),
    replaying.seek: lambda tab, pick: [pick([-1, 0, 3, 10**6])],
    replaying.step: lambda tab, pick: [pick([-1, 1])],
    dealing.follow_link: lambda tab, pick: [pick(links())],
    dealing.choose_game: lambda tab, pick: [
        pick(RULES),
        pick(["winnable", "any", "easy"]),
        pick(["", "1", "2", "x"]),
    ],
    dealing.daily: lambda tab, pick: [pick([None, date(2026, 2, 1), date.max])],
    keeping.restore: lambda tab, pick: [pick([file_of(tab.state.player), b"{"])],
    keeping.refuse_file: lambda tab, pick: [storage.UNREADABLE],
    keeping.remove: lambda tab, pick: [pick(["games", "results", "aside"])],
    page.open_dialog: lambda tab, pick: [pick(["menu", "stats"])],
    puzzling.choose: lambda tab, pick: [pick([1, 17])],
    tallying.list_rules: lambda tab, pick: [pick(RULES)],
    page.notify: lambda tab, pick: [records.COPY_BY_HAND],
    page.choose_setting: lambda tab, pick: pick(_CHOICES),
    page.choose_language: lambda tab, pick: [pick(["", "de"])],
    page.dismiss: lambda tab, pick: [pick([*tab.state.alerts, "gone"])],
    page.set_hidden: lambda tab, pick: [pick([False, True])],
}
COMMANDS = list(WAYS)


def arguments(command, tab, pick):
    return _ARGUMENTS.get(command, lambda *_: [])(tab, pick)
