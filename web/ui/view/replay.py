"""The panel of a replay or a review."""

import itertools

from american_toad.controller import State, review_text
from american_toad.controller.replaying import Replaying
from american_toad.wording import reviews

from .. import dom


def draw(state: State, replay: Replaying) -> None:
    strip, card = dom.by_id("strip"), replay.card_at_stake
    dom.set_text("replay-text", review_text.summary(replay))
    dom.set_text("replay-step", review_text.caption(replay))
    dom.set_attribute("strip", "aria-valuetext", review_text.place(replay))
    dom.show("replay-card", card)
    dom.set_attribute("replay-card", "data-face", str(card or ""))
    dom.show("marks-key", replay.better_move)
    dom.show("strip-key", replay.is_review)
    dom.show("next-miss", set(replay.misses or ()) - {replay.game.move_count})
    is_last = replay.game.move_count >= max(replay.misses or [0])
    dom.set_text("next-miss", reviews.FIRST_MISS if is_last else reviews.NEXT_MISS)
    is_decisive = replay.is_at_turning_point
    dom.set_text("ring-key", reviews.CARD_AT_STAKE if is_decisive else reviews.MISSED_CARD)
    dom.show("turning-point", replay.turning_point is not None and not replay.is_at_turning_point)
    dom.show("as-puzzle", replay.is_at_turning_point and not state.puzzle)
    dom.show("ways-on", replay.misses or replay.turning_point is not None)
    dom.show("rewind", replay.is_at_turning_point)
    if dom.changed("strip", replay):
        strip.min, strip.max = replay.game.floor, replay.length
        dom.by_id("bands").replaceChildren(*_bands(replay), *_ticks(replay))
    strip.value = replay.game.move_count


def _bands(replay: Replaying) -> list[dom.Element]:
    verdicts = replay.review.verdicts[replay.game.floor :] if replay.review else []
    bands = []
    for verdict, run in itertools.groupby(verdicts):
        bands.append(dom.make("i", class_=verdict))
        bands[-1].style.flexGrow = len(list(run))
    return bands


def _ticks(replay: Replaying) -> list[dom.Element]:
    floor, ticks = replay.game.floor, []
    for index in replay.misses or ():
        ticks.append(dom.make("b"))
        ticks[-1].style.left = f"{(index - floor) / (replay.length - floor):.2%}"
    return ticks
