"""What the simulated player sees in a position, in the engine's own terms."""

from ..moves import Move
from ..position import Position
from ..tasks import run
from .model.move_generator import move_generator
from .model.packed import HOME, pack, unpack
from .model.policy import playing, wins


def obvious_move(position: Position) -> Move | None:
    step = move_generator(position.rules).first(pack(position))
    return unpack(step, position) if step else None


def obvious_plays(position: Position) -> list[Move]:
    """The obvious moves to a foundation or onto a pile, best first. A space may well be kept."""
    packed = pack(position)
    steps = move_generator(position.rules).gains(packed)
    return [unpack(step, position) for step in steps if step[1] == HOME or packed[0][step[1]]]


def useful_moves(position: Position) -> list[Move]:
    """Those that plainly gain something, best first. They depend on no hidden card."""
    steps = move_generator(position.rules).promising(pack(position))
    return [unpack(step, position) for step in steps]


def obvious_play_wins(position: Position) -> bool:
    return run(wins(pack(position), move_generator(position.rules)))


def obvious_play(position: Position, *, splits: bool = True) -> tuple[list[Move], Position]:
    """Its moves until it has none left, and where they lead."""
    moves, movegen = [], move_generator(position.rules)
    for step, _ in playing(pack(position), movegen, choices=None if splits else movegen.gains):
        moves.append(unpack(step, position))
        position = position.after(moves[-1])
    return moves, position
