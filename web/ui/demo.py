"""Show me: the solver's win, played on the table until the player takes over."""

import asyncio
from collections import deque

from pyscript import document

from american_toad import Move
from american_toad.moves import DRAW
from american_toad.solver import Verdict, explain

from . import dock, dom
from .adviser import Adviser
from .app import App
from .jobs import Answer


class Demo:
    def __init__(self, app: App, adviser: Adviser) -> None:
        self._app, self._adviser = app, adviser
        self._moves: deque[Move] = deque()
        self._timer: asyncio.Handle | None = None
        self._moving = False
        app.on_leave.append(self._interrupted)
        adviser.on_question.append(self._stop)
        dom.on(dom.by_id("cards"), "pointerdown", lambda _: self._pause())  # a hand on the cards
        dom.commands(
            {
                "show": lambda: adviser.ask_of_game("judge", self._start),
                "demo-pause": lambda: self._pause() if self._timer else self._go_on(),
                "demo-step": self._single_step,
                "demo-stop": self._stop,
            }
        )

    def _start(self, answer: Answer) -> None:
        if answer["verdict"] != Verdict.WINNABLE:
            self._adviser.show_verdict(answer)
            return
        self._moves = deque(map(Move.parse, answer["moves"]))
        dock.show("demo", "Showing the solution. Make any move to take over.")
        dock.focus(dom.by_id("demo-pause"))
        self._point()
        self._go_on()

    def _point(self) -> None:
        dom.set_text("demo-text", f"{explain(self._app.game.position, self._moves[0])}.")
        self._app.marks.point(self._moves[0])

    def _go_on(self) -> None:
        self._timer = None
        if self._moves:
            dom.set_text("demo-pause", "Pause")
            seconds = (0.45 if self._moves[0] == DRAW else 1.1) * max(self._app.pace, 0.3)
            self._timer = dom.later(seconds, self._timed_step)

    def _pause(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None
        dom.set_text("demo-pause", "Resume")

    def _timed_step(self) -> None:
        if document.querySelector("dialog[open]"):  # it hides the table and the Pause button
            self._pause()
        else:
            self._step()
            self._go_on()

    def _single_step(self) -> None:
        self._pause()
        self._step()

    def _step(self) -> None:
        self._moving = True
        self._app.play(self._moves.popleft())
        self._moving = False
        if self._app.game.position.won:
            self._stop()
        else:
            self._point()

    def _interrupted(self) -> None:
        if not self._moving:
            self._stop()

    def _stop(self) -> None:
        self._pause()
        self._moves.clear()
        self._app.marks.point(None)
        dock.hide("demo")
