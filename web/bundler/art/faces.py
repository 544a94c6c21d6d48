"""Card faces, drawn on 100 by 140 units. Ranks and suits are shapes, so no font is involved."""

from american_toad.cards import Card, Suit

# The centre lines of strokes, 100 units tall.
_RANKS = {
    1: "M0 100 31 0 62 100M11 71H51",
    2: "M4 24C6-8 58-8 57 27 56 52 14 70 3 100H59",
    3: "M5 0H55L26 40C68 35 70 100 29 100 16 100 7 94 2 85",
    4: "M46 100V0L0 71H63",
    5: "M54 0H11L6 45C30 29 59 39 59 68 59 104 14 108 2 86",
    6: "M48 1C18-4 2 26 2 66 2 112 59 110 59 69 59 31 8 31 2 66",
    7: "M2 0H58L20 100",
    8: "M30 46C-3 46-3 0 30 0S63 46 30 46C-8 46-8 100 30 100S68 46 30 46",
    9: "M13 99C43 104 59 74 59 34 59-12 2-10 2 31 2 69 53 69 59 34",
    10: "M-2 15 13 0V100M68 0C36 0 36 100 68 100S100 0 68 0",
    11: "M24 0H52V70C52 110 4 108 4 76",
    12: "M35 0C-11 0-11 100 35 100S81 0 35 0M41 70 72 106",
    13: "M4 0V100M58 0 6 60M25 42 61 100",
}
# Filled, 100 units tall, centred on the origin.
_SUITS = {
    Suit.CLUBS: "M-14-6A24 24 0 1 1 14-6 24 24 0 1 1 5 26"
    "Q7 42 17 50H-17Q-7 42-5 26A24 24 0 1 1-14-6Z",
    Suit.SPADES: "M0-50C14-30 45-12 45 13 45 36 16 42 5 23Q7 42 17 50H-17Q-7 42-5 23"
    "C-16 42-45 36-45 13-45-12-14-30 0-50Z",
    Suit.HEARTS: "M0 48C-14 29-48 6-48-21-48-51-10-57 0-27 10-57 48-51 48-21 48 6 14 29 0 48Z",
    Suit.DIAMONDS: "M0-51Q18-23 41 0 18 23 0 51-18 23-41 0-18-23 0-51Z",
}
INKS = {
    Suit.CLUBS: "#1b1e24",
    Suit.SPADES: "#1b1e24",
    Suit.HEARTS: "#c8182d",
    Suit.DIAMONDS: "#c8182d",
}
# Warm stays warm and dark stays cool, so that alternating colors can still be seen.
FOUR_COLOR_INKS = {Suit.CLUBS: "#1450b8", Suit.DIAMONDS: "#d05e00"}

_INK = "url(#suit-ink)"

# For each rank: the rows of the two outer columns, and of the middle one, from 0 to 6.
_PIPS = {
    2: ((), (0.5, 5.5)),
    3: ((), (0, 3, 6)),
    4: ((0.5, 5.5), ()),
    5: ((0, 6), (3,)),
    6: ((0, 3, 6), ()),
    7: ((0, 3, 6), (1.5,)),
    8: ((0, 3, 6), (1.5, 4.5)),
    9: ((0, 2, 4, 6), (3,)),
    10: ((0, 2, 4, 6), (1, 5)),
}


def svg(content: str, box: str = "0 0 100 140") -> str:
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}">{content}</svg>'


def suit_mark(suit: Suit) -> str:
    """For an empty foundation."""
    return f'<path fill="#fff" d="{_SUITS[suit]}"/>'


def small_face(card: Card, ink: str) -> str:
    """Rank and suit fill the strip that shows under another card, over one big suit."""
    return _face(card, ink, small_rank(card) + _small_pips())


def small_rank(card: Card, ink: str = _INK) -> str:
    return _rank(card, 11, 9.5, 0.3, 22).replace(_INK, ink)


def small_suit(suit: Suit, ink: str) -> str:
    return _face(Card(1, suit), ink, _small_pips())


def _small_pips() -> str:
    return _pip(76, 24.5, 36) + _pip(50, 92, 70)


def bold_face(card: Card, ink: str) -> str:
    """The same with a larger strip, for an upright phone, which has the height to show it."""
    narrow, x, size = (0.74, 76, 43) if card.rank == 10 else (0.9, 73, 48)
    rank = _rank(card, 11, 12, 0.47, 20, narrow)
    return _face(card, ink, rank + _pip(x, 35, size) + _pip(50, 106, 54))


def large_face(card: Card, ink: str) -> str:
    """Pips under the index. A court's figure is a layer of its own."""
    beside = 45 if card.rank == 10 else 39
    marks = _rank(card, 9, 7.5, 0.17, 20) + _pip(beside, 16, 20)
    if card.rank <= 10:  # a wash keeps the index's suit from being counted as a pip
        marks += '<rect x="8" y="31.5" width="84" height="100.8" rx="4" opacity=".05"/>'
    if card.rank == 1:
        marks += _pip(50, 82, 58)
    elif card.rank in _PIPS:
        outer, middle = _PIPS[card.rank]
        size = 20 if card.rank > 6 else 24
        for x, rows in ((26, outer), (50, middle), (74, outer)):
            marks += "".join(_pip(x, 47.4 + row * 11.5, size, upturned=row > 3) for row in rows)
    return _face(card, ink, marks)


def _face(card: Card, ink: str, marks: str) -> str:
    # A browser that darkens pages by force turns plain black white, but leaves a gradient alone.
    paint = f'<linearGradient id="suit-ink"><stop stop-color="{ink}"/></linearGradient>'
    suit = f'<path id="suit" d="{_SUITS[card.suit]}"/>'
    return f'<defs>{paint}{suit}</defs><g fill="{_INK}">{marks}</g>'


def _rank(card: Card, x: float, y: float, scale: float, weight: int, narrow: float = 1) -> str:
    return (
        f'<path transform="translate({x} {y})scale({scale * narrow:g} {scale})" '
        f'd="{_RANKS[card.rank]}" fill="none" '
        f'stroke="{_INK}" stroke-width="{weight}" stroke-linecap="round" '
        'stroke-linejoin="round"/>'
    )


def _pip(x: float, y: float, size: float, *, upturned: bool = False) -> str:
    scale = -size / 100 if upturned else size / 100
    return f'<use href="#suit" transform="translate({x} {y:g})scale({scale:g})"/>'
