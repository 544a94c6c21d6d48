"""The page itself: its address, its start-up script, and the site that embeds it."""

import json
from collections.abc import Callable
from typing import Any, NamedTuple

import _page
from pyodide.ffi import create_proxy
from pyscript import document, window
from pyscript.ffi import to_js

from american_toad.controller.effects import HostEvent
from american_toad.player.records.settings import Settings

from .. import dom


class Preview(NamedTuple):
    """The table that static/js/preview/preview.js has painted."""

    game: str  # its one-line form
    deal: int | None  # a newcomer's, which is yet to be dealt
    hand_over: Callable[[Callable[[str, int], None]], None]  # is given what a tap does


def preview() -> Preview | None:
    painted = _page.preview()
    if painted is None:
        return None
    return Preview(
        painted.game, painted.deal or None, lambda tap: painted.handOver(create_proxy(tap))
    )


def start_worker() -> Any:
    return _page.startWorker()


def look_for_update() -> None:
    """Reload if there is a newer build. Alerts are kept out of sight until that is known."""
    _page.lookForUpdate()


def key_prefix() -> str:
    return str(_page.keyPrefix)


def apply_theme(settings: Settings) -> None:
    _page.applyTheme(json.dumps(settings._asdict()))


def language() -> tuple[str, str]:
    """The one that the page's own text is in, and the browser's regional form of it."""
    current = _page.language()
    return current.tag, current.locale


async def load_language(choice: str | None) -> None:
    """Translate the page's own text. `choice` is the setting, if that has just changed."""
    await _page.followLanguage(choice)


def frame_names() -> tuple[str, ...]:
    """What tells this embed from others, the same after a reload. Empty if this is no embed."""
    return tuple(_page.frameNames()) if dom.embedded else ()


def tell_host(event: HostEvent) -> None:
    if dom.embedded:
        _page.tellHost(to_js({"type": f"toad-{event.name}", "detail": event.detail}))


def link() -> str:
    return str(window.location.hash).removeprefix("#")


def url(path: str) -> str:
    return str(window.URL.new(path, window.location.href).href)


def can_fill_screen() -> bool:
    return dom.embedded and bool(getattr(document, "fullscreenEnabled", False))


def toggle_full_screen() -> None:
    if document.fullscreenElement:
        document.exitFullscreen()
    else:
        dom.root.requestFullscreen()
