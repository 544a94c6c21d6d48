"""What happens to the page as a whole."""

from typing import Any

from pyscript import document, window

from american_toad.controller import Controller
from american_toad.controller.commands import links
from american_toad.controller.commands import page as commands
from american_toad.controller.state import LINK_ALERT

from .. import dom
from ..platform import address, page
from ..view.screen import Screen


def listen(controller: Controller, screen: Screen) -> None:
    do, is_in_view = controller.do, True

    def sight_changed(_: object) -> None:
        do(commands.set_hidden, document.hidden or not is_in_view)

    def scrolled(entries: Any, observer: object) -> None:
        nonlocal is_in_view
        is_in_view = entries.at(-1).isIntersecting
        sight_changed(observer)

    def link_changed(_: dom.Event) -> None:
        do(links.follow, page.link())
        address.show_link(controller.state.address)  # though the state's has not changed
        update_before_refusing(controller)
        screen.translate(controller.state)  # the link may name a language

    dom.on(window, "hashchange", link_changed)
    dom.on(document, "visibilitychange", sight_changed)
    dom.on(window, "pagehide", sight_changed)
    if dom.embedded:
        window.IntersectionObserver.new(dom.proxy(scrolled)).observe(dom.root)


def update_before_refusing(controller: Controller) -> None:
    """A link that cannot be read may be of a newer build, so its alert waits for a look."""
    if LINK_ALERT in controller.state.alerts:
        page.look_for_update()
