"""Put the parts together and deal."""

from random import Random

from american_toad.controller import Controller, Ports, State
from american_toad.controller.commands import preview
from american_toad.controller.effects import Effect

from . import dom, started
from .input import buttons, forms, lifecycle
from .input.keyboard import Keyboard
from .input.pointer import Pointer
from .input.preview import PreviewSaver
from .input.taps import Taps
from .platform import eviction, page
from .platform.clock import BrowserClock
from .platform.solver import SolverWorker
from .platform.storage import BrowserStorage
from .view.screen import Screen


async def main() -> None:
    def draw(state: State, effects: list[Effect]) -> None:
        pointer.follow(state)
        screen.draw(state, effects)
        keyboard.follow(state)
        previews.follow(state)

    screen, clock = Screen(still=page.has_preview()), BrowserClock()
    local, session = BrowserStorage("localStorage"), BrowserStorage("sessionStorage")
    ports = Ports(
        local, session, clock, SolverWorker(), Random(), page.frame_names(), eviction.risk()
    )
    controller = Controller(ports, draw)
    previews = PreviewSaver(controller, clock)
    Taps()
    press = buttons.listen(controller, screen)
    pointer = Pointer(controller, screen, clock)
    keyboard = Keyboard(controller, screen.table, press)
    forms.listen(controller, screen)
    lifecycle.listen(controller, screen)

    await page.pause()
    dom.hear_events()
    controller.start(page.link(), page.early_moves())
    lifecycle.update_before_refusing(controller)
    page.take_over(lambda *made: controller.do(preview.gesture, *made))
    if dom.embedded:  # the focus was on the Play button
        dom.focus(screen.table.slots["s"])
    started()
