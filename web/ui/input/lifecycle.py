"""What happens to the page as a whole."""

from pyscript import document, window

from american_toad.controller import Controller, dealing
from american_toad.controller import page as commands

from .. import dom
from ..platform import page


def listen(controller: Controller) -> None:
    do = controller.do
    dom.on(window, "hashchange", lambda _: do(dealing.follow_link, page.link()))
    dom.on(document, "visibilitychange", lambda _: do(commands.set_hidden, document.hidden))
    dom.on(window, "pagehide", lambda _: do(commands.set_hidden, document.hidden))
    if not dom.embedded:
        dom.on(window, "toad-offline", lambda _: do(commands.tell_offline))
