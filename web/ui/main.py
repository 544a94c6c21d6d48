"""Put the parts together and deal."""

from random import Random

from american_toad.controller import Controller, Ports, State
from american_toad.controller.news import News

from . import dom, started
from .input import buttons, forms, lifecycle
from .input.early import Sketcher, take_over
from .input.keyboard import Keyboard
from .input.pointer import Pointer
from .platform import page
from .platform.clock import BrowserClock
from .platform.solver import SolverWorker
from .platform.storage import BrowserStorage
from .view.screen import Screen


def main() -> None:
    def draw(state: State, news: list[News]) -> None:
        pointer.follow(state)
        screen.draw(state, news)
        keyboard.follow(state)
        sketcher.follow(state)

    early = page.early_table()
    screen, clock = Screen(still=bool(early)), BrowserClock()
    local, session = BrowserStorage("localStorage"), BrowserStorage("sessionStorage")
    sketcher = Sketcher(clock, session)
    ports = Ports(local, session, clock, SolverWorker(), Random(), page.frame_name())
    controller = Controller(ports, draw)
    press = buttons.listen(controller, screen)
    pointer = Pointer(controller, screen, clock)
    keyboard = Keyboard(controller, screen.table, press)
    forms.listen(controller, screen)
    lifecycle.listen(controller)

    controller.start(page.link(), early.deal if early else None)
    lifecycle.update_before_refusing(controller)
    if early:
        take_over(controller, early)
    if dom.embedded:  # the focus was on the Play button
        dom.focus(screen.table.slots["s"])
    started()
