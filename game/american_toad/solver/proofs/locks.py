"""Base cards that are buried for good, or nearly, under the classic rules.

The last rank builds on a base card, which must come out from under it to start a foundation.
Until then its suit has only the other foundation. With no runs, the cards on top must leave one
by one: each to that foundation if it has not passed them by, or else onto its parent's twin.
"""

from collections.abc import Iterator

from ...rules import Rules
from ..model.packed import Packed


def is_locked(packed: Packed, rules: Rules) -> bool:
    """Whether such a pile's top card can never leave, as its twin and its parent's are home."""
    return any(wanted > min(top + 4, 51) for top, wanted in _over_a_base(packed, rules))


def barred(packed: Packed, rules: Rules) -> list[int]:
    """The cards that would lock a pile, where the top card's twin is the last to have gone home.

    One copy of each is home, and the other has no parent but that top card. So it must not come
    loose until the top card can leave: until both cards two ranks above it are out.
    """
    return [top - 4 for top, wanted in _over_a_base(packed, rules) if wanted == top + 4 < 52]


def _over_a_base(packed: Packed, rules: Rules) -> Iterator[tuple[int, int]]:
    """The top card of each pile that buries a base card, and the highest that its suit wants."""
    if not (rules.colors or rules.runs or rules.takeback):
        for pile in packed[0]:
            if pile and (suit := pile[-1] & 3) in pile[:-1]:
                yield pile[-1], max(want for want in packed[1] if want & 3 == suit)
