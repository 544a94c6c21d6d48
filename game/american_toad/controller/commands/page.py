"""Commands about the page around the table: alerts, the cards underneath and reading aloud."""

from ...wording import wins
from .. import narration
from ..context import Context
from ..state import LINK_ALERT, Playing
from . import hints, moving, refuting


def dismiss(context: Context, topic: str) -> None:
    if context.state.alerts.pop(topic, None) and topic == LINK_ALERT:
        context.state.address = None


def set_hidden(context: Context, hidden: bool) -> None:
    """A page that is out of sight may be ended with no more warning."""
    context.state.hidden = hidden
    if not hidden:
        context.state.revision += 1  # another tab may have played meanwhile
    context.save()


def peek(context: Context) -> None:
    """Look at the cards underneath, or stop looking."""
    if not (context.state.has_rows or context.state.replay):
        hints.cancel(context)
        back_to_play(context)
        context.state.peeking = not context.state.peeking
    _read_open_piles(context)


def back_to_play(context: Context) -> None:
    context.state.activity = Playing()


def escape(context: Context) -> None:
    if context.state.held:
        moving.put_back(context)
    elif context.state.peeking and not context.state.question:
        peek(context)
    else:
        hints.cancel(context)
        refuting.close(context)


def tell_copied(context: Context) -> None:
    context.toast(wins.COPIED)


def read_base(context: Context) -> None:
    context.toast(narration.basics(context.state.shown.position))


def read_moves(context: Context) -> None:
    context.toast(narration.legal_moves(context.state.shown.position))


def read_table(context: Context) -> None:
    context.say(narration.table(context.state.shown.position))
    _read_open_piles(context)


def _read_open_piles(context: Context) -> None:
    for pile in context.state.open_piles:
        context.say(narration.all_of(context.state.shown.position, pile))
