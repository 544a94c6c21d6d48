"""A puzzle on the table. It has keys of its own, and leaves games and statistics alone."""

from collections.abc import Callable
from contextlib import suppress

from .. import solver
from ..game import Game, Status
from ..moves import Move
from ..rules import ALTERNATING, CLASSIC, Rules
from ..storage.schema import moment_after
from ..storage.store import Store
from ..wording import Message, names, puzzles
from ..wording.messages import SENTENCES
from .active_game import ActiveGame
from .records.attempt import OWN, Attempt, Help
from .records.save import Save, new_id


def puzzle_rules(rules: Rules) -> Rules:
    """The nearest rule set that has puzzles."""
    return ALTERNATING if rules.colors else CLASSIC


class Puzzle:
    """`attempt` is as it was last stored. Raises if its number or its start makes no game."""

    def __init__(self, attempt: Attempt, store: Store, now: Callable[[], int]) -> None:
        self.attempt, self._store, self._now = attempt, store, now
        self.number = attempt.number
        self.facts = solver.puzzle_facts(self.number, attempt.rules) if self.number else None
        game = self._start()
        self.winnable_at = game.floor  # the move count at the last position known to be winnable
        played = attempt.moves.split(".") if attempt.moves else []
        with suppress(ValueError):  # damage to the moves costs only those after it
            moves = filter(None, [*played, *attempt.undone.split(".")])
            game.play_all(moves, map(int, filter(None, attempt.automatic.split("."))))
        game.seek(min(game.floor + len(played), game.move_count))
        status = Status.LOST if attempt.lost else Status.PLAYING
        save = Save(new_id(), clock=attempt.clock, touched=bool(played), status=status)
        self.active = ActiveGame(save._replace(game=str(game), counts=False), game)
        self._has_acted = False

    @property
    def title(self) -> Message:
        return puzzles.NUMBERED(number=str(self.number)) if self.number else puzzles.OWN

    @property
    def difficulty(self) -> Message | None:
        return names.GRADES[self.facts.difficulty] if self.facts else None

    @property
    def idea(self) -> Message | None:
        return puzzles.IDEAS[self.facts.idea] if self.facts and self.facts.idea else None

    @property
    def is_lesson(self) -> bool:
        """The first puzzles give their idea away."""
        return bool(self.idea) and self.number <= solver.LESSONS

    @property
    def task(self) -> Message:
        if self.is_lesson:
            return SENTENCES.join([puzzles.FIND_THE_WIN, self.idea])
        return puzzles.TASK if self.number else puzzles.OWN_TASK

    @property
    def link(self) -> str:
        return f"puzzle={'own' if self.number == OWN else self.number}&rules={self.attempt.rules}"

    @property
    def link_to_share(self) -> str:
        """A friend has no copy of the player's own puzzle, so that is passed on as a position."""
        return self.link if self.number else self.attempt.start

    def play(self, move: Move, *, autoplay: bool = False) -> list[Move]:
        moves = self.active.play(move, autoplay=autoplay)
        self._record_any_win()
        return moves

    def finish(self, moves: list[Move]) -> None:
        self.active.finish(moves)
        self._record_any_win()

    def lose(self) -> None:
        self.active.lost_at = self.active.game.move_count
        self._record(slips=self.attempt.slips + 1)

    def take_help(self, help_taken: Help) -> None:
        self._record(help=max(int(help_taken), self.attempt.help))

    def restart(self) -> None:
        if self.active.status is Status.WON:
            self.active.clock.milliseconds = 0
        self.active.undo(0)

    def save(self) -> None:
        self._record()

    def _start(self) -> Game:
        if self.number != OWN:
            return solver.puzzle(self.number, self.attempt.rules)
        game = Save(game=self.attempt.start).replay()
        game.floor = game.move_count
        return game

    def _record_any_win(self) -> None:
        if self.active.game.position.won:
            self._record(solved=moment_after(self._now(), self.attempt.solved))

    def _record(self, **facts: int) -> None:
        """A tab in which nothing was done changes nothing."""
        before, game = self.attempt, self.active.game
        save = self.active.snapshot()
        now = before._replace(
            moves=".".join(game.line[game.floor :]),
            undone=save.undone,
            automatic=save.automatic,
            lost=save.status == Status.LOST,
            **facts,  # type: ignore[arg-type]
        )
        if now == before and not self._has_acted:
            return
        stored = self._store.find(Attempt, rules=before.rules, number=before.number) or before
        if now != before or stored == before:  # the clock alone never outranks another tab's play
            now = now._replace(clock=save.clock, saved=moment_after(self._now(), stored.saved))
            self.attempt, self._has_acted = stored.merged(now), True
            self._store.put(self.attempt)


def attempts(store: Store, rules: Rules) -> dict[int, Attempt]:
    """By number, without the player's own puzzle."""
    found = store.every(Attempt, rules=rules)
    return {attempt.number: attempt for attempt in found if attempt.number != OWN}
