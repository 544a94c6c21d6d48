"""The preview: a view and its book, which the page paints and plays before Python runs."""

import json
from collections.abc import Callable

from ..controller import State
from ..controller.ports import Cancel, Clock
from ..controller.slices import sliced
from ..controller.state import Analysis
from ..game import Status
from ..player.records.save import Save
from ..player.records.schemas import SCHEMAS
from ..tasks import Task, run
from ..wording import Language, Message
from .book import book
from .screen import view_of_play
from .view import View, said

_CACHE = "table:3"  # another shape takes another number, since an older tab may be open
_DELAY = 0.7  # seconds after a move, so that quick play never pays for a book
_SLICE = 0.003  # seconds
_SIZE = 40  # positions. Python is back within a few moves
_SIZE_IN_HASTE = 12  # as the page is left


def preview(state: State, say: Callable[[Message], str]) -> View:
    """All but its book."""
    save = SCHEMAS.of(Save).as_data(state.active.snapshot())
    return {"save": save, "view": said(view_of_play(as_opened(state)), say)}


def as_opened(state: State) -> State:
    """As a visit would find the game: with nothing held, asked or open."""
    return State(
        state.player,
        site=state.site,
        analysis=state.analysis,
        guide=state.guide,
        address=state.address,
        today=state.today,
        friends_score=state.friends_score,
    )


class PreviewWriter:
    """Keeps the stored preview true of the game on the table, or else removes it.

    The tab has a copy of its own, for a reload. An embed has none.
    """

    def __init__(self, clock: Clock, language: Language) -> None:
        self._clock, self._language = clock, language
        self._cancel: Cancel | None = None  # the making of the book
        self._book: list[View] | None = None
        self._drawn_from: object = None
        self._seconds: int | None = None  # on the clock, in the preview that is stored

    def follow(self, state: State) -> None:
        if state.player.frame_names:
            return
        drawn_from = state.analysis and _drawn_from(state, state.analysis)
        if drawn_from != self._drawn_from:
            self._drawn_from = drawn_from
            self._begin(state)
        if state.hidden and self._cancel:
            self._cancel()
            self._made(state, run(self._making(state, _SIZE_IN_HASTE)))
        elif self._book and self._seconds != state.active.save.clock // 1000:
            self._write(state, self._book)

    def stop(self) -> None:
        if self._cancel:
            self._cancel()
        self._cancel = None

    def _begin(self, state: State) -> None:
        def make_book() -> None:
            making = self._making(state, _SIZE)
            self._cancel = sliced(making, self._clock, lambda made: self._made(state, made), _SLICE)

        self.stop()
        self._book = None
        state.player.tab.drop_cached(_CACHE)
        if state.active.save.is_players_own:  # any other leaves the next visit's game as it is
            state.player.store.drop_cached(_CACHE)
        if state.status is not Status.WON:
            self._cancel = self._clock.later(_DELAY, make_book)

    def _making(self, state: State, size: int) -> Task[list[View]]:
        needs_python = state.puzzle or state.status is Status.LOST  # to judge each move
        entries = []
        for entry in (yield from book(as_opened(state), 1 if needs_python else size)):
            entries.append(said(entry, self._language.say))
            yield
        return entries

    def _made(self, state: State, made: list[View]) -> None:
        self._cancel, self._book = None, made
        self._write(state, made)

    def _write(self, state: State, made: list[View]) -> None:
        self._seconds, player = state.active.save.clock // 1000, state.player
        link = state.address.text if state.address else ""
        whole = {
            **preview(state, self._language.say),
            "book": made,
            "language": self._language.tag,
            "link": None if "daily" in link.lower() else link,  # tomorrow it opens another game
        }
        text = json.dumps(whole, separators=(",", ":"))
        player.tab.cache(_CACHE, text)
        # Over any other, a visit opens Today.
        is_under_way = state.guide or (state.active.has_moved and not state.is_finished)
        if is_under_way and player.is_what_a_visit_opens():
            player.store.cache(_CACHE, text)


def _drawn_from(state: State, analysis: Analysis) -> object:
    ending = (
        state.status,
        analysis.ending,
        analysis.is_key_move,
        state.is_time_to_think,
        analysis.stuck,
        analysis.finishing,
    )
    return state.active, analysis.position, state.settings, state.address, state.guide, ending
