"""The bar that steps through a replay or a review, in place of the tools."""

from itertools import groupby

from ..controller import State, review_text
from ..controller.replaying import Replaying
from .view import Node, Page, node, shown


def view(state: State) -> Page:
    if not (replay := state.replay):
        return {"tools": shown(True), "scrubber": shown(False)}
    return {
        "tools": shown(False),
        "scrubber": shown(True),
        "bands": {"children": [*_bands(replay), *_ticks(replay)]},
        "strip": {
            "min": replay.first,
            "max": replay.length,
            "value": replay.game.move_count,
            "aria-valuetext": review_text.place(replay),
        },
    }


def _bands(replay: Replaying) -> list[Node]:
    verdicts = replay.review.verdicts[replay.game.floor :] if replay.review else []
    return [
        node("i", class_=str(verdict), style=f"flex-grow:{len(list(run))}")
        for verdict, run in groupby(verdicts)
    ]


def _ticks(replay: Replaying) -> list[Node]:
    floor = replay.game.floor
    shares = ((miss - floor) / (replay.length - floor) for miss in replay.misses or ())
    return [node("b", style=f"left:{share:.2%}") for share in shares]
