"""The parts of a card's face, as shapes. The styles put them together, at a size to suit."""

from american_toad.cards import RANK_LETTERS, RANKS, Suit

from .typeface import glyphs

# Filled, 100 units tall, centred on the origin.
_SUITS = {
    Suit.CLUBS: "M-14-6A24 24 0 1 1 14-6 24 24 0 1 1 5 26"
    "Q7 42 17 50H-17Q-7 42-5 26A24 24 0 1 1-14-6Z",
    Suit.SPADES: "M0-50C14-30 45-12 45 13 45 36 16 42 5 23Q7 42 17 50H-17Q-7 42-5 23"
    "C-16 42-45 36-45 13-45-12-14-30 0-50Z",
    Suit.HEARTS: "M0 48C-14 29-48 6-48-21-48-51-10-57 0-27 10-57 48-51 48-21 48 6 14 29 0 48Z",
    Suit.DIAMONDS: "M0-51Q18-23 41 0 18 23 0 51-18 23-41 0-18-23 0-51Z",
}
_BLACK, _RED = "#1c2230", "#c41e30"
INKS = {Suit.CLUBS: _BLACK, Suit.SPADES: _BLACK, Suit.HEARTS: _RED, Suit.DIAMONDS: _RED}
# Warm stays warm and dark stays cool, so that alternating colors can still be seen.
FOUR_COLOR_INKS = {Suit.CLUBS: "#1450b8", Suit.DIAMONDS: "#d05e00"}
PAPER = "#fffdf7"
SUIT_BOX = "-52 -52 104 104"
SQUARE = "0 0 100 100"
_LARGEST_RANK = 110
_MARGIN = 6  # around a rank
_CELL = _LARGEST_RANK + 2 * _MARGIN

# For each rank: the rows of the two outer columns, and of the middle one, from 0 to 6.
_PIPS = {
    2: ((), (0.8, 5.2)),
    3: ((), (0, 3, 6)),
    4: ((0.8, 5.2), ()),
    5: ((0.3, 5.7), (3,)),
    6: ((0, 3, 6), ()),
    7: ((0, 3, 6), (1.5,)),
    8: ((0, 3, 6), (1.5, 4.5)),
    9: ((0, 2, 4, 6), (3,)),
    10: ((0, 2, 4, 6), (1, 5)),
}


def svg(content: str, box: str = "0 0 100 140") -> str:
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}">{content}</svg>'


def rank(number: int, ink: str) -> str:
    """100 units tall."""
    return _inked(_numeral(number), ink)


def ranks(inks: list[str]) -> str:
    """A picture with a column for each rank, and a row for each ink."""
    shapes = ""
    for row, ink in enumerate(inks):
        cells = (_numeral(each, (each - 1) * _CELL, row * _CELL) for each in RANKS)
        shapes += _inked("".join(cells), ink)
    box = f"-{_MARGIN} -{_MARGIN} {len(RANKS) * _CELL} {len(inks) * _CELL}"
    # A browser rounds the picture's size, which would otherwise shift the cells.
    return svg(shapes, box).replace("viewBox", 'preserveAspectRatio="none" viewBox')


def _numeral(number: int, x: int = 0, y: int = 0) -> str:
    """The 10 is made narrower, and the J and Q shorter, or the next card would hide their tails."""
    parts = [glyphs()[each] for each in RANK_LETTERS[number - 1].replace("T", "10")]
    widths = [glyph.right - glyph.left + 3 for glyph in parts]
    stretch = 1.3 if number == 11 else min(_LARGEST_RANK / sum(widths), 0.9)  # the J alone is thin
    shapes = ""
    for index, glyph in enumerate(parts):
        left = x + stretch * (sum(widths[:index]) - glyph.left)
        squash = min(_LARGEST_RANK / glyph.bottom, 1)
        place = f"matrix({stretch:.2f} 0 0 {squash:.2g} {left:.0f} {y})"
        shapes += f'<path transform="{place}" d="{glyph.outline}"/>'
    return shapes


def suit(which: Suit, ink: str) -> str:
    """In `SUIT_BOX`."""
    return _inked(f'<path d="{_SUITS[which]}"/>', ink)


def pips(number: int, which: Suit, ink: str) -> str:
    """In a `SQUARE`, from the 2 to the 10."""
    outer, middle = _PIPS[number]
    size = min(0.27, 0.345 - 0.016 * number)  # the more there are, the smaller
    shapes = f'<defs><path id="{which}" d="{_SUITS[which]}"/></defs>'
    for x, rows in ((24, outer), (50, middle), (76, outer)):
        for row in rows:
            turned = -size if row > 3 else size
            place = f"translate({x} {14 + row * 12:g})scale({size} {turned})"
            shapes += f'<use href="#{which}" transform="{place}"/>'
    return _inked(shapes, ink)


def _inked(shapes: str, ink: str) -> str:
    # A browser that darkens pages by force turns plain black white, but leaves a gradient alone.
    name = f"ink{ink[1:]}"
    paint = f'<linearGradient id="{name}"><stop stop-color="{ink}"/></linearGradient>'
    return f'{paint}<g fill="url(#{name})">{shapes}</g>'
