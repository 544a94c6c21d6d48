"""Finding puzzles in the games that a simulated player loses."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Container, Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, count, zip_longest
from random import Random

from ...rules import Rules
from ...tasks import at_most, run
from ..grades import OVERLOOKS, Grade
from ..model.move_generator import MoveGenerator, after, move_generator
from ..model.packed import HOME, STOCK, WASTE, Packed, Step, is_won
from ..model.policy import wins
from ..search.lines import tidying
from ..search.relaxed import relaxed_search
from ..verdicts import searching
from .puzzles import PLAINEST, Idea, PuzzleFacts, moves_to_puzzle

MOST_CARDS = 48  # not yet home
MOST_STOCK = 16
MOST_TWISTS = 20
WIN_NODES, LOSS_NODES = 4000, 400  # what takes the solver longer to see is beyond a person
_TRIES, _MOST_LUCKY = 40, 10  # a careless player's games of a puzzle, and wins
# These two ideas are plentiful, so only their harder puzzles are kept.
_FEWEST_TWISTS: dict[Idea | None, int] = {Idea.SAVE_SPACE: 2, Idea.TAKE_BACK: 4}
_MOST_OF_AN_IDEA = 0.6


def mining(rules: Rules, first_deal: int, how_many: int) -> Iterator[PuzzleFacts]:
    """The puzzles of the deals from this one on, until there are enough of varied ideas."""
    found: Counter[Idea | None] = Counter()
    for deal in count(first_deal):
        if found.total() == how_many:
            return
        enough = {idea for idea, total in found.items() if total >= _MOST_OF_AN_IDEA * how_many}
        if facts := _mine(deal, move_generator(rules), enough):
            found[facts.idea] += 1
            yield facts


def _mine(deal: int, movegen: MoveGenerator, enough: Container[Idea | None]) -> PuzzleFacts | None:
    line = [packed for _, packed in moves_to_puzzle(deal, movegen.rules)]
    if (floor := _turning_point(line, movegen)) is None:
        return None
    start = line[floor - 1]
    if trap := movegen.first(start):
        if not _is_lost(after(start, trap), movegen):
            return None
    elif Idea.TAKE_BACK in enough or not _needs_takeback(start, movegen):
        return None
    idea = _idea(start, trap, movegen) if trap else Idea.TAKE_BACK
    if idea in enough or _goes_straight_home(start, movegen) or not (win := _win(start, movegen)):
        return None
    rng = Random(0)
    if sum(run(wins(start, movegen, OVERLOOKS, rng)) for _ in range(_TRIES)) > _MOST_LUCKY:
        return None
    twists = _twists(start, run(tidying(start, win, movegen)), movegen)
    is_fit = _FEWEST_TWISTS.get(idea, 1) <= twists <= MOST_TWISTS
    return PuzzleFacts(deal, floor, twists, idea) if is_fit else None


def _turning_point(line: list[Packed], movegen: MoveGenerator) -> int | None:
    """The moves up to the last late position that is not proven lost, in a game not won."""
    late = bisect_left(line, True, key=_is_late)
    if late == len(line) or is_won(line[-1]):
        return None
    if not _is_lost(line[-1], movegen):
        return len(line)
    lost = bisect_left(line, True, late, key=lambda packed: _is_lost(packed, movegen))
    return lost if lost > late else None


def with_plainest_first(puzzles: Sequence[PuzzleFacts]) -> list[PuzzleFacts]:
    """The plainest puzzle of each idea, then the next of each, to ten. Then the rest, as found."""
    gentle = [facts for facts in puzzles if facts.difficulty in (Grade.EASY, Grade.MEDIUM)]
    plainest = sorted(gentle, key=lambda facts: (facts.twists, -facts.floor))
    rounds = zip_longest(*([facts for facts in plainest if facts.idea is idea] for idea in Idea))
    first = [facts for each in rounds for facts in each if facts][:PLAINEST]
    first.sort(key=lambda facts: facts.twists)
    return first + [facts for facts in puzzles if facts not in first]


def _is_late(packed: Packed) -> bool:
    """Few cards are left, and the player has seen them all."""
    piles, _, reserve, waste, stock, redealt = packed
    cards = len(b"".join((*piles, reserve, waste, stock)))
    return redealt and len(reserve) <= 1 and len(stock) <= MOST_STOCK and cards <= MOST_CARDS


def _is_lost(packed: Packed, movegen: MoveGenerator) -> bool:
    return run(at_most(LOSS_NODES, relaxed_search(packed, movegen))) is False


def _goes_straight_home(start: Packed, movegen: MoveGenerator) -> bool:
    """Whether foundation moves alone win, in some order. The page would offer to finish it."""
    seen, todo = {start}, [] if start[4] else [start]
    while todo:
        if is_won(packed := todo.pop()):
            return True
        rises = {after(packed, step) for step in movegen.obvious(packed) if step[1] == HOME}
        todo += rises - seen
        seen |= rises
    return False


def _needs_takeback(packed: Packed, movegen: MoveGenerator) -> bool:
    return movegen.rules.takeback and _is_lost(
        packed, move_generator(replace(movegen.rules, takeback=False))
    )


def _win(packed: Packed, movegen: MoveGenerator) -> list[Step] | None:
    found = run(at_most(WIN_NODES, searching(packed, movegen)))
    return found if isinstance(found, list) else None


def _twists(start: Packed, win: list[Step], movegen: MoveGenerator) -> int:
    """The splits, take-backs and draws past a move, until obvious play can do the rest."""
    twists = 0
    for packed, step in zip(accumulate(win, after, initial=start), win, strict=False):
        if run(wins(packed, movegen)):
            break
        twists += step != movegen.first(packed) and step not in movegen.obvious(packed)
    return max(twists, 1)


def _idea(start: Packed, trap: Step, movegen: MoveGenerator) -> Idea | None:
    source, target, _, card = trap
    if source == STOCK:
        if _needs_takeback(start, movegen):
            return Idea.TAKE_BACK
        return None if any(movegen.takebacks(start)) else Idea.SPLIT
    if target < WASTE and not start[0][target]:
        return Idea.SAVE_SPACE
    for step in movegen.obvious(start):
        to_the_like = step[1] == HOME if target == HOME else step[1] != HOME and start[0][step[1]]
        is_twin = step != trap and to_the_like and movegen.kind[step[3]] == movegen.kind[card]
        if is_twin and _win(after(start, step), movegen):
            return Idea.TWINS
    return Idea.HOLD_BACK if target == HOME else Idea.KEEP_OPEN
