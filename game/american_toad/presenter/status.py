"""The bars above and below the table."""

from ..controller import State, narration
from ..wording import Message, advice, names, play
from ..wording.messages import FACTS
from .view import Page, enabled, shown, text

_NONE = "\u2013"


def view(state: State) -> Page:
    game, puzzle = state.shown, state.shown_puzzle
    return {
        "rules": text(FACTS.join([game.rules.noun, _label(state)])),
        "deal": text(puzzle.title if puzzle else names.DEAL(deal=str(game.deal))),
        "moves": text(str(game.move_count - game.floor)),
        "time": text(_NONE if state.replay else narration.clock_time(state.active.clock.seconds)),
        "verdict": text(_verdict(state) if state.settings.live_verdict else None),
        "leave-puzzle": shown(state.puzzle),
        "fullscreen": shown(state.site.can_fill_screen),
        "undo": enabled(state.can_undo),
        "redo": enabled(state.can_redo),
    }


def _label(state: State) -> Message | None:
    if state.replay:
        return play.REVIEW if state.replay.is_review else play.REPLAY
    return state.puzzle.difficulty if state.puzzle else narration.label(state.active.save)


def _verdict(state: State) -> Message | str:
    if state.replay:
        return _NONE
    verdict = "won" if state.game.position.won else state.analysis and state.analysis.verdict
    return advice.LIVE_VERDICTS.get(str(verdict), "…")
