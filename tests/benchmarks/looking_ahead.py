"""A simulated player who keeps up in the first pass, and looks a few cards ahead in the second."""

from collections import deque
from random import Random

from american_toad.solver.model.move_generator import after
from american_toad.solver.model.packed import STOCK, is_won, shape
from american_toad.solver.model.policy import in_any_order, playing

AHEAD = 6  # cards of the stock
_MOST_TWISTS = 2  # departures from obvious play, in one plan
_MOST_PLANS = 300


def wins(start, movegen, seed):
    rng = Random(seed)
    first_pass = playing(start, movegen, 0.01, rng, in_any_order(movegen, rng))
    for _, packed in first_pass:
        if packed[5]:
            break
    while len(packed[2]) > 1 and (step := movegen.first(packed)):  # a card is still unseen
        packed = after(packed, step)
    while not is_won(packed):
        if not (plan := _plan(packed, movegen)):
            return False
        for step in plan:
            packed = after(packed, step)
            if step[0] == STOCK:
                break
    return True


def _plan(packed, movegen):
    """The best line through the cards in view. A departure must do better than obvious play."""
    piles, wanted, reserve, waste, stock, redealt = packed
    in_view = piles, wanted, reserve, waste, stock[-AHEAD:], redealt
    best, least, seen = None, None, {shape(in_view)}
    queue = deque([(in_view, [], 0)])
    for _ in range(_MOST_PLANS):
        if not queue:
            break
        start, line, twists = queue.popleft()
        steps = list(playing(start, movegen))
        end = steps[-1][1] if steps else start
        if least is None or _trouble(end, is_all=len(stock) <= AHEAD) < least:
            best, least = (
                line + [step for step, _ in steps],
                _trouble(end, is_all=len(stock) <= AHEAD),
            )
        if is_won(end):
            break
        for step, following in [*steps, (None, None)]:
            if twists == _MOST_TWISTS or len(seen) > _MOST_PLANS:
                break
            for other in movegen.legal(start):
                child = after(start, other)
                if other != step and shape(child) not in seen:
                    seen.add(shape(child))
                    queue.append((child, [*line, other], twists + 1))
            start, line = following, [*line, step]
    return best


def _trouble(packed, *, is_all):
    """The cards left in the waste, and then the piles in use."""
    piles, _, reserve, waste, _, _ = packed
    return len(waste) + len(reserve), sum(map(len, piles)) if is_all else sum(map(bool, piles))
