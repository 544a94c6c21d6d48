"""Questions to the solver: Hint, Can I still win?, and the live verdict."""

import asyncio
from collections.abc import Callable

from american_toad import Move
from american_toad.player import narration
from american_toad.solver import Verdict

from . import dock, dom
from .app import App
from .jobs import Answer, line_of

_VERDICTS = {
    Verdict.WINNABLE: ("Yes", "This game can still be won."),
    Verdict.LOST: ("No", "This game can no longer be won."),
    Verdict.UNKNOWN: (
        "Could not tell",
        "The solver found no win, and no proof that there is none.",
    ),
}
_GUESSES = {Verdict.LOST: "A guess: the game can no longer be won.", Verdict.UNKNOWN: "A guess."}


class Adviser:
    """One question is open at a time. A new one, a move or Cancel drops it."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._question: asyncio.Future[None] | None = None
        self._hinted: Move | None = None
        self.on_question: list[Callable[[], None]] = []
        app.on_leave.append(self.cancel)
        app.on_change.append(self.judge_live)
        dom.commands(
            {
                "hint": lambda: self.ask_of_game("hint", self._show_hint),
                "verdict": lambda: self.ask_of_game("judge", self.show_verdict),
                "follow": self._follow,
                "cancel": self.cancel,
            }
        )

    def ask(self, waiting: str, then: Callable[[Answer], None], job: str, *details: object) -> None:
        async def question() -> None:
            dom.set_text("busy-text", waiting)
            busy = dom.later(0.15, lambda: dock.show("busy", waiting))  # no flash for a quick one
            try:
                answer = await self._app.solver.ask(job, *details)
            finally:
                busy.cancel()
            self._question = None
            dock.hide("busy")
            then(answer)

        self.cancel()
        for listener in self.on_question:
            listener()
        self._question = self._app.until_change(question())

    def ask_of_game(
        self, job: str, then: Callable[[Answer], None], waiting: str = "Thinking…"
    ) -> None:
        """Ask about the game in play. Hearing the answer is an aid."""
        app = self._app
        if app.viewing:
            app.changed()
        if app.game.position.won and job != "review":
            dock.toast("The game is already won")
            return

        def answered(answer: Answer) -> None:
            self._count_aid()
            then(answer)

        self.ask(waiting, answered, job, line_of(app.game))

    def cancel(self) -> None:
        if self._question:
            self._question.cancel()
        self._question = self._hinted = None
        self._app.marks.point(None)
        dock.hide("busy", "advice")

    def judge_live(self) -> None:
        async def judge() -> None:
            verdict = (await self._app.solver.ask("judge", line_of(self._app.game)))["verdict"]
            self._count_aid()
            word = "Unsure" if verdict == Verdict.UNKNOWN else _VERDICTS[verdict][0]
            dom.set_text("verdict", word)

        if self._app.player.settings.live_verdict:
            won = self._app.game.position.won
            dom.set_text("verdict", "Won" if won else "…")
            if not won:
                self._app.until_change(judge())

    def show_verdict(self, answer: Answer) -> None:
        title, text = _VERDICTS[answer["verdict"]]
        self._advise(
            f"{title}.", text, "show" if answer["verdict"] == Verdict.WINNABLE else "review"
        )

    def _show_hint(self, answer: Answer) -> None:
        if not answer:
            self._advise("No hint.", "There is no move worth making.", "review")
            return
        self._hinted = move = Move.parse(answer["move"])
        self._app.marks.point(move)
        dock.say(f"Hint: {narration.move_text(self._app.game.position, move)}.")
        self._advise(_GUESSES.get(answer["verdict"], ""), f"{answer['reason']}.", "play")

    def _advise(self, title: str, text: str, offer: str) -> None:
        dom.set_text("advice-title", title)
        dom.set_text("advice-text", text)
        for button in ("play", "show", "review"):
            dom.by_id(f"advice-{button}").hidden = button != offer
        dock.show("advice", f"{title} {text}".strip())

    def _follow(self) -> None:
        if move := self._hinted:
            self._app.attempt(lambda position: position.checked(move))

    def _count_aid(self) -> None:
        if not self._app.player.sitting.aided:
            self._app.player.sitting.aided = True
            self._app.save()
