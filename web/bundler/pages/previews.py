"""The previews that the build prepares: the guide's, and each puzzle's."""

import json
from collections.abc import Callable
from datetime import date
from functools import cache
from random import Random

from american_toad.controller import Controller, Ports, State
from american_toad.links import Link
from american_toad.player.records.outcome import FIRST_PLAY
from american_toad.presenter import message
from american_toad.presenter.book import book
from american_toad.presenter.preview import as_opened, preview
from american_toad.presenter.view import View, said
from american_toad.puzzle_numbers import LESSON_NUMBERS
from american_toad.solver import puzzle_count
from american_toad.solver.content.puzzles import DAILY
from american_toad.tasks import run
from american_toad.wording import Language, Message, english, puzzles

from ..project import Files
from .idle_ports import IdleClock, IdleWorker, MemoryStorage

_SIZE = 200  # positions in the guide's book, which has to last through a first download
_IN_A_FILE = 5  # puzzles
Said = dict[str, Message]  # what previews say, by its English


@cache
def of_guide() -> tuple[View, list[View], Said]:
    """Its preview, and its book."""
    sentences: Said = {}
    state, say = _first_visit(Link()), noting(sentences)
    return preview(state, say), said(run(book(as_opened(state), _SIZE)), say), sentences


@cache
def of_puzzles() -> tuple[Files, Said]:
    """A file has several, by number, so that a host has few files and a poster fetches little."""
    sentences: Said = {}
    files: dict[str, View] = {}
    for rules, lessons in LESSON_NUMBERS.items():
        for number in (*range(1, puzzle_count(rules) + 1), *lessons):
            file = files.setdefault(f"{rules}-{number // _IN_A_FILE}.json", {})
            file[str(number)] = of_link(Link(rules=rules, puzzle=number), noting(sentences))
    return {name: as_json(file) for name, file in files.items()}, sentences


def of_link(link: Link, say: Callable[[Message], str]) -> View:
    """With the message that offers the guide set apart, since only a newcomer gets that."""
    state = _first_visit(link)
    offer = said(message.view(state), say)
    state.guide = None
    return preview(state, say) | {"offer": offer}


def as_json(data: object) -> bytes:
    return json.dumps(data, separators=(",", ":")).encode()


def words(sentences: Said, language: Language) -> dict[str, str]:
    """A built preview is in English, and the page looks its sentences up."""
    return {text: language.say(sentence) for text, sentence in sentences.items()}


def puzzle_index() -> dict[str, object]:
    """For static/js/preview/built.js, which counts days from 1970."""
    daily = [
        {"from": (day - date(1970, 1, 1)).days, "first": numbers[0], "count": len(numbers)}
        for day, numbers in DAILY.items()
    ]
    return {"inAFile": _IN_A_FILE, "daily": daily}


def _first_visit(link: Link) -> State:
    """With nothing in it that differs from day to day, or from build to build."""
    ports = Ports(MemoryStorage(), MemoryStorage(), IdleClock(), IdleWorker(), Random(0))
    controller = Controller(ports, lambda _state, _effects: None)
    controller.start(str(link))
    state = controller.state
    state.today = None
    state.active.latest = state.active.latest._replace(id="0", play=FIRST_PLAY, saved=0)
    return state


def noting(sentences: Said) -> Callable[[Message], str]:
    def say(sentence: Message) -> str:
        if sentence.kind == puzzles.NUMBERED.kind:  # one sentence serves them all
            sentence = sentence(number="{number}")
        sentences[text := english(sentence)] = sentence
        return text

    return say
