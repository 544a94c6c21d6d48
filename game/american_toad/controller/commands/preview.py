"""Taking over from the preview: the table that the page paints before Python runs."""

from collections.abc import Callable
from contextlib import suppress

from ...errors import IllegalMoveError
from ...moves import Move
from ...piles import STOCK
from ...player import early_moves
from ...player.early_moves import EarlyMoves
from ...position import Position
from ...wording import play
from ..context import Context
from ..state import Previewed
from . import moving, taps

_CACHE = "table:3"  # another shape takes another number, since an older tab may be open


def save(context: Context, text: str) -> None:
    """The tab has a copy of its own, as another tab may save a preview before this one reloads."""
    for store in (context.player.store, context.session):
        store.cache(_CACHE, text)


def store_early_moves(context: Context, text: str) -> None:
    """Those that a tab was closed with, and then those of this page, whose game stays on it."""
    player = context.player
    if player.frame_names:
        return
    with suppress(ValueError):  # a damaged book costs only the moves made from it
        left = EarlyMoves.parse(player.store.cached("early") or "")
        if not early_moves.is_won(player, left):
            early_moves.store(player, left)
    with suppress(ValueError):
        if (own := EarlyMoves.parse(text)).steps:
            save = early_moves.store(player, own)
            player.saved_games.put(save, before=save)
    player.store.drop_cached("early")


def note_what_was_seen(context: Context, text: str) -> None:
    state = context.state
    with suppress(ValueError):
        early = EarlyMoves.parse(text)
        if state.active.snapshot().game == early.played.game:
            state.previewed = Previewed(state.active, early, state.game.positions)


def gesture(context: Context, steps: int, pile: str, cards: int, target: str = "") -> None:
    """A tap or a drop that had to wait. It was made when so many steps had been played."""
    state, seen = context.state, context.state.previewed
    if not seen or seen.active is not state.active:
        context.refuse(play.OTHER_GAME)
        return
    then = seen.positions[-1 - sum(map(len, seen.early.steps[steps:]))]
    if steps < len(seen.early.steps):  # play went on, which it does only past a refusal
        try:
            if cards:
                _meaning(pile, cards, target)(then)
        except IllegalMoveError as error:
            context.refuse(error.message)
    elif pile == STOCK or not 0 < cards <= len(then.pile(pile)):
        moving.tap(context, pile, int(pile == STOCK))
    elif (now := state.game.position.find(card := then.pile(pile)[-cards]))[0] != pile:
        context.refuse(play.HAD_MOVED(card=card.noun))
    elif target:
        moving.attempt(context, _meaning(*now, target))
    else:
        moving.tap(context, *now)


def _meaning(pile: str, cards: int, target: str) -> Callable[[Position], list[Move]]:
    return lambda at: taps.drop(at, pile, cards, target) if target else taps.best(at, pile, cards)
