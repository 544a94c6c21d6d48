"""All that the controller needs from the world outside."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple, Protocol

from ..player.clocks import WallClock
from ..storage.backend import Storage

Cancel = Callable[[], object]


class Clock(WallClock, Protocol):
    def elapsed(self) -> float:
        """Seconds from any start. It never goes back."""

    def later(self, seconds: float, action: Callable[[], object]) -> Cancel: ...


class Worker(Protocol):
    """Another thread that runs a `SolverService`. It may be slow to start, or never answer."""

    def listen(self, hear: Callable[[str], None]) -> None: ...
    def post(self, text: str) -> None: ...


class Site(NamedTuple):
    folder: str = ""  # its address
    can_be_linked_to: bool = True
    can_fill_screen: bool = False  # as an embed may
    can_share: bool = False  # the system has a share sheet


class Ports(NamedTuple):
    storage: Storage  # shared by every tab
    session: Storage  # this tab's own
    clock: Clock
    worker: Worker
    rng: Random
    site: Site = Site()
    frame_names: tuple[str, ...] = ()  # of the embed that the table is in: see `Player`
    eviction_risk: str = ""  # how this browser may come to delete its storage: one of `RISKS`
