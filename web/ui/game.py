"""The controller, on the browser's services."""

from random import Random

from american_toad.controller import Controller, Ports

from .output import Output
from .platform import eviction, page
from .platform.clock import BrowserClock
from .platform.solver import SolverWorker
from .platform.storage import BrowserStorage

_clock = BrowserClock()
output = Output(_clock)
controller = Controller(
    Ports(
        storage=BrowserStorage("localStorage"),
        session=BrowserStorage("sessionStorage"),
        clock=_clock,
        worker=SolverWorker(),
        rng=Random(),
        site=page.site(),
        frame_names=page.frame_names(),
        eviction_risk=eviction.risk(),
    ),
    output.draw,
)
do, state = controller.do, controller.state
