"""Finding puzzles in the games that a simulated player loses."""

from bisect import bisect_left
from dataclasses import replace
from itertools import accumulate
from random import Random
from typing import NamedTuple

from ...rules import Rules
from ...tasks import run
from ..fairness import count_not_lost
from ..grades import OVERLOOKS
from ..model.move_generator import MoveGenerator, after, move_generator
from ..model.packed import HOME, STOCK, WASTE, Packed, Step, is_won
from ..model.policy import wins
from ..quick import is_proven_lost, quick_win
from ..search.lines import tidying
from .puzzles import Idea, PuzzleFacts, moves_to_puzzle

MOST_CARDS = 44  # not yet home
MOST_STOCK = 16
MOST_TWISTS = 20
WIN_NODES, LOSS_NODES = 4000, 400  # what takes the solver longer to see is beyond a person
_TRIES, _MOST_LUCKY = 40, 10  # a careless player's games of a puzzle, and wins
_MOST_LEAD = 4  # the obvious moves between a puzzle's start and its key move


class Candidate(NamedTuple):
    facts: PuzzleFacts
    cards: int  # not yet home
    drawing_wins: bool  # a draw at the start is not proven to lose


def candidate(deal: int, rules: Rules) -> Candidate | None:
    """The puzzle in a deal's game, if it has one."""
    movegen = move_generator(rules)
    line = [packed for _, packed in moves_to_puzzle(deal, rules)]
    late = bisect_left(line, True, key=_is_late)
    if late == len(line) or is_won(line[-1]) or _is_lost(line[late], movegen):
        return None
    key = late + run(count_not_lost(line[late:], movegen)) - 1
    found = _idea_and_twists(line[key], movegen)
    if not found:
        return None
    idea, twists = found
    index = _start(line, late, key, movegen)
    facts = PuzzleFacts(deal, index + 1, twists, idea, key - index)
    return Candidate(facts, _cards_out(line[index]), _drawing_wins(line[index], movegen))


def _idea_and_twists(key: Packed, movegen: MoveGenerator) -> tuple[Idea, int] | None:
    """None unless the obvious move loses here, and a person could find the win."""
    trap = movegen.first(key)
    if trap and not _is_lost(after(key, trap), movegen):
        return None
    idea = _idea(key, trap, movegen)
    if not idea or _goes_straight_home(key, movegen) or not (win := _win(key, movegen)):
        return None
    rng = Random(0)
    if sum(run(wins(key, movegen, OVERLOOKS, rng)) for _ in range(_TRIES)) > _MOST_LUCKY:
        return None
    twists = _twists(key, run(tidying(key, win, movegen)), movegen)
    return (idea, twists) if twists <= MOST_TWISTS else None


def _start(line: list[Packed], late: int, key: int, movegen: MoveGenerator) -> int:
    """The key move, or a few obvious moves before it if drawing at once loses only there."""
    for index in range(key, max(key - _MOST_LEAD, late) - 1, -1):
        step = movegen.first(line[index])
        if index < key and not (step and after(line[index], step) == line[index + 1]):
            break
        if not _drawing_wins(line[index], movegen):
            return index
    return key


def _drawing_wins(packed: Packed, movegen: MoveGenerator) -> bool:
    draw = movegen.turn(packed)
    return draw is not None and not _is_lost(after(packed, draw), movegen)


def _cards_out(packed: Packed) -> int:
    piles, _, reserve, waste, stock, _ = packed
    return len(b"".join((*piles, reserve, waste, stock)))


def _is_late(packed: Packed) -> bool:
    """Few cards are left, and the player has seen them all."""
    _, _, reserve, _, stock, redealt = packed
    is_seen = redealt and len(reserve) <= 1
    return is_seen and len(stock) <= MOST_STOCK and _cards_out(packed) <= MOST_CARDS


def _is_lost(packed: Packed, movegen: MoveGenerator) -> bool:
    return run(is_proven_lost(packed, movegen, LOSS_NODES))


def _win(packed: Packed, movegen: MoveGenerator) -> list[Step] | None:
    return run(quick_win(packed, movegen, WIN_NODES))


def _goes_straight_home(start: Packed, movegen: MoveGenerator) -> bool:
    """Whether foundation moves alone win, in some order. The page would offer to finish it."""
    seen, todo = {start}, [] if start[4] else [start]
    while todo:
        if is_won(packed := todo.pop()):
            return True
        rises = {after(packed, step) for step in movegen.gains(packed) if step[1] == HOME}
        todo += rises - seen
        seen |= rises
    return False


def _twists(start: Packed, win: list[Step], movegen: MoveGenerator) -> int:
    """They are counted until obvious play can do the rest."""
    twists = 0
    for packed, step in zip(accumulate(win, after, initial=start), win, strict=False):
        if run(wins(packed, movegen)):
            break
        twists += movegen.is_twist(packed, step)
    return max(twists, 1)


def _idea(key: Packed, trap: Step | None, movegen: MoveGenerator) -> Idea | None:
    if trap is None or trap[0] == STOCK:
        without_takeback = move_generator(replace(movegen.rules, takeback=False))
        if _is_lost(key, without_takeback):
            return Idea.TAKE_BACK
        return Idea.SPLIT if _win(key, without_takeback) else None
    _, target, _, card = trap
    if target < WASTE and not key[0][target]:
        return Idea.SAVE_SPACE
    for step in movegen.gains(key):
        to_the_like = step[1] == HOME if target == HOME else step[1] != HOME and key[0][step[1]]
        is_twin = step != trap and to_the_like and movegen.kind[step[3]] == movegen.kind[card]
        if is_twin and _win(after(key, step), movegen):
            return Idea.TWINS
    return Idea.HOLD_BACK if target == HOME else Idea.KEEP_OPEN
