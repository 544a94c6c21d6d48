"""The names of the 19 piles."""

STOCK = "s"
WASTE = "w"
RESERVE = "r"
FOUNDATIONS = tuple(f"f{number}" for number in range(1, 9))
TABLEAU = tuple(f"t{number}" for number in range(1, 9))
PILES = (STOCK, WASTE, RESERVE, *FOUNDATIONS, *TABLEAU)

ANY_FOUNDATION = "f"


def pile_name(pile: str) -> str:
    """As a player says it: "the waste", "foundation 2", "pile 5"."""
    if pile in FOUNDATIONS:
        return f"foundation {pile[1]}"
    if pile in TABLEAU:
        return f"pile {pile[1]}"
    return {STOCK: "the stock", WASTE: "the waste", RESERVE: "the reserve"}[pile]
