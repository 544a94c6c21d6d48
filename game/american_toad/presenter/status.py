"""The bars above and below the table."""

from ..controller import State, narration
from ..game import Status
from ..score import Score
from ..wording import Message, advice, names, play
from ..wording.messages import FACTS
from .view import Page, enabled, shown, text

_NONE = "\u2013"


def view(state: State) -> Page:
    game, puzzle = state.shown, state.shown_puzzle
    friends = None if state.replay else state.friends_score
    return {
        "rules": text(FACTS.join([game.rules.noun, _label(state)])),
        "deal": text(puzzle.title if puzzle else names.DEAL(deal=str(game.deal))),
        "moves": text(str(_moves(state))),
        "time": text(_NONE if state.replay else narration.clock_time(state.active.clock.seconds)),
        "verdict": text(_verdict(state) if state.settings.live_verdict else None),
        "leave-puzzle": shown(state.puzzle and not state.is_embeds_own),
        "which": {"disabled": state.is_embed},
        "friend-box": shown(friends),
        "friend": text(_score(friends) if friends else None),
        "hint": enabled(state.status is not Status.WON),
        "collect": enabled(state.status is not Status.WON),
        "undo": enabled(state.can_undo),
        "redo": enabled(state.can_redo),
    }


def _moves(state: State) -> int:
    """Those that the game plays, to refute a move or to finish a puzzle, are not the player's."""
    game = state.shown
    if state.replay and state.replay.refutation:
        return state.replay.refutation.start - game.floor
    if state.puzzle and game.position.won and not state.replay:
        return max(set(range(game.move_count)) - set(game.automatic)) + 1 - game.floor
    return game.move_count - game.floor


def _score(score: Score) -> str:
    time = narration.clock_time(score.seconds) if score.seconds else ""
    return f"{narration.star_signs(score.stars)} {time}".strip()


def _label(state: State) -> Message | None:
    if state.replay and not (state.replay.refutation and state.puzzle):
        return play.REVIEW if state.replay.is_review else play.REPLAY
    return (
        state.puzzle.difficulty if state.puzzle else narration.label(state.active.save, state.day)
    )


def _verdict(state: State) -> Message | str:
    if state.replay:
        return _NONE
    verdict = "won" if state.game.position.won else state.analysis and state.analysis.verdict
    return advice.LIVE_VERDICTS.get(str(verdict), "…")
