"""What happens to the page as a whole."""

from pyscript import document, window

from american_toad.controller import Controller, dealing
from american_toad.controller import page as commands

from .. import dom
from ..platform import page


def listen(controller: Controller) -> None:
    do = controller.do

    def link_changed(_: dom.Event) -> None:
        do(dealing.follow_link, page.link())
        update_before_refusing(controller)

    dom.on(window, "hashchange", link_changed)
    dom.on(document, "visibilitychange", lambda _: do(commands.set_hidden, document.hidden))
    dom.on(window, "pagehide", lambda _: do(commands.set_hidden, document.hidden))
    if not dom.embedded:
        dom.on(window, "toad-offline", lambda _: do(commands.tell_offline))


def update_before_refusing(controller: Controller) -> None:
    """A link that cannot be read may be of a newer build, so its alert waits for a look."""
    if dealing.LINK in controller.state.alerts:
        page.look_for_update()
