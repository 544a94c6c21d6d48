"""The tables that the page can paint before Python has arrived: the guide's, and each puzzle's."""

import json
from collections.abc import Callable
from datetime import date
from functools import cache

from american_toad.controller import guide
from american_toad.controller.book import Entry, book
from american_toad.links import Link
from american_toad.player.puzzle import Puzzle
from american_toad.player.records.outcome import FIRST_PLAY
from american_toad.player.records.save import new_save
from american_toad.player.records.settings import Settings
from american_toad.puzzle_numbers import LESSON_NUMBERS
from american_toad.solver import daily_puzzle, puzzle_count
from american_toad.solver.content.puzzles import DAILY
from american_toad.tasks import run
from american_toad.wording import Language, Message, english, puzzles
from ui.view import geometry
from ui.view.preview import Data, Preview

from ..project import Files

_SIZE = 200  # positions in the guide's book, which has to last through a first download
_IN_A_FILE = 5  # puzzles
_Said = dict[str, Message]  # what previews say, by its English


@cache
def of_guide() -> tuple[Data, _Said]:
    said: _Said = {}
    return _preview(guide.DEAL, _noting(said)), said


@cache
def of_puzzles() -> tuple[Files, _Said]:
    """A file has several, by number, so that a host has few files and a poster fetches little."""
    said: _Said = {}
    files: dict[str, Data] = {}
    for rules, lessons in LESSON_NUMBERS.items():
        for number in (*range(1, puzzle_count(rules) + 1), *lessons):
            file = files.setdefault(f"{rules}-{number // _IN_A_FILE}.json", {})
            file[str(number)] = _preview(Link(rules=rules, puzzle=number), _noting(said))
    return {name: json.dumps(files[name], separators=(",", ":")).encode() for name in files}, said


def words(said: _Said, language: Language) -> dict[str, str]:
    """A built preview is in English, and the page looks its sentences up."""
    return {text: language.say(message) for text, message in said.items()}


def puzzle_index(folder: str) -> dict[str, object]:
    """For static/js/preview/find.js, which counts days from 1970."""
    daily = {
        "first": DAILY[0],
        "count": len(DAILY),
        "offset": daily_puzzle(date(1970, 1, 1)) - DAILY[0],
    }
    return {"folder": folder, "inAFile": _IN_A_FILE, "daily": daily}


def measures() -> dict[str, object]:
    """For static/js/preview/fan.js."""
    return {
        "large": geometry.LARGE,
        "wide": geometry.WIDE,
        "spreader": geometry.SPREADER,
        "fans": {name: fan._asdict() for name, fan in geometry.FANS.items()},
    }


def _preview(link: Link, say: Callable[[Message], str]) -> Data:
    save, game = new_save(link)
    save = save._replace(id="0", play=FIRST_PLAY)  # equal sources must build equal files
    if not (puzzle := Puzzle.of(save, game)):
        entries = run(book(game, _SIZE, Settings()))
        return run(Preview(save, say, is_guided=True).as_data(entries))
    title = puzzle.title if puzzle.lesson else puzzles.NUMBERED(number="{number}")
    return run(Preview(save, say, puzzle.difficulty, title).as_data([Entry(game)]))


def _noting(said: _Said) -> Callable[[Message], str]:
    def say(message: Message) -> str:
        said[text := english(message)] = message
        return text

    return say
