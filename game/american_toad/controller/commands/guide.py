"""The guided first minute, and the offer of it to a newcomer who came for another game."""

from functools import partial

from ...player.records.came_from import GUIDE
from ...wording.messages import SENTENCES
from .. import guide
from ..context import Context
from . import dealing, puzzles


def start(context: Context) -> None:
    """The game on the table waits, and the guide's deal counts for nothing."""
    dealing.begin(context, partial(context.player.begin, guide.DEAL, GUIDE))
    context.player.change_settings(tips_seen=False)


def end(context: Context) -> None:
    if context.state.guide:
        context.player.change_settings(tips_seen=True)
        if context.state.active.save.is_guide and (save := context.player.previous):
            dealing.resume(context, save)


def go_on_to_lessons(context: Context) -> None:
    end(context)
    puzzles.next_lesson(context)


def update(context: Context) -> None:
    """It is over for one who plays on past it, or leaves its deal."""
    state, before = context.state, context.state.guide
    state.guide = state.instruction()
    if before and not state.guide and not state.settings.tips_seen:
        context.player.change_settings(tips_seen=True)
    elif state.guide and state.guide != before:
        context.say(SENTENCES.join([state.guide.title, state.guide.text]))
