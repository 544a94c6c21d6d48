"""A relaxed game, which keeps only the order in which cards come out and piles are emptied.

Every real move either leaves the relaxed position as it is or is one of its moves. So a game that
is lost when relaxed is really lost. The relaxed game has far fewer positions, as it never asks
which twin a card lies on, nor when a card goes home or comes back.
"""

from ...rules import Rules
from ..model.packed import BYTE, HOME, RESERVE, STOCK, WASTE, Packed
from .census import Census, Known, censuses

# The censuses, the number of spaces, and then as in `Packed`.
Relaxed = tuple[tuple[Census, ...], int, bytes, bytes, bytes, bool]

# Where a card comes from, where it goes, and the card. A loose card is said to go `HOME`.
RelaxedMove = tuple[int, int, int]
PILE = 0


def relax(packed: Packed, rules: Rules, known: Known | None = None) -> Relaxed:
    return censuses(packed, rules, known), packed[0].count(b""), *packed[2:]


def is_cleared(position: Relaxed) -> bool:
    table, _, reserve, waste, stock, _ = position
    return not (waste or stock or reserve or any(any(of.bottoms + of.pinned) for of in table))


def relaxed_moves(position: Relaxed) -> list[tuple[RelaxedMove, Relaxed]]:
    """The moves, best first, or just one that gives nothing up."""
    table, spaces, reserve, waste, stock, redealt = position
    in_suit = len(table) == 4
    # No deal has a space while the reserve lasts. One made by hand may, and then a card is worth
    # keeping for that space, since it draws in a reserve card when it leaves.
    may_force = in_suit and not (spaces and reserve)
    shift, mask = (2, 3) if in_suit else (0, 0)
    found: list[tuple[RelaxedMove, Relaxed]] = []

    if reserve:
        card = reserve[-1]
        if census := table[card & mask].loosened(card >> shift):
            rest = _with(table, card & mask, census), spaces, reserve[:-1], waste, stock, redealt
            found.append(((RESERVE, HOME, card), rest))
            if may_force and _is_never_missed(card >> 2, table[card & 3]):
                return found
    for index, before in enumerate(table):
        for place, census in before.lifts():
            lifted = _with(table, index, census)
            if reserve:
                top = reserve[-1]
                lifted = _with(lifted, top & mask, lifted[top & mask].with_bottom(top >> shift))
            rest = lifted, spaces + (not reserve), reserve[:-1], waste, stock, redealt
            found.append(((PILE, HOME, place << shift | index), rest))
            if may_force and (
                _is_never_missed(place, before) or (not reserve and _is_alone(place, before))
            ):
                return found[-1:]
    if waste:
        card = waste[-1]
        before = table[card & mask]
        if census := before.loosened(card >> shift):
            rest = _with(table, card & mask, census), spaces, reserve, waste[:-1], stock, redealt
            found.append(((WASTE, HOME, card), rest))
            if may_force and (
                _is_never_missed(card >> 2, before)
                or (redealt and card in waste[:-1] and _is_alone(card >> 2, before))
            ):
                return found[-1:]
        if spaces:
            with_bottom = _with(table, card & mask, before.with_bottom(card >> shift))
            rest = with_bottom, spaces - 1, reserve, waste[:-1], stock, redealt
            found.append(((WASTE, PILE, card), rest))
    if stock:
        rest = table, spaces, reserve, waste + BYTE[stock[-1]], stock[:-1], redealt
        found.append(((STOCK, WASTE, stock[-1]), rest))
    elif waste and not redealt:
        found.append(((WASTE, STOCK, 0), (table, spaces, reserve, b"", waste[::-1], True)))
    return found


def _with(table: tuple[Census, ...], index: int, census: Census) -> tuple[Census, ...]:
    changed = list(table)
    changed[index] = census
    return tuple(changed)


def _is_never_missed(rank: int, suit: Census) -> bool:
    """Whether a card, once loose, can never be short of a place.

    If both its parents are out, each that goes home follows one of these, so one is left for it.
    That fails for the last rank, whose parents go home first. If both cards below it are home for
    good, it can go home too, as nothing can lie on it.

    So take any win, make the card loose now and copy the rest: every census allows it. The copy
    skips the card's draws. Where the win has the card leading a pile, the copy has a space, or is
    one reserve card ahead and empties that card's pile when the win plays it from the reserve.
    The card takes no place that another wants, so the copy meets every deadline that the win does.
    """
    if rank < 12 and suit.loose[rank + 1] + suit.bottoms[rank + 1] == 2:
        return True
    return rank > 0 and suit.min_home[rank - 1 : rank] == b"\2"


def _is_alone(rank: int, suit: Census) -> bool:
    """Whether a card has a parent that it cannot lose until its twin comes loose.

    The parent cannot go home before one of the two does. That is enough to copy a win, as above,
    when the twin lies deeper in the last pass's waste and so comes later. It is also enough when
    the card leaves a space: if the win plays the twin first, the copy puts the twin in that space
    and has the same census.
    """
    return rank < 12 and not suit.loose[rank] and suit.loose[rank + 1] + suit.bottoms[rank + 1] > 0
