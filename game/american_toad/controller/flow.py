"""What a command has to work with: the state, ways to tell the player, and errands."""

from collections.abc import Callable
from typing import Any

from ..player.player import Player
from ..player.puzzle import Puzzle
from ..player.store import Store
from ..tasks import T, Task
from ..wording import Message, english
from .jobs import Answer, Job
from .news import HostEvent, News, Sound, Speech
from .ports import Cancel, Ports
from .slices import sliced
from .solver import Solver
from .state import Playing, State


class Flow:
    """An errand is work that ends later. Starting one stops the last of the same name.

    `run` is how the end of an errand comes back in, to be handled like a command.
    """

    def __init__(self, ports: Ports, run: Callable[[Callable[[], object]], None]) -> None:
        self.clock, self.luck = ports.clock, ports.luck
        self.news: list[News] = []
        self._run = run
        self._solver = Solver(ports.worker, ports.clock)
        self._errands: dict[str, Cancel] = {}
        alerts: dict[str, Message] = {}
        store = Store(ports.storage, lambda trouble: alerts.update({trouble.kind.text: trouble}))
        session = Store(ports.session, lambda _: None)  # only a second copy
        self.player = Player(store, session, ports.embed, ports.clock.now)
        self.state = State(self.player, self.player, alerts=alerts)

    def say(self, text: Message) -> None:
        self.news.append(Speech(text))

    def sound(self, name: str) -> None:
        if self.state.settings.sounds:
            self.news.append(Sound(name))

    def tell_host(self, name: str) -> None:
        game, seconds = self.state.game, self.state.sitting.clock.seconds
        which = {"deal": str(game.deal), "rules": str(game.rules)}
        if puzzle := self.state.puzzle:
            which["puzzle"] = str(puzzle.number)
        moves = game.move_count - game.floor
        self.news.append(HostEvent(name, {**which, "moves": moves, "seconds": seconds}))

    def toast(self, text: Message) -> None:
        """A line that goes by itself."""
        self.state.toast = text._replace()  # a copy, so that the same words again are news
        self.later("toast", 3 + len(english(text)) / 18, self.clear_toast)

    def clear_toast(self) -> None:
        self.stop("toast")
        self.state.toast = None

    def refuse(self, reason: Message) -> None:
        self.toast(reason)
        self.sound("refused")

    def save(self) -> None:
        self.stop("save")
        self.state.subject.save()

    def take_up(self, subject: Player | Puzzle) -> None:
        """Put it on the table, to be played."""
        state = self.state
        if subject is not state.subject:
            state.sitting.clock.tick(self.clock.elapsed(), running=False)
            state.peeking = isinstance(subject, Puzzle)
        state.subject, state.activity = subject, Playing()

    def later(self, name: str, seconds: float, action: Callable[[], object]) -> None:
        self._start(name, lambda end: self.clock.later(seconds, end), action)

    def work(self, name: str, task: Task[T], then: Callable[[T], object]) -> None:
        """Run a task on the page, a little at a time."""
        self._start(name, lambda end: sliced(task, self.clock, end), then)

    def ask(self, name: str, job: Job, then: Callable[[Answer], object]) -> None:
        self._start(name, lambda end: self._solver.ask(job, end), then)

    def is_running(self, name: str) -> bool:
        return name in self._errands

    def stop(self, *names: str) -> None:
        for name in names:
            if cancel := self._errands.pop(name, None):
                cancel()

    def _start(
        self, name: str, begin: Callable[[Callable[..., None]], Cancel], then: Callable[..., object]
    ) -> None:
        def end(*outcome: Any) -> None:
            del self._errands[name]
            self._run(lambda: then(*outcome))

        self.stop(name)
        self._errands[name] = begin(end)
