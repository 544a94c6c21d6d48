"""The page itself: its address, its start-up script, and the site that embeds it."""

import json
from collections.abc import Callable
from typing import Any

import _page
from pyscript import document, window
from pyscript.ffi import to_js

from american_toad.controller.effects import HostEvent
from american_toad.player.records.settings import Settings

from .. import dom


def has_preview() -> bool:
    return bool(_page.preview())


async def pause() -> None:
    """Until no card of the table that static/js/preview/ has painted is held or moving."""
    await _page.pause()


def early_moves() -> str:
    """Empty if no table was painted."""
    return str(painted.early()) if (painted := _page.preview()) else ""


def take_over(gesture: Callable[..., None]) -> None:
    """`gesture` is given each tap and drop that has waited."""
    if painted := _page.preview():
        painted.handOver(gesture)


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


def can_be_linked_to() -> bool:
    return bool(_page.canBeLinkedTo)


def can_fill_screen() -> bool:
    return dom.embedded and bool(getattr(document, "fullscreenEnabled", False))


def toggle_full_screen() -> None:
    if document.fullscreenElement:
        document.exitFullscreen()
    else:
        dom.root.requestFullscreen()
