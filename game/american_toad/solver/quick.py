"""Short searches, for questions that are asked of many positions."""

from ..tasks import Task, at_most
from .model.move_generator import MoveGenerator
from .model.packed import Packed, Step
from .search.relaxed import relaxed_search
from .verdicts import searching


def quick_win(packed: Packed, movegen: MoveGenerator, nodes: int) -> Task[list[Step] | None]:
    found = yield from at_most(nodes, searching(packed, movegen))
    return found if isinstance(found, list) else None


def is_proven_lost(packed: Packed, movegen: MoveGenerator, nodes: int) -> Task[bool]:
    return (yield from at_most(nodes, relaxed_search(packed, movegen))) is False
