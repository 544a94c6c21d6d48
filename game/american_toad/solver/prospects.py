"""How far back a game is lost in outline, where cards can be taken back.

The outline then does not care which cards are home, so the search from each position holds the
searches from all the later ones, and going back through a game costs only the last of them.
"""

from collections.abc import Sequence

from ..position import Position
from ..tasks import Task
from .census import Known, censuses
from .layout import pack
from .outlines import Outline, is_cleared, strokes
from .search import MOST_POSITIONS


class Prospects:
    """Depth first through the outline, remembering what is lost."""

    def __init__(self, nodes: int) -> None:
        self.nodes = 0  # spent so far
        self._most_nodes = min(nodes, MOST_POSITIONS)
        self._known: Known = {}
        self._lost: set[Outline] = set()

    def first_lost(self, history: Sequence[Position], floor: int) -> Task[int]:
        """The index from which all these positions are proven lost, or else how many there are."""
        for index in reversed(range(floor, len(history))):
            layout = pack(history[index])
            table = censuses(layout, history[index].rules, self._known)
            if not (yield from self._is_lost((table, layout[0].count(b""), *layout[2:]))):
                return index + 1
        return floor

    def _is_lost(self, position: Outline) -> Task[bool]:
        if is_cleared(position) or self.nodes >= self._most_nodes:
            return False
        size = len(self._known)
        children = strokes(position)
        self.nodes += 1 + len(self._known) - size
        yield
        for _, child in children:
            if child not in self._lost and not (yield from self._is_lost(child)):
                return False
        self._lost.add(position)
        return True
