"""The page itself: its scripts, its address, and the site that embeds it."""

import json
from typing import Any

import _page
from pyscript import document, window
from pyscript.ffi import to_js

from american_toad.controller.effects import HostEvent
from american_toad.controller.ports import Site
from american_toad.controller.state import Address
from american_toad.player.records.settings import Settings

IS_EMBED: bool = document.documentElement.hasAttribute("data-embed")
KEY_PREFIX: str = _page.keyPrefix


def paint(changes: str) -> None:
    """What has changed in the view, as JSON."""
    _page.paint(changes)


def speak(words: str) -> None:
    _page.speak(words)


def focus_pile(pile: str) -> None:
    _page.focus(f"slot-{pile}")


def focus_in_embed() -> None:
    """It was on the Play button."""
    if IS_EMBED:
        focus_pile("s")


def spread(pile: str) -> None:
    _page.toggleSpread(pile)


def finish_motion() -> None:
    for animation in document.getAnimations():
        animation.finish()


def close_book() -> str:
    """From now on Python answers each gesture. Gives the moves that the book has answered."""
    return str(_page.closeBook())


def apply_theme(settings: Settings) -> None:
    _page.applyTheme(json.dumps(settings._asdict()))


def language() -> tuple[str, str]:
    """The one that the page's own text is in, and the browser's regional form of it."""
    current = _page.language()
    return current.tag, current.locale


async def load_language(choice: str | None) -> None:
    """Translate the page's own text. `choice` is the setting, if that has just changed."""
    await _page.followLanguage(choice)


def start_worker() -> Any:
    return _page.startWorker()


def look_for_update() -> None:
    """Reload if there is a newer build. Alerts are kept out of sight until that is known."""
    _page.lookForUpdate()


def site() -> Site:
    return Site(
        folder=window.URL.new(".", window.location.href).href,
        can_be_linked_to=_page.canBeLinkedTo,
        can_fill_screen=IS_EMBED and bool(getattr(document, "fullscreenEnabled", False)),
        can_share=hasattr(window.navigator, "share"),
    )


def frame_names() -> tuple[str, ...]:
    """What tells this embed from others, the same after a reload. Empty if this is no embed."""
    return tuple(_page.frameNames()) if IS_EMBED else ()


def tell_host(event: HostEvent) -> None:
    if IS_EMBED:
        _page.tellHost(to_js({"type": f"toad-{event.name}", "detail": event.detail}))


def link() -> str:
    return str(window.location.hash).removeprefix("#")


def show_link(address: Address | None) -> None:
    """A reload follows the link in the address bar. An embed's is its host's, and stays."""
    text = address.text if address else ""
    if not IS_EMBED and link() != text:
        page = window.location.href.partition("#")[0]
        window.history.replaceState(None, "", f"{page}#{text}" if text else page)


def toggle_full_screen() -> None:
    if document.fullscreenElement:
        document.exitFullscreen()
    else:
        document.documentElement.requestFullscreen()
