"""The pictures as style sheets. A picture inside CSS does not depend on a host's MIME types."""

from collections import defaultdict
from collections.abc import Iterator
from random import Random
from urllib.parse import quote

from american_toad.cards import RANKS, Card, Suit
from american_toad.controller.cursor import SUIT_ORDER

from . import faces, toads
from .faces import FOUR_COLOR_INKS, INKS, RANK_BOX, SQUARE, SUIT_BOX, svg

_CREAM = "#fbf1d5"
# A picture, since a browser that darkens pages by force would blacken a background color.
_PAPER = svg(f'<path d="M-9-9H109V149H-9Z" fill="{faces.PAPER}"/>')
_BACKS = (
    ".card::after,.back,[data-poster]:not([data-preview]) :is(#tableau [data-slot],#slot-r,#slot-s)"
)


def back() -> str:
    """The shapes on a card's back."""
    return (
        '<pattern id="p" x="6" y="4" width="11" height="11" patternUnits="userSpaceOnUse">'
        f'<path d="M0 0 11 11M11 0 0 11" stroke="{_CREAM}" stroke-width=".8" opacity=".4"/>'
        f'</pattern><rect x="6" y="6" width="88" height="128" rx="5" fill="url(#p)" '
        f'stroke="{_CREAM}" stroke-width="2"/><circle cx="50" cy="62" r="31" fill="{_CREAM}"/>'
        f'<g transform="translate(24 34)scale(.52)">{toads.toad()}</g>'
    )


def first_css() -> str:
    """All that a poster needs, and the first paint on a phone."""
    rules = [
        _rule("html", _felt()),
        _rule(".toad", svg(toads.toad(), SQUARE)),
        _rule(_BACKS, svg(back())),
    ]
    return "".join([*rules, *_faces("", INKS), *_foundations()])


def rest_css() -> str:
    moods = (_rule(f"[data-mood={mood}]", svg(toads.toad(mood), SQUARE)) for mood in toads.MOODS)
    four = "[data-four-colors] "
    return "".join(
        [*moods, *_faces(four, FOUR_COLOR_INKS), *_pips("", INKS), *_pips(four, FOUR_COLOR_INKS)]
    )


def _felt() -> str:
    """Short fibres, light and dark, on a tile."""
    rng, shapes = Random(0), ""
    for color in ("#fff", "#000"):
        strokes = (
            f"M{rng.randint(2, 62)} {rng.randint(2, 62)}l{rng.randint(-2, 2)} {rng.randint(-2, 2)}"
            for _ in range(150)
        )
        shapes += f'<path stroke="{color}" opacity=".07" d="{"".join(strokes)}"/>'
    return svg(shapes, "1 1 62 62")


def _foundations() -> Iterator[str]:
    """CSS cannot yet read a number from an attribute in every browser."""
    for count in range(14):
        yield f'[data-count="{count}"]{{--count:{count}}}'
    for place in range(8):
        yield f'[data-place="{place}"]{{order:{place}}}'
    for index, suit in enumerate(SUIT_ORDER):
        places = ",".join(f'[data-place="{2 * index + second}"]::before' for second in (0, 1))
        yield _rule(places, svg(faces.suit(suit, "#fff"), SUIT_BOX))


def _faces(scope: str, inks: dict[Suit, str]) -> Iterator[str]:
    """A card's own layers are its corner's suit, its middle and its paper. Its rank lies on top."""
    by_ink = defaultdict(list)
    for suit, ink in inks.items():
        by_ink[ink].append(suit)
        mark = svg(faces.suit(suit, ink), SUIT_BOX)
        yield _rule(f'{scope}:is([data-card$="{suit}"],[data-face$="{suit}"])', mark, mark, _PAPER)
        for rank in RANKS[10:]:
            figure = svg(toads.court(rank, ink), SQUARE)
            yield _rule(_selector(scope, Card(rank, suit)), mark, figure, _PAPER)
    for ink, suits in by_ink.items():
        for rank in RANKS:
            cards = _selector(scope, *(Card(rank, suit) for suit in suits))
            yield _rule(f"{cards}::before", svg(faces.rank(rank, ink), RANK_BOX))


def _pips(scope: str, inks: dict[Suit, str]) -> Iterator[str]:
    for suit, ink in inks.items():
        mark = svg(faces.suit(suit, ink), SUIT_BOX)
        for rank in RANKS[1:10]:
            middle = svg(faces.pips(rank, suit, ink), SQUARE)
            yield _rule(
                f'{scope}#cards.large [data-card="{Card(rank, suit)}"]', mark, middle, _PAPER
            )


def _selector(scope: str, *cards: Card) -> str:
    tests = (f'[data-{kind}="{card}"]' for card in cards for kind in ("card", "face"))
    return f"{scope}:is({','.join(tests)})"


def _rule(selector: str, *pictures: str) -> str:
    texts = (quote(picture.replace('"', "'"), safe=" '=/:,()<>") for picture in pictures)
    layers = ",".join(f'url("data:image/svg+xml,{text}")' for text in texts)
    return f"{selector}{{background-image:{layers}}}\n"
