"""The names of the 19 piles."""

from .wording import Message, names

STOCK = "s"
WASTE = "w"
RESERVE = "r"
FOUNDATIONS = tuple(f"f{number}" for number in range(1, 9))
TABLEAU = tuple(f"t{number}" for number in range(1, 9))
PILES = (STOCK, WASTE, RESERVE, *FOUNDATIONS, *TABLEAU)

ANY_FOUNDATION = "f"


def pile_noun(pile: str) -> Message:
    """As a player says it: "the waste", "foundation 2", "pile 5"."""
    return names.PILES[pile[0]](number=pile[1:])
