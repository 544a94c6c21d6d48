"""A book of first moves: what each gesture does, for the page to look up before Python runs.

A gesture is named "t3 2" for a tap on the second card from the top of pile 3, "t3 2 t5" for
a drop of those cards on pile 5, and "key d" or "do collect" for a key or a button.
"""

import heapq
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import count

from ..errors import IllegalMoveError
from ..game import Game
from ..moves import DRAW, Move
from ..piles import FOUNDATIONS, PILES, TABLEAU
from ..player.records.settings import Settings
from ..position import Position
from ..solver import safe_move
from ..solver.obvious import obvious_move, useful_moves
from ..tasks import Task
from . import guide
from .commands import taps

Step = tuple[Move, ...]  # what one undo takes back
# The positions with the lowest total go in the book, so it follows the likeliest line furthest.
_LIKELIEST, _USEFUL, _OTHER = 1, 4, 10


@dataclass
class Entry:
    game: Game
    parent: int = 0
    step: Step = ()
    # For each gesture that is legal here, the entry that it leads to, or 0 if that is left out.
    gestures: dict[str, int] | None = None


def book(game: Game, size: int, settings: Settings) -> Task[list[Entry]]:
    """The first entry is the game as it stands."""
    entries, order = [Entry(game)], count()
    queue: list[tuple[int, int, int, Step, list[str]]] = []
    cost = 0
    while len(entries) < size:
        here = entries[-1]
        steps = list(_gestures(here.game.position, settings))
        here.gestures = {name: 0 for name, _ in steps}
        costs = _costs(here, settings)
        for step in dict.fromkeys(step for _, step in steps if step):
            added = costs.get(step[0], _OTHER) if len(step) == 1 else _USEFUL
            names = [name for name, other in steps if other == step]
            heapq.heappush(queue, (cost + added, next(order), len(entries) - 1, step, names))
        yield
        while queue and entries[-1] is here:
            cost, _, parent, step, names = heapq.heappop(queue)
            if entry := _after(entries[parent].game, step, settings):
                entry.parent = parent
                (entries[parent].gestures or {}).update(dict.fromkeys(names, len(entries)))
                entries.append(entry)
        if entries[-1] is here:
            break
    return entries


def _costs(entry: Entry, settings: Settings) -> dict[Move | None, int]:
    game, position = entry.game, entry.game.position
    step = guide.step_of(game) if game.origin == guide.DEAL and not settings.tips_seen else None
    likeliest = [(step and step.move) or obvious_move(position)]
    if entry.step == (DRAW,):  # one who is drawing may well go on
        likeliest.append(DRAW)
    useful = [*useful_moves(position), position.stock_move]
    return dict.fromkeys(useful, _USEFUL) | dict.fromkeys(likeliest, _LIKELIEST)


def _gestures(position: Position, settings: Settings) -> Iterator[tuple[str, Step]]:
    """The step is empty for one that is legal, but is for Python to answer."""
    if move := position.stock_move:
        yield from ((name, (move,)) for name in ("s 1", "key d")[: 1 + settings.single_keys])
    with suppress(IllegalMoveError):
        step = tuple(taps.collect(position))
        yield from ((name, step) for name in ("do collect", "key a")[: 1 + settings.single_keys])
    for pile in PILES[1:]:
        size = len(position.pile(pile))
        for cards in range(1, (size if pile in TABLEAU else min(size, 1)) + 1):
            if not (targets := taps.targets(position, pile, cards)):
                continue
            yield (
                f"{pile} {cards}",
                () if settings.two_taps else tuple(taps.best(position, pile, cards)),
            )
            # Foundations that take the same card are alike, and the screen has its own order.
            alike = next((target for target in targets if target in FOUNDATIONS), "")
            for target in targets:
                meant = alike if target in FOUNDATIONS else target
                yield f"{pile} {cards} {target}", tuple(taps.drop(position, pile, cards, meant))


def _after(game: Game, step: Step, settings: Settings) -> Entry | None:
    """None where the game would go on by itself."""
    game = game.copy()
    game.play_all(step)
    position = game.position
    may_finish = not (position.stock or position.waste or position.reserve)
    if may_finish or (settings.autoplay and safe_move(position)):
        return None
    return Entry(game, step=step)
