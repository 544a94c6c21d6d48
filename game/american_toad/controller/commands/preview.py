"""Commands of the preview: the table that the page paints before Python runs."""

from ..context import Context
from . import moving

_CACHE = "table:1"  # another shape takes another number, since an older tab may be open


def save(context: Context, text: str) -> None:
    """The tab has a copy of its own, as another tab may save a preview before this one reloads."""
    for store in (context.player.store, context.session):
        store.cache(_CACHE, text)


def tap(context: Context, pile: str, cards: int) -> None:
    """A tap on the preview is played only if its pile is still as the player saw it."""
    state, seen = context.state, context.state.previewed
    if not seen or seen.active is not state.active:
        return
    if seen.position.pile(pile) == state.game.position.pile(pile):
        moving.tap(context, pile, cards)
