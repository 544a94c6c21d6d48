"""The bars above and below the table."""

from ..controller import State, narration
from ..controller.state import Today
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
        "todays-puzzle": shown(not state.puzzle),
        "leave-puzzle": shown(state.puzzle),
        "fullscreen": shown(state.site.can_fill_screen),
        "undo": enabled(state.can_undo),
        "redo": enabled(state.can_redo),
        **(_today(state.today) if state.today else {}),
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


def _today(today: Today) -> Page:
    return {
        "today-grade": text(names.GRADES.get(today.grade or "")),
        "today-won": shown(today.deal_won),
        "puzzle-grade": text(names.GRADES.get(today.puzzle_grade or "")),
        "puzzle-solved": shown(today.puzzle_solved),
        "streak-box": shown(today.streak),
        "streak-days": text(str(today.streak)),
    }
