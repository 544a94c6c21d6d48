"""The page around an embed: who we are to it, what we tell it, and ways out of it."""

from pyscript import document, window
from pyscript.ffi import to_js

from american_toad.player.sitting import Sitting

from . import dom


def frame_name() -> str:
    """What tells this embed from others, the same after a reload. Empty if this is no embed."""
    return str(window.toad.frameName()) if dom.embedded else ""


def tell(event: str, sitting: Sitting) -> None:
    """`ready`, `won` or `lost`. The host may be any site, so nothing private goes in."""
    if dom.embedded:
        game = sitting.game
        detail = {
            "deal": str(game.deal),
            "rules": str(game.rules),
            "moves": game.move_count,
            "seconds": sitting.clock.seconds,
        }
        window.toad.tellHost(to_js({"type": f"toad-{event}", "detail": detail}))


def offer_full_screen() -> None:
    dom.by_id("fullscreen").hidden = not (
        dom.embedded and getattr(document, "fullscreenEnabled", False)
    )
    dom.commands({"fullscreen": _toggle_full_screen})


def _toggle_full_screen() -> None:
    if document.fullscreenElement:
        document.exitFullscreen()
    else:
        dom.root.requestFullscreen()
