"""Taking in the moves that were made from the book, before Python ran."""

from contextlib import suppress

from ...player import early_moves
from ...player.early_moves import EarlyMoves
from ..context import Context

_CACHE = "early"


def store(context: Context, text: str) -> None:
    """Those that a tab was closed with, and then those of this page, whose game stays on it."""
    player = context.player
    if player.frame_names:
        return
    with suppress(ValueError):  # a damaged book costs only the moves made from it
        left = EarlyMoves.parse(player.store.cached(_CACHE) or "")
        if not early_moves.is_won(player, left):
            early_moves.store(player, left)
    with suppress(ValueError):
        if (own := EarlyMoves.parse(text)).steps:
            save = early_moves.store(player, own)
            player.saved_games.put(save, before=save)
    if not player.store.unsaved:
        player.store.drop_cached(_CACHE)
