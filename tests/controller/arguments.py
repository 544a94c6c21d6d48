"""For each command, a way to choose its arguments. `pick` chooses one of a list."""

import re
from datetime import date
from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from american_toad import Rules
from american_toad.controller import commands, keyboard
from american_toad.controller.commands import (
    backups,
    dealing,
    dialogs,
    links,
    moving,
    page,
    puzzles,
    replays,
)
from american_toad.controller.context import Context
from american_toad.controller.dispatch import ACTIONS
from american_toad.piles import PILES
from american_toad.wording import storage
from american_toad.wording.dialogs import COPY_BY_HAND
from bundler.project import WEB
from tests.games import about_to_finish, careless, doomed
from tests.player.fakes import file_of

DIALOGS = [
    "menu",
    "today",
    "recent",
    "stats",
    "share",
    "embed",
    "settings",
    "help",
    "puzzles",
]
RULES = [Rules(), Rules.parse("alternating")]


@cache
def some_links():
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
        "puzzle=1003",
        "puzzle=own",
        "puzzle=daily",
    ] + [str(game) for game in games]


def _cards(tab, pick):
    """Mostly cards that can move."""
    legal = [(move.source, move.count) for move in tab.state.shown.position.legal_moves()]
    return pick([*legal, (pick(PILES), pick([1, 2, 30]))])


def _drop(tab, pick):
    legal = [(m.source, m.count, m.target) for m in tab.state.shown.position.legal_moves()]
    return pick([*legal, (pick(PILES), pick([1, 2, 30]), pick(PILES))])


def _field(tab, pick):
    if tab.state.dialog == "settings":
        return pick(_CHOICES)
    return pick([("rules", "alternating"), ("number", "x"), ("game", "position"), ("game", "deal")])


def _save(tab, pick):
    return [pick([*tab.state.player.saved_games.saves(), tab.state.active.save])]


_CHOICES = [("autoplay", True), ("two_taps", True), ("live_verdict", True), ("language", "de")]
_CHOICES += [("mark_playable", True), ("sounds", True)]
_ARGUMENTS = {
    **dict.fromkeys(
        [moving.tap, moving.send, moving.send_up, moving.select, moving.enter],
        _cards,
    ),
    moving.drop: _drop,
    keyboard.press: lambda tab, pick: [pick(keyboard.keys(tab.state) or ["d"]), pick([*PILES, ""])],
    dialogs.turn_month: lambda tab, pick: [pick([-1, 1])],
    **dict.fromkeys([replays.watch, dealing.resume, dealing.play_again], _save),
    replays.seek: lambda tab, pick: [pick([-1, 0, 3, 10**6])],
    replays.step: lambda tab, pick: [pick([-1, 1])],
    links.follow: lambda tab, pick: [pick(some_links())],
    dealing.choose_game: lambda tab, pick: [
        pick(RULES),
        pick(["winnable", "any", "easy"]),
        pick(["", "1", "2", "x"]),
    ],
    dealing.daily: lambda tab, pick: [pick([None, date(2026, 2, 1), date.max])],
    backups.restore: lambda tab, pick: [pick([file_of(tab.state.player), b"{"])],
    backups.refuse_file: lambda tab, pick: [storage.UNREADABLE],
    backups.remove: lambda tab, pick: [pick(["games", "results", "unreadable"])],
    dialogs.show: lambda tab, pick: [pick(DIALOGS)],
    puzzles.choose: lambda tab, pick: [pick([1, 17, 1001])],
    dialogs.change_field: _field,
    dialogs.notify: lambda tab, pick: [COPY_BY_HAND],
    dialogs.choose_setting: lambda tab, pick: pick(_CHOICES),
    page.dismiss: lambda tab, pick: [pick([*tab.state.alerts, "gone"])],
    page.set_hidden: lambda tab, pick: [pick([False, True])],
}


def _given_by_the_page():
    sources = "".join(path.read_text("utf-8") for path in (WEB / "ui").rglob("*.py"))
    for module in iter_modules(commands.__path__):
        for name, value in vars(import_module(f"{commands.__name__}.{module.name}")).items():
            takes_context = getattr(value, "__annotations__", {}).get("context") is Context
            if takes_context and re.search(rf"\b{module.name}(\.| import ){name}\b", sources):
                yield value


COMMANDS = list(
    dict.fromkeys([*ACTIONS, keyboard.press, dialogs.choose_setting, *_given_by_the_page()])
)


def arguments(command, tab, pick):
    return _ARGUMENTS.get(command, lambda *_: [])(tab, pick)
