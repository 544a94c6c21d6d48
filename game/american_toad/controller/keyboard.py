"""What each key does. The table names the keys, and reports those that the view lists."""

from functools import partial

from ..piles import RESERVE, STOCK, TABLEAU, WASTE
from ..wording.messages import SENTENCE
from . import narration
from .commands import dealing, dialogs, hints, moving, page, taps
from .context import Context
from .cursor import Cursor, foundations_on_screen, hand_on_screen
from .dispatch import Command, dispatch
from .effects import FocusPile, Spread
from .state import State

SHORTCUTS: dict[str, Command] = {
    "d": moving.draw,
    "a": moving.collect,
    "u": moving.undo,
    "r": moving.redo,
    "h": hints.hint,
    "b": page.read_base,
    "t": page.read_table,
    "m": page.read_moves,
    "n": dealing.new_game,
    "p": dialogs.pause_or_resume,
    "?": partial(dialogs.show, name="keys"),
    "f2": dealing.new_game,
    "ctrl+z": moving.undo,
    "ctrl+y": moving.redo,
    "ctrl+shift+z": moving.redo,
    "escape": page.escape,
}
_JUMPS = {"s": STOCK, "w": WASTE, "e": RESERVE} | {pile[1]: pile for pile in TABLEAU}
_SIDEWAYS = {"arrowleft": -1, "arrowright": 1}
_UPWARDS = {"arrowup": 1, "arrowdown": -1}
_ALL = (*SHORTCUTS, *_JUMPS, "f", "x", *_SIDEWAYS, *_UPWARDS, "enter", "space")
_BUT_SINGLE_KEYS = tuple(key for key in _ALL if len(key) > 1)


def keys(state: State) -> tuple[str, ...]:
    """Those that the game takes from the browser."""
    if state.dialog:
        return ("p",) if state.dialog == "pause" else ()
    taken = _ALL if state.settings.single_keys else _BUT_SINGLE_KEYS
    if not state.offers_new_game:
        return tuple(key for key in taken if SHORTCUTS.get(key) is not dealing.new_game)
    return taken


def press(context: Context, key: str, pile: str = "", is_repeat: bool = False) -> None:
    """`pile` is the one that has the focus, if any."""
    state = context.state
    if pile and pile != state.cursor.pile:
        state.cursor = Cursor(pile)
    if key not in keys(state) or (is_repeat and not _repeats(state, key)):
        return
    if key in SHORTCUTS:
        dispatch(context, SHORTCUTS[key])
    elif key in ("enter", "space"):
        dispatch(context, moving.enter if key == "enter" else moving.select, *state.cursor)
    elif key == "x" and state.cursor.pile in TABLEAU:
        context.effects.append(Spread(state.cursor.pile))
    elif key == "x":
        page.peek(context)
    else:
        _go(context, _cursor_after(state, key, is_on_table=bool(pile)), pile)


def _repeats(state: State, key: str) -> bool:
    """A key that is held draws, but stops short of the redeal."""
    if key == "d" or (key in ("enter", "space") and state.cursor.pile == STOCK):
        return bool(state.shown.position.stock)
    return SHORTCUTS.get(key) in (moving.undo, moving.redo) or key in _SIDEWAYS | _UPWARDS


def _cursor_after(state: State, key: str, *, is_on_table: bool) -> Cursor:
    foundations = foundations_on_screen(state.shown.position)
    hand = hand_on_screen(left_handed=state.settings.left_handed)
    here = state.cursor
    if key in _JUMPS:
        return Cursor(_JUMPS[key])
    if key == "f":
        return Cursor(foundations[0])
    if not is_on_table:
        return here
    if key in _SIDEWAYS:
        stops, step = list(map(Cursor, (*hand, *TABLEAU, *foundations))), _SIDEWAYS[key]
        here = Cursor(here.pile)
    elif here.pile in hand:
        stops, step = list(map(Cursor, hand)), -_UPWARDS[key]
    else:
        column = (TABLEAU if here.pile in TABLEAU else foundations).index(here.pile)
        stops, step = [*_runs(state, TABLEAU[column]), Cursor(foundations[column])], _UPWARDS[key]
    index = stops.index(here) if here in stops else 0
    return stops[(index + step) % len(stops)]


def _runs(state: State, pile: str) -> list[Cursor]:
    """A pile's top card and, unless cards are held already, each run that can be picked up."""
    position = state.shown.position
    sizes = () if state.held else range(2, len(position.pile(pile)) + 1)
    runs = [Cursor(pile, cards) for cards in sizes if taps.can_pick_up(position, pile, cards)]
    return [Cursor(pile), *runs]


def _go(context: Context, cursor: Cursor, focused: str) -> None:
    position = context.state.shown.position
    context.state.cursor = cursor
    context.effects.append(FocusPile(cursor.pile))
    if 1 < cursor.cards <= len(position.pile(cursor.pile)):
        context.say(SENTENCE(text=narration.held(position, *cursor)))
    elif cursor.pile == focused:  # the focus has not moved, so nothing else would speak
        context.say(SENTENCE(text=narration.pile_label(position, cursor.pile)))
