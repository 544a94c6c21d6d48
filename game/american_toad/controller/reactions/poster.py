"""Leaves an embed's poster a summary of the saved game, to show before Python runs."""

import json

from ...game import Status
from ..context import Context
from ..state import Poster


def update(context: Context) -> None:
    player, poster = context.player, context.state.poster
    if not (poster and player.address.leads_to(player.active.save)):
        return
    if (summary := json.dumps(_summary(context, poster))) != poster.summary:
        poster.summary = summary
        player.store.cache(f"poster:{player.frame_names[0]} {poster.text}", summary)


def _summary(context: Context, poster: Poster) -> dict[str, object] | None:
    """None until a move is made. It holds on its `day`, until its `record` is saved again."""
    save, puzzle = context.player.active.save, context.state.puzzle
    if not save.touched:
        return None
    named = context.player.address.fresh
    went_on = not (named and named.start == save.start)
    return {
        "record": context.player.store.key_of(save),
        "saved": save.saved,
        "day": str(poster.day) if poster.is_daily else "",
        "deal": save.deal if went_on and not puzzle else "",
        "puzzle": str(puzzle.number or "own") if went_on and puzzle else "",
        "rules": save.rules,
        "moves": len(save.moves),
        "won": save.status == Status.WON,
    }
