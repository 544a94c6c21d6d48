"""The panel of a replay or a review."""

from itertools import groupby

from ..controller import review_text
from ..controller.replaying import Replaying
from ..wording import reviews
from .view import Node, Page, node, shown, text


def view(replay: Replaying, *, is_puzzle: bool) -> Page:
    card, misses, here = replay.card_at_stake, list(replay.misses or ()), replay.game.move_count
    has_turning_point, is_there = replay.turning_point is not None, replay.is_at_turning_point
    has_later_miss = any(miss > here for miss in misses)
    return {
        "replay-text": text(review_text.summary(replay)),
        "replay-step": text(review_text.caption(replay)),
        "replay-card": {**shown(card), "data-face": str(card or "")},
        "bands": {"children": [*_bands(replay), *_ticks(replay)]},
        "strip": {
            "min": replay.game.floor,
            "max": replay.length,
            "value": here,
            "aria-valuetext": review_text.place(replay),
        },
        "marks-key": shown(replay.better_move),
        "ring-key": text(reviews.CARD_AT_STAKE if is_there else reviews.MISSED_CARD),
        "strip-key": shown(replay.is_review),
        "ways-on": shown(misses or has_turning_point),
        "next-miss": {
            **shown(any(miss != here for miss in misses)),
            **text(reviews.NEXT_MISS if has_later_miss else reviews.FIRST_MISS),
        },
        "turning-point": shown(has_turning_point and not is_there),
        "as-puzzle": shown(is_there and not is_puzzle),
        "rewind": shown(is_there),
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
