"""Looking back over a game move by move, with or without the solver's review."""

import itertools

from american_toad import Game, Move
from american_toad.player import narration
from american_toad.solver import Verdict

from . import dock, dom
from .adviser import Adviser
from .app import App
from .jobs import Answer

_BANDS = {Verdict.WINNABLE: "--good", Verdict.UNKNOWN: "--unsure", Verdict.LOST: "--bad"}
_WORDS = {Verdict.WINNABLE: "winnable", Verdict.UNKNOWN: "undecided", Verdict.LOST: "lost"}


class Replay:
    """It shows a copy of the game, so the one in play is untouched."""

    def __init__(self, app: App, adviser: Adviser) -> None:
        self._app = app
        self._length = 0
        self._review: Answer = {}
        self._strip = dom.by_id("strip")
        app.on_change.append(lambda: dock.hide("replay"))
        dom.on(self._strip, "input", lambda _: self._step(0))
        dom.commands(
            {
                "review": lambda: adviser.ask_of_game("review", self._reviewed, "Reviewing…"),
                "replay-step": lambda step: self._step(int(step)),
                "replay-close": app.changed,
                "rewind": self._rewind,
            }
        )

    def watch(self, game: Game) -> None:
        self._open(game, {}, f"Deal {game.deal}, move by move.", 0)

    def _rewind(self) -> None:
        self._app.undo(self._review["last_winnable"])
        dom.do("hint")  # the move that wins from here

    def _reviewed(self, review: Answer) -> None:
        game, last = self._app.game.copy(), review["last_winnable"]
        self._open(game, review, _summary(game, review), last or 0)

    def _open(self, game: Game, review: Answer, summary: str, start: int) -> None:
        self._length, self._review = game.move_count, review
        self._strip.max = self._length
        self._strip.style.cssText = f"--bands:{_bands(review['verdicts'])}" if review else ""
        dom.by_id("strip-key").hidden = not review
        dom.by_id("rewind").hidden = not review.get("instead")
        dom.set_text("replay-text", summary)
        dock.show("replay", summary)
        self._show(game, start)
        dock.focus(self._strip)

    def _step(self, step: int) -> None:
        if game := self._app.viewing:
            text = self._show(game, min(max(int(self._strip.value) + step, 0), self._length))
            if step:
                dock.say(text)

    def _show(self, game: Game, count: int) -> str:
        game.seek(count)
        self._app.show(game)
        text = f"Move {count} of {self._length}"
        if self._review:
            text += f", {_WORDS[self._review['verdicts'][count]]}"
        move = game.next_move if count < self._length else None
        if count == self._review.get("last_winnable") and self._review["instead"]:
            move = Move.parse(self._review["instead"])
            text += ". The arrow shows the move that wins"
        elif move:
            text += f". Next: {narration.move_text(game.position, move)}"
        self._app.marks.point(move)
        self._strip.value, self._strip.ariaValueText = count, text
        dom.set_text("replay-step", text)
        return text


def _summary(game: Game, review: Answer) -> str:
    last = review["last_winnable"]
    if last is None:
        lost = review["verdicts"][0] == Verdict.LOST
        return "This deal could never be won." if lost else "The solver found no win in this deal."
    if not review["instead"]:
        return "No move threw this game away." if game.position.won else "It can still be won."
    position = game.positions[last]
    instead = narration.doing_text(position, Move.parse(review["instead"]))
    if review["blunder"] is None:
        return f"After move {last}, {instead} would still have won. What came next is undecided."
    played = narration.doing_text(position, game.moves[last])
    return f"Move {last + 1} threw it away, by {played}. It could have been won by {instead}."


def _bands(verdicts: list[Verdict]) -> str:
    """A gradient with a hard edge wherever the verdict changes."""
    stops, done = [], 0
    for verdict, run in itertools.groupby(verdicts):
        done += len(list(run))
        stops.append(f"var({_BANDS[verdict]}) 0 {100 * done / len(verdicts):.2f}%")
    return f"linear-gradient(90deg,{','.join(stops)})"
