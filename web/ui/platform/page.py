"""The page itself: its address, its start-up script, and the site that embeds it."""

from pyscript import document, window
from pyscript.ffi import to_js

from american_toad.controller.news import HostEvent
from american_toad.player.kinds import as_text
from american_toad.player.settings import Settings

from .. import dom


def key_prefix() -> str:
    return str(window.toad.keyPrefix)


def dress(settings: Settings) -> None:
    window.toad.dress(as_text(settings))


def frame_name() -> str:
    """What tells this embed from others, the same after a reload. Empty if this is no embed."""
    return str(window.toad.frameName()) if dom.embedded else ""


def tell_host(event: HostEvent) -> None:
    if dom.embedded:
        window.toad.tellHost(to_js({"type": f"toad-{event.name}", "detail": event.detail}))


def link() -> str:
    return str(window.location.hash).removeprefix("#")


def forget_link() -> None:
    """So that a reload does not reopen it. An embed's link is its host's, and stays."""
    if window.location.hash and not dom.embedded:
        window.history.replaceState(None, "", window.location.href.partition("#")[0])


def url(path: str) -> str:
    return str(window.URL.new(path, window.location.href).href)


def can_fill_screen() -> bool:
    return dom.embedded and bool(getattr(document, "fullscreenEnabled", False))


def toggle_full_screen() -> None:
    if document.fullscreenElement:
        document.exitFullscreen()
    else:
        dom.root.requestFullscreen()
