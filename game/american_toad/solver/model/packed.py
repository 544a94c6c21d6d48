"""A position packed for searching.

A card is one byte, `4 * height + suit`, where its height is its rank counted from the base
rank. So `card + 4` follows it on a foundation, and every deal looks as if the base were an Ace.
"""

from collections.abc import Iterable

from ...cards import Card, Suit
from ...moves import DRAW, REDEAL, Move
from ...piles import PILES, TABLEAU
from ...position import Position

# The tableau, the card that each foundation wants next, the reserve, the waste, the stock, and
# whether the redeal is spent. Piles run bottom to top. Plain tuples are the quickest to make.
Packed = tuple[tuple[bytes, ...], bytes, bytes, bytes, bytes, bool]

# A move's source, target, count and leading card. Places 0 to 7 are the tableau.
Step = tuple[int, int, int, int]
WASTE, RESERVE, STOCK, HOME = 8, 9, 10, 11

BYTE = [bytes([value]) for value in range(256)]
_SUITS = {suit: index for index, suit in enumerate(Suit)}  # black, black, red, red
_NAMES = (*TABLEAU, "w", "r")


def pack_card(card: Card, base: int) -> int:
    return (card.rank - base) % 13 * 4 + _SUITS[card.suit]


def pack(position: Position) -> Packed:
    def packed(cards: Iterable[Card]) -> bytes:
        return bytes([pack_card(card, position.base) for card in cards])

    stock, waste, reserve, *piles = (packed(position.pile(name)) for name in PILES)
    foundations, tableau = piles[:8], tuple(piles[8:])
    wanted = [4 * len(pile) + pile[0] % 4 for pile in foundations if pile]
    # Empty foundations are all alike, so each base card still out is promised one of them.
    wanted += [card for card in b"".join((stock, waste, reserve, *tableau)) if card < 4]
    return tableau, bytes(sorted(wanted[:8])), reserve, waste, stock, position.redealt


def unpack(step: Step, position: Position) -> Move:
    """The engine's move for a step from this position."""
    source, target, count, card = step
    if source == STOCK:
        return DRAW
    if target == STOCK:
        return REDEAL
    if source == HOME:
        return next(
            Move(f"f{number}", TABLEAU[target])
            for number, pile in enumerate(position.foundations, 1)
            if pile and 4 * (len(pile) - 1) + _SUITS[pile[0].suit] == card
        )
    if target == HOME:
        name = _NAMES[source]
        return Move(name, position.foundations_for(position.pile(name)[-1])[0])
    return Move(_NAMES[source], TABLEAU[target], count)


def shape(packed: Packed) -> bytes:
    """Equal for positions of one game that differ only in the order of their piles.

    The foundations hold whatever is nowhere else. Stock and reserve only shrink from the top,
    except at the redeal, so the stock is spelled out only after it.
    """
    piles, _, reserve, waste, stock, redealt = packed
    ahead = stock + b"\xfe" if redealt else BYTE[len(stock)]
    return b"\xff".join([*sorted(piles), waste, ahead, BYTE[len(reserve)]])


def is_won(packed: Packed) -> bool:
    piles, _, reserve, waste, stock, _ = packed
    return not (stock or waste or reserve or any(piles))


def stage(packed: Packed) -> tuple[int, int, int]:
    """It changes whenever a card leaves the stock, the waste or the reserve."""
    _, _, reserve, waste, stock, _ = packed
    return len(stock), len(waste), len(reserve)
