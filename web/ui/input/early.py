"""The table that was painted before Python ran: taking over from it, and laying the next down."""

import json
from contextlib import suppress

from pyscript import document, window

from american_toad import Status
from american_toad.controller import Controller, State, moving
from american_toad.player import narration
from american_toad.player.storage import Storage

from .. import dom
from ..platform import page
from ..platform.clock import BrowserClock
from ..view.sketch import KEY, sketch

_REST = 0.5  # seconds after a move, so that quick play pays for it once


def take_over(controller: Controller, early: page.EarlyTable) -> None:
    """Carry out the taps that were made on it, each only if its pile is as the player saw it."""
    state = controller.state
    sitting, seen = state.sitting, state.game.position
    was_this_game = early.game == str(state.game)

    def tap(pile: str, cards: int) -> None:
        unchanged = state.sitting is sitting and state.game.position.pile(pile) == seen.pile(pile)
        if was_this_game and unchanged:
            controller.do(moving.tap, pile, cards)

    early.hand_over(tap)


class Sketcher:
    """Keeps a sketch of the player's game in storage. An embed's table is never painted early."""

    def __init__(self, clock: BrowserClock, session: Storage) -> None:
        self._clock, self._session = clock, session
        self._unlaid: State | None = None
        dom.on(window, "pagehide", lambda _: self._lay_down())
        dom.on(document, "visibilitychange", lambda _: self._lay_down())

    def follow(self, state: State) -> None:
        sitting = state.player.sitting
        if not dom.embedded and dom.changed("sketch", (sitting, sitting.game.position)):
            if not self._unlaid:
                self._clock.later(_REST, self._lay_down)
            self._unlaid = state

    def _lay_down(self) -> None:
        state, self._unlaid = self._unlaid, None
        if not state:
            return
        player, sitting = state.player, state.player.sitting
        drawn = sketch(sitting.game, dom.say, narration.label(sitting.save), sitting.clock.seconds)
        drawn["language"] = page.language()[0]
        # A won game opens with its cards in a ring, which no sketch shows.
        text = json.dumps(None if sitting.status is Status.WON else drawn)
        player.store.storage.set(KEY, text)
        with suppress(OSError):  # for a reload, since another tab may lay its own down meanwhile
            self._session.set(KEY, text)
