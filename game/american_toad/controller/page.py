"""Commands about the page around the table: dialogs, settings, alerts and reading aloud."""

from ..player import narration
from ..player.formats import moment_after
from ..player.language import ChosenLanguage
from ..player.puzzle import puzzle_rules
from ..wording import Message, play
from . import advising, dealing, moving
from .flow import Flow
from .state import Playing


def open_dialog(flow: Flow, name: str) -> None:
    flow.save()  # it may list the saved games
    flow.state.dialog, flow.state.notice = name, None
    rules = flow.state.shown.rules
    flow.state.listed_rules = puzzle_rules(rules) if name == "puzzles" else rules


def close_dialog(flow: Flow) -> None:
    flow.state.dialog = None


def notify(flow: Flow, text: Message) -> None:
    """Say in the open dialog how something went."""
    flow.state.notice = text


def choose_setting(flow: Flow, name: str, value: object) -> None:
    flow.player.choose(**{name: value})
    if name == "sounds":
        flow.sound("home")


def choose_language(flow: Flow, tag: str) -> None:
    changed = moment_after(flow.clock.now(), flow.state.language.changed)
    flow.player.store.put(ChosenLanguage(tag, changed))


def redraw(flow: Flow) -> None:
    """Nothing has changed but the way that it is shown."""


def dismiss(flow: Flow, topic: str) -> None:
    if flow.state.alerts.pop(topic, None) and topic == dealing.LINK:
        flow.state.link = None


def set_hidden(flow: Flow, hidden: bool) -> None:
    """A page that is out of sight may be ended with no more warning."""
    flow.state.hidden = hidden
    flow.save()


def tell_offline(flow: Flow) -> None:
    if not flow.state.toast:
        flow.toast(play.OFFLINE)


def peek(flow: Flow) -> None:
    """Look at the cards underneath, or stop looking."""
    flow.state.peeking = not flow.state.peeking
    _read_open_piles(flow)


def back_to_play(flow: Flow) -> None:
    flow.state.activity = Playing()


def escape(flow: Flow) -> None:
    if flow.state.held:
        moving.put_back(flow)
    elif flow.state.peeking and not flow.state.puzzle:
        peek(flow)
    else:
        advising.cancel(flow)
        back_to_play(flow)


def read_base(flow: Flow) -> None:
    flow.toast(narration.basics(flow.state.shown.position))


def read_moves(flow: Flow) -> None:
    flow.toast(narration.legal_moves(flow.state.shown.position))


def read_table(flow: Flow) -> None:
    flow.say(narration.table(flow.state.shown.position))
    _read_open_piles(flow)


def _read_open_piles(flow: Flow) -> None:
    for pile in flow.state.open_piles:
        flow.say(narration.all_of(flow.state.shown.position, pile))
