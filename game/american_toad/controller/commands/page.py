"""Commands about the page around the table: dialogs, settings, alerts and reading aloud."""

from ...player.puzzle import puzzle_rules
from ...rules import Rules
from ...wording import Message
from .. import narration
from ..context import Context
from ..state import LINK_ALERT, Playing
from . import hints, moving


def open_dialog(context: Context, name: str) -> None:
    context.save()  # it may list the saved games
    context.state.dialog, context.state.notice, context.state.statistics = name, None, None
    rules = context.state.shown.rules
    context.state.listed_rules = puzzle_rules(rules) if name == "puzzles" else rules


def close_dialog(context: Context) -> None:
    context.state.dialog = None


def list_rules(context: Context, rules: Rules) -> None:
    """Choose the rule set that the open dialog is about."""
    context.state.listed_rules = rules


def notify(context: Context, text: Message) -> None:
    """Say in the open dialog how something went."""
    context.state.notice = text


def choose_setting(context: Context, name: str, value: object) -> None:
    context.player.choose(**{name: value})
    if name == "sounds":
        context.sound("card")


def dismiss(context: Context, topic: str) -> None:
    if context.state.alerts.pop(topic, None) and topic == LINK_ALERT:
        context.state.address = None


def set_hidden(context: Context, hidden: bool) -> None:
    """A page that is out of sight may be ended with no more warning."""
    context.state.hidden = hidden
    context.state.revision += not hidden  # another tab may have played meanwhile
    context.save()


def peek(context: Context) -> None:
    """Look at the cards underneath, or stop looking."""
    context.state.peeking = not context.state.peeking
    _read_open_piles(context)


def back_to_play(context: Context) -> None:
    context.state.peeking |= bool(context.state.replay and context.state.puzzle)
    context.state.activity = Playing()


def escape(context: Context) -> None:
    if context.state.held:
        moving.put_back(context)
    elif context.state.peeking and not context.state.puzzle:
        peek(context)
    else:
        hints.cancel(context)
        back_to_play(context)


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
