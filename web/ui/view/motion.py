"""Motion that is only for show. Nothing waits for it."""

from pyscript import document, window
from pyscript.ffi import to_js

from american_toad import Position
from american_toad.controller.effects import Stagger
from american_toad.piles import FOUNDATIONS, TABLEAU

from .. import dom
from .table import Table

_REDUCED = window.matchMedia("(prefers-reduced-motion: reduce)")
_LANDING = 200  # milliseconds from a card's setting off

_TOAD_HOP = {
    "transform": [
        "none",
        "scale(1.15,.8)",
        "translateY(-35%) scale(.92,1.1)",
        "scale(1.1,.88)",
        "none",
    ]
}
_CARD_HOP = {"transform": ["none", "translateY(-45%) scale(1.2)", "none"], "composite": "add"}
_CARD_FLOURISH = {
    "transform": ["none", "scale(1.35) rotate(-8deg)", "scale(1.2) rotate(6deg)", "none"],
    "composite": "add",
}
_TICK = {"opacity": [0, 0, 1], "scale": [2.4, 2.4, 1]}


def follow(table: Table, before: Position, stagger: Stagger, duration_scale: float) -> None:
    """The toad hops its card into a space, and a foundation that is completed has a flourish."""
    position = table.position
    if position.home <= before.home and len(position.reserve) >= len(before.reserve):
        return
    if _REDUCED.matches or not duration_scale:
        return
    landing = _LANDING * duration_scale

    def play(element: dom.Element, frames: object, length: int, **options: object) -> None:
        timing = {"duration": length * duration_scale, "easing": "ease-out", **options}
        element.animate(to_js(frames), to_js(timing))

    left = before.reserve[len(position.reserve) :]
    for name, was, pile in zip(TABLEAU, before.tableau, position.tableau, strict=True):
        if pile and pile is not was and any(pile[0] is card for card in left):
            play(dom.by_id("reserve-toad"), _TOAD_HOP, 480)
            play(table.top(name, len(pile))[0].element, _CARD_HOP, 320)
    for name, was, pile in zip(FOUNDATIONS, before.foundations, position.foundations, strict=True):
        if len(pile) == 13 > len(was):
            delay = stagger.waits.get(pile[-1].key, 0) + landing
            play(table.top(name)[0].element, _CARD_FLOURISH, 600, delay=delay)
            tick = {"pseudoElement": "::after", "fill": "backwards"}
            play(table.slots[name], _TICK, 700, delay=delay, **tick)


def finish() -> None:
    for animation in document.getAnimations():
        animation.finish()
