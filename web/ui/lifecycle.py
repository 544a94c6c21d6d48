"""What happens to the page as a whole."""

from typing import Any

from pyscript import document, when, window
from pyscript.ffi import create_proxy

from american_toad.controller.commands import links
from american_toad.controller.commands.page import set_hidden
from american_toad.controller.state import LINK_ALERT

from .game import do, output, state
from .platform import page

_is_scrolled_away = False


@when("hashchange", window)
def follow_link() -> None:
    do(links.follow, page.link())
    page.show_link(state.address)  # though the state's may not have changed
    update_before_refusing()
    output.translate(state)  # the link may name a language


@when("visibilitychange", document)
@when("pageshow", window)
def follow_sight() -> None:
    do(set_hidden, document.hidden or _is_scrolled_away)


@when("pagehide", window)
def leave() -> None:
    do(set_hidden, True)


def update_before_refusing() -> None:
    """A link that cannot be read may be of a newer build, so its alert waits for a look."""
    if LINK_ALERT in state.alerts:
        page.look_for_update()


def _scrolled(entries: Any, _observer: object) -> None:
    global _is_scrolled_away
    _is_scrolled_away = not entries.at(-1).isIntersecting
    follow_sight()


if page.IS_EMBED:
    window.IntersectionObserver.new(create_proxy(_scrolled)).observe(document.documentElement)
