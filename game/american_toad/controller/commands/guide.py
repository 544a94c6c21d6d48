"""The guided first minute, and the offer of it to a newcomer who came for another game."""

from functools import partial

from ...player.records.came_from import GUIDE
from ...wording.messages import SENTENCES
from .. import guide
from ..context import Context
from . import dealing, puzzles

_OFFERED_FOR = 5  # of the player's own moves


def start(context: Context) -> None:
    """The game on the table waits, and the guide's deal counts for nothing."""
    dealing.begin(context, partial(context.player.begin, guide.DEAL, GUIDE))
    context.player.choose(tips_seen=False)


def end(context: Context) -> None:
    if context.state.guide:
        context.player.choose(tips_seen=True)
        if context.state.active.save.is_guide and (save := context.player.previous):
            dealing.resume(context, save)


def go_on_to_lessons(context: Context) -> None:
    end(context)
    puzzles.next_lesson(context)


def update(context: Context) -> None:
    """It is over for one who plays on past it, or leaves its deal."""
    state, game, before = context.state, context.state.game, context.state.guide
    if state.settings.tips_seen:
        step = None
    elif game.origin == guide.DEAL and not state.puzzle:
        step = guide.step_of(game, counts=state.active.save.counts)
    else:
        came_with = max(game.floor, state.address.moves if state.address else 0)
        is_early = game.move_count - came_with < _OFFERED_FOR
        step = guide.OFFER if is_early and before in (None, guide.OFFER) else None
    state.guide = step
    if before and not step and not state.settings.tips_seen:
        context.player.choose(tips_seen=True)
    elif step and step != before:
        context.say(SENTENCES.join([step.title, step.text]))
