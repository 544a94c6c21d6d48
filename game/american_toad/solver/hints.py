"""Hints: the move that a good player would make, unless it gives up a proven win."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field

from ..game import Game
from ..moves import Move
from ..position import Position
from ..tasks import Task, run
from ..wording import english
from .cache import NODES, Memory, tracing
from .model.move_generator import after, move_generator
from .model.packed import Packed, Step, pack, shape, unpack
from .obvious import obvious_move
from .reasons import reason
from .verdicts import SearchResult, Verdict, check_budget, solving

_OBVIOUS_NODES = 4000  # to show that the obvious move wins too
_GUESS_NODES = 2000


@dataclass(frozen=True, slots=True)
class Hint:
    """A move and why. Unless `proven` it is a guess, and `verdict` is lost or unknown."""

    move: Move
    reason: str
    proven: bool
    verdict: Verdict
    win: tuple[Move, ...] = field(default=(), repr=False)  # which begins with `move`, if proven


def hint(game: Game, *, nodes: int = NODES, memory: Memory | None = None) -> Hint | None:
    """The move to make, or None if there is nothing to suggest. Proven hints lead to a win."""
    return run(hinting(game, nodes=nodes, memory=memory))


def hinting(game: Game, *, nodes: int = NODES, memory: Memory | None = None) -> Task[Hint | None]:
    """`hint` as a task. With no `memory`, the game keeps one, so that a rare win is not lost."""
    check_budget(nodes=nodes)
    return _hinting(game.positions, nodes, memory or _kept_by(game))


def _kept_by(game: Game) -> Memory:
    if not isinstance(game.hint_memory, Memory):
        game.hint_memory = Memory()
    return game.hint_memory


def _hinting(history: list[Position], nodes: int, memory: Memory) -> Task[Hint | None]:
    position = history[-1]
    if position.won:
        return None
    left, since = nodes, _last_gain(history)
    if not memory.recall(history):
        # Two searches may disagree about which way to shuffle cards. Retracing the advice since
        # the last gain finds the line that the player is on, even with an empty memory.
        for end in range(since + 1, len(history)):
            earlier = yield from _advising(history[:end], since, left, memory)
            left -= earlier.nodes
            if left <= 0 or not earlier.moves:
                break
    result = yield from _advising(history, since, max(left, nodes // 2, 1), memory)
    move = result.moves[0] if result.moves else (yield from _guessing(history, since))
    if move is None:
        return None
    why = english(reason(position, move, result.moves))
    return Hint(move, why, bool(result.moves), result.verdict, result.moves)


def _last_gain(history: Sequence[Position]) -> int:
    """The index of the position that first got as far as the game has ever been."""
    progress = [(p.redealt, -len(p.stock), -len(p.waste) - len(p.reserve), p.home) for p in history]
    return progress.index(max(progress))


def _advising(
    history: Sequence[Position], since: int, nodes: int, memory: Memory
) -> Task[SearchResult]:
    """The verdict, with a line that starts with the obvious move if one is quickly found.

    A line gives way only to one that avoids the positions since the last gain, so every change
    of plan breaks new ground and there can be only so many.
    """
    position = history[-1]
    result = yield from memory.deciding(history, nodes)
    move = obvious_move(position)
    if not result.moves or move is None or move == result.moves[0]:
        return result
    other = yield from solving(position.after(move), nodes=_OBVIOUS_NODES)
    if other.verdict is Verdict.WINNABLE:
        ahead = yield from tracing(position.after(move), other.moves)
        if ahead.keys().isdisjoint(history[since:]):
            moves = (move, *other.moves)
            memory.remember((yield from tracing(position, moves)), moves)
            return SearchResult(Verdict.WINNABLE, moves, result.nodes + other.nodes)
    return SearchResult(Verdict.WINNABLE, result.moves, result.nodes + other.nodes)


def _guessing(history: Sequence[Position], since: int) -> Task[Move | None]:
    """The obvious move while there is a stock, and then the first of the fewest moves to a gain."""
    position = history[-1]
    if position.stock_move:
        return obvious_move(position)
    start, movegen = pack(position), move_generator(position.rules)
    record = _cards_left(pack(history[since]))
    seen = {shape(start)}
    queue: deque[tuple[Packed, Step | None]] = deque([(start, None)])
    while queue and len(seen) < _GUESS_NODES:
        packed, first = queue.popleft()
        for step in movegen.legal(packed):
            child = after(packed, step)
            if _cards_left(child) < record:
                return unpack(first or step, position)
            if (key := shape(child)) not in seen:
                seen.add(key)
                queue.append((child, first or step))
        yield
    return None


def _cards_left(packed: Packed) -> tuple[int, int]:
    piles, _, reserve, waste, _, _ = packed
    return len(reserve) + len(waste), sum(map(len, piles))
