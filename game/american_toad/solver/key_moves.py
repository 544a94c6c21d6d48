"""Key moves: those that keep a win where obvious play loses."""

from collections.abc import Container, Sequence

from ..game import Game
from ..position import Position
from ..tasks import Task
from .model.move_generator import move_generator
from .model.packed import is_won, pack, shape, stage
from .model.policy import playing, wins
from .quick import is_proven_lost

_NODES = 1000


def key_moves(positions: Sequence[Position], first: int = 0) -> Task[list[int]]:
    """Their indexes, among the moves from `first` on. The last position must be winnable.

    A card may have to be held back for several moves. That is one key move, made when it ends.
    A move that avoids a trap from afar, so that obvious play now wins, is one too.
    """
    winnable = {shape(pack(position)) for position in positions[first:]}
    found: dict[object, int] = {}  # by stage, so that moving a card to and fro finds no more
    was_trap, was_obvious = False, True
    for index in range(first, len(positions)):
        packed = pack(positions[index])
        is_obvious = yield from wins(packed, move_generator(positions[index].rules))
        is_trap = not is_obvious and (yield from _is_trap(positions[index], winnable))
        if (was_trap and not is_trap) or (is_obvious and not was_obvious):
            found.setdefault(stage(pack(positions[index - 1])), index - 1)
        was_trap, was_obvious = is_trap, is_obvious
    return list(found.values())


def first_in_view(game: Game) -> int:
    """Where a game's key moves may begin: at a puzzle's start, or else at the redeal."""
    in_last_pass = (index for index, position in enumerate(game.positions) if position.redealt)
    return game.floor or next(in_last_pass, game.move_count)


def _is_trap(position: Position, winnable: Container[bytes]) -> Task[bool]:
    """Whether obvious play sticks, or is proven lost, by the time that it reaches another stage."""
    start, movegen = pack(position), move_generator(position.rules)
    yield
    for _, packed in playing(start, movegen):
        if stage(packed) != stage(start) or is_won(packed):
            if shape(packed) in winnable:
                return False
            return (yield from is_proven_lost(packed, movegen, _NODES))
    return not is_won(start)
