"""What happens to the page as a whole."""

from pyscript import document, window

from american_toad.controller import Controller
from american_toad.controller.commands import links
from american_toad.controller.commands import page as commands
from american_toad.controller.state import LINK_ALERT

from .. import dom
from ..platform import page
from ..view.screen import Screen


def listen(controller: Controller, screen: Screen) -> None:
    do = controller.do

    def link_changed(_: dom.Event) -> None:
        do(links.follow, page.link())
        update_before_refusing(controller)
        screen.translate(controller.state)  # the link may name a language

    dom.on(window, "hashchange", link_changed)
    dom.on(document, "visibilitychange", lambda _: do(commands.set_hidden, document.hidden))
    dom.on(window, "pagehide", lambda _: do(commands.set_hidden, document.hidden))
    if not dom.embedded:
        dom.on(window, "toad-offline", lambda _: do(commands.tell_offline))


def update_before_refusing(controller: Controller) -> None:
    """A link that cannot be read may be of a newer build, so its alert waits for a look."""
    if LINK_ALERT in controller.state.alerts:
        page.look_for_update()
