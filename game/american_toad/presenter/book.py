"""A book of first moves, in which the page looks gestures up before Python runs.

Each entry has the moves that lead to it, what they change in the view, and the entry that each
gesture leads on to. "tap t3 2" is a tap on the second card from the top of pile 3, "drop t3 2 t5"
a drop of those cards on pile 5, and "key d" or "do collect" a key or a button.
"""

import heapq
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from copy import copy
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from ..controller import State, keyboard
from ..controller.commands import moving, taps
from ..controller.state import Analysis
from ..errors import IllegalMoveError
from ..moves import DRAW, Move
from ..piles import FOUNDATIONS, STOCK
from ..solver import safe_move
from ..solver.obvious import obvious_move, useful_moves
from ..tasks import Task
from .screen import view_of_play
from .view import View, changes

Moves = tuple[Move, ...]  # what one undo takes back
# The positions with the lowest total go in the book, so it follows the likeliest line furthest.
_LIKELIEST, _USEFUL, _OTHER = 1, 4, 10


class _Reached(NamedTuple):
    state: State
    view: View
    entry: View


class _Candidate(NamedTuple):
    cost: int
    order: int
    parent: _Reached
    moves: Moves
    gestures: list[str]


def book(state: State, size: int) -> Task[list[View]]:
    """The first entry is the game as it stands, and has no view of its own."""
    reached = _Reached(state, view_of_play(state), {"gestures": {}})
    entries, cost, order = [reached.entry], 0, count()
    queue: list[_Candidate] = []
    while len(entries) < size:
        for moves, gestures in _gestures_by_moves(reached.state).items():
            total = cost + _cost(reached, moves)
            heapq.heappush(queue, _Candidate(total, next(order), reached, moves, gestures))
        if not queue:
            break
        yield
        cost, _, parent, moves, gestures = heapq.heappop(queue)
        reached = _after(parent, moves)
        parent.entry["gestures"].update(dict.fromkeys(gestures, len(entries)))
        entries.append(reached.entry)
        yield
    return entries


def _after(parent: _Reached, moves: Moves) -> _Reached:
    """On copies, so that nothing is stored."""
    player = copy(parent.state.player)
    player.active = player.active.copy()
    player.active.play(*moves)
    analysis = Analysis(player.active, player.active.game.position)
    state = replace(parent.state, player=player, analysis=analysis)
    state.guide = state.instruction()
    view = view_of_play(state, [moving.stagger(moves, state.duration_scale)])
    entry = {"moves": ".".join(map(str, moves)), "view": changes(parent.view, view), "gestures": {}}
    return _Reached(state, view, entry)


def _cost(reached: _Reached, moves: Moves) -> int:
    position, instruction = reached.state.game.position, reached.state.guide
    likeliest = (instruction and instruction.move) or obvious_move(position)
    is_drawing = moves == (DRAW,) and reached.entry.get("moves") == str(DRAW)
    if moves == (likeliest,) or is_drawing:
        return _LIKELIEST
    is_useful = len(moves) > 1 or moves[0] in (position.stock_move, *useful_moves(position))
    return _USEFUL if is_useful else _OTHER


def _gestures_by_moves(state: State) -> dict[Moves, list[str]]:
    by_moves = defaultdict(list)
    for gesture, moves in _gestures(state):
        by_moves[tuple(moves)].append(gesture)
    return {moves: by_moves[moves] for moves in by_moves if not _goes_on_by_itself(state, moves)}


def _gestures(state: State) -> Iterator[tuple[str, list[Move]]]:
    position = state.game.position
    if move := position.stock_move:
        for gesture in (f"tap {STOCK} 1", f"hold {STOCK} 1", *_keys_for(moving.draw, state)):
            yield gesture, [move]
    with suppress(IllegalMoveError):
        moves = taps.collect(position)
        for gesture in ("do collect", *_keys_for(moving.collect, state)):
            yield gesture, moves
    for pile, by_cards in taps.every_target(position).items():
        for cards, targets in enumerate(by_cards, 1):
            if targets and not state.settings.two_taps:
                yield f"tap {pile} {cards}", taps.best(position, pile, cards)
            # Foundations that take the same card are alike, and the screen has its own order.
            first = next((target for target in targets if target in FOUNDATIONS), "")
            for target in targets:
                meant = first if target in FOUNDATIONS else target
                yield f"drop {pile} {cards} {target}", taps.drop(position, pile, cards, meant)


def _keys_for(command: object, state: State) -> list[str]:
    keys = keyboard.keys(state)
    return [f"key {key}" for key in keys if keyboard.SHORTCUTS.get(key) is command]


def _goes_on_by_itself(state: State, moves: Moves) -> bool:
    position = state.game.position
    for move in moves:
        position = position.after(move)
    may_finish = not (position.stock or position.waste or position.reserve)
    return may_finish or bool(state.settings.autoplay and safe_move(position))
