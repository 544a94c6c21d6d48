"""Leaves an embed's poster a summary of the saved game, to show before Python runs."""

import json

from ...game import Status
from ...player.records.attempt import Attempt
from ...player.records.save import Save
from ..context import Context
from ..state import Poster


def update(context: Context) -> None:
    player, poster = context.player, context.state.poster
    if poster and (summary := json.dumps(_summary(context, poster))) != poster.summary:
        poster.summary = summary
        player.store.cache(f"poster:{player.embed[0]} {poster.link}", summary)


def _summary(context: Context, poster: Poster) -> dict[str, object] | None:
    """None until a move is made. It holds on its `day`, until its `record` is saved again."""
    link, store = poster.link, context.player.store
    record: Attempt | Save | None
    if link.puzzle:
        record = store.find(Attempt, rules=link.rules, number=poster.number)
        if not (record and record.moves):
            return None
        deal, moves, won = "", record.moves.count(".") + 1, record.solved > 0
    else:
        record = context.player.active.save
        if not record.touched:
            return None
        deal = "" if int(record.deal) == poster.number else record.deal  # if the reader went on
        moves, won = len(record.moves), record.status == Status.WON
    return {
        "record": store.key_of(record),
        "saved": record.saved,
        "day": str(poster.day) if "daily" in (link.deal, link.puzzle) else "",
        "deal": deal,
        "rules": record.rules,
        "moves": moves,
        "won": won,
    }
