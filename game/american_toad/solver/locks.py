"""Base cards that are buried for good, when building in suit.

The last rank builds on a base card, which must come out from under it to start a foundation.
Until then its suit has one foundation at most, and that may pass the cards on top of it by.
"""

from .layout import Layout
from .steps import Stepper


def is_locked(layout: Layout, rules: Stepper) -> bool:
    """Whether a pile ends in a card that can never leave the base card below it.

    With no runs, it must leave alone, and its twin and its parent's twin are home for good.
    """
    if rules.rules.colors or rules.rules.runs or rules.rules.takeback:
        return False
    piles, wanted = layout[:2]
    for pile in piles:
        if pile and (base := pile[-1] & 3) in pile[:-1]:
            if any(want & 3 == base and want > pile[-1] + 4 for want in wanted):
                return True
    return False
