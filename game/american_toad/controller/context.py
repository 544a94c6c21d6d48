"""What a command has to work with: the state, ways to tell the player, and tasks."""

from collections.abc import Callable
from typing import Any

from ..player.player import Player
from ..player.records.schemas import SCHEMAS, TAB_SCHEMAS
from ..solver import Memory
from ..storage.store import Store
from ..tasks import T, Task
from ..wording import Message, english
from .effects import Effect, HostEvent, Sound, Speech
from .ports import Cancel, Ports
from .slices import sliced
from .state import State
from .worker.client import SolverClient
from .worker.jobs import Answer, Job


class Context:
    """A task is work that ends later. Starting one stops the last of the same name.

    `run` is how the end of a task comes back in, to be handled like a command.
    """

    def __init__(self, ports: Ports, run: Callable[[Callable[[], object]], None]) -> None:
        self.clock, self.rng = ports.clock, ports.rng
        self.effects: list[Effect] = []
        self.memory = Memory()  # of the searches that are small enough for the page
        self._run = run
        self._solver = SolverClient(ports.worker, ports.clock)
        self._tasks: dict[str, Cancel] = {}
        alerts: dict[str, Message] = {}
        store = Store(
            ports.storage, SCHEMAS, lambda trouble: alerts.update({trouble.kind.text: trouble})
        )
        tab = Store(ports.session, TAB_SCHEMAS)  # only a second copy: it reports nothing
        self.player = Player(store, tab, ports.frame_names, ports.clock)
        self.state = State(self.player, site=ports.site, alerts=alerts)
        self.state.backup.risk = ports.eviction_risk

    def say(self, text: Message) -> None:
        self.effects.append(Speech(text))

    def sound(self, name: str, steps: range = range(1), gap: int = 0) -> None:
        if self.state.settings.sounds:
            self.effects.append(Sound(name, steps, gap))

    def tell_host(self, name: str) -> None:
        game, seconds = self.state.game, self.state.active.clock.seconds
        which = {"deal": str(game.deal or ""), "rules": str(game.rules)}
        if puzzle := self.state.puzzle:
            which["puzzle"] = str(puzzle.number)
        moves = game.move_count - game.floor
        self.effects.append(HostEvent(name, {**which, "moves": moves, "seconds": seconds}))

    def toast(self, text: Message) -> None:
        """A line that goes by itself."""
        self.state.toast = text
        self.state.toasts += 1
        self.say(text)
        self.later("toast", 3 + len(english(text)) / 18, self.clear_toast)

    def clear_toast(self) -> None:
        self.stop("toast")
        self.state.toast = None

    def refuse(self, reason: Message) -> None:
        self.toast(reason)
        self.sound("refused")

    def save(self) -> None:
        self.stop("save")
        self.player.save()

    def later(self, name: str, seconds: float, action: Callable[[], object]) -> None:
        self._start(name, lambda end: self.clock.later(seconds, end), action)

    def redraw_after(self, name: str, seconds: float) -> None:
        """For what changes with the time alone."""
        self.later(name, seconds, lambda: None)

    def work(self, name: str, task: Task[T], then: Callable[[T], object]) -> None:
        """Run a task on the page, a little at a time."""
        self._start(name, lambda end: sliced(task, self.clock, end), then)

    def ask(self, name: str, job: Job, then: Callable[[Answer], object]) -> None:
        self._start(name, lambda end: self._solver.ask(job, end), then)

    def is_running(self, name: str) -> bool:
        return name in self._tasks

    def stop(self, *names: str) -> None:
        for name in names:
            if cancel := self._tasks.pop(name, None):
                cancel()

    def _start(
        self, name: str, begin: Callable[[Callable[..., None]], Cancel], then: Callable[..., object]
    ) -> None:
        def end(*outcome: Any) -> None:
            del self._tasks[name]
            self._run(lambda: then(*outcome))

        self.stop(name)
        self._tasks[name] = begin(end)
