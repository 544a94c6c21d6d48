"""The pictures as style sheets. A picture inside CSS does not depend on a host's MIME types."""

from collections.abc import Iterator
from random import Random
from urllib.parse import quote

from american_toad.cards import RANK_LETTERS, RANKS, Card, Suit
from american_toad.controller.cursor import SUIT_ORDER

from . import faces, toads
from .faces import FOUR_COLOR_INKS, INKS, SQUARE, SUIT_BOX, svg

_CREAM = "#fbf1d5"
# A picture, since a browser that darkens pages by force would blacken a background color.
_PAPER = svg(f'<path d="M-9-9H109V149H-9Z" fill="{faces.PAPER}"/>')
_FRESH_DEAL = "[data-poster]:not([data-preview],[data-under-way])"
_BACKS = f".card::after,.back,{_FRESH_DEAL} :is(#tableau [data-slot],#slot-r,#slot-s)"
_TOADS = ".toad,[data-poster][data-under-way]:not([data-preview]) #tableau"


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
        _rule(_TOADS, svg(toads.toad(), SQUARE)),
        _rule(_BACKS, svg(back())),
    ]
    return "".join(
        [*rules, *_rank_columns(), *_ranks("", INKS), *_faces("", INKS), *_foundations()]
    )


def rest_css() -> str:
    moods = (_rule(f"[data-mood={mood}]", svg(toads.toad(mood), SQUARE)) for mood in toads.MOODS)
    four, inks = "[data-four-colors] ", INKS | FOUR_COLOR_INKS
    faces = [*_ranks(four, inks), *_faces(four, FOUR_COLOR_INKS)]
    return "".join([*moods, *faces, *_pips("", INKS), *_pips(four, FOUR_COLOR_INKS)])


def _felt() -> str:
    """Short fibres, light and dark, on a tile."""
    rng, shapes = Random(0), ""
    for color in ("#fff", "#000"):
        strokes = (
            f"M{rng.randint(2, 50)} {rng.randint(2, 50)}l{rng.randint(-2, 2)} {rng.randint(-2, 2)}"
            for _ in range(90)
        )
        shapes += f'<path stroke="{color}" opacity=".07" d="{"".join(strokes)}"/>'
    return svg(shapes, "1 1 50 50")


def _foundations() -> Iterator[str]:
    """CSS cannot yet read a number from an attribute in every browser."""
    for count in range(14):
        yield f'[data-count="{count}"]{{--count:{count}}}'
    for place in range(8):
        yield f'[data-place="{place}"]{{order:{place}}}'
    for index, suit in enumerate(SUIT_ORDER):
        places = ",".join(f'[data-place="{2 * index + second}"]::before' for second in (0, 1))
        yield _rule(places, _suit(suit, INKS[suit]))


def _rank_columns() -> Iterator[str]:
    for column, letter in enumerate(RANK_LETTERS):
        cards = _cards("", f'^="{letter}"', "::before")
        yield f"{cards}{{background-position-x:{column / (len(RANKS) - 1):.3%}}}"


def _ranks(scope: str, inks: dict[Suit, str]) -> Iterator[str]:
    """They share one picture, a row for each ink, since a browser is slow to open each SVG."""
    rows = list(dict.fromkeys(inks.values()))
    cards = _cards(scope, "", "::before")
    yield _rule(cards, faces.ranks(rows))
    yield f"{cards}{{background-size:{len(RANKS):.0%} {len(rows):.0%}}}"
    for suit, ink in inks.items():
        cards = _cards(scope, f'$="{suit}"', "::before")
        yield f"{cards}{{background-position-y:{rows.index(ink) / (len(rows) - 1):.2%}}}"


def _faces(scope: str, inks: dict[Suit, str]) -> Iterator[str]:
    """A card's own layers are its corner's suit, its middle and its paper. Its rank lies on top."""
    for suit, ink in inks.items():
        mark = _suit(suit, ink)
        yield _rule(_cards(scope, f'$="{suit}"'), mark, mark, _PAPER)
        for rank in RANKS[10:]:
            figure = svg(toads.court(rank, ink), SQUARE)
            yield _rule(_cards(scope, f'="{Card(rank, suit)}"'), mark, figure, _PAPER)


def _pips(scope: str, inks: dict[Suit, str]) -> Iterator[str]:
    for suit, ink in inks.items():
        for rank in RANKS[1:10]:
            card = f'{scope}#cards.large [data-card="{Card(rank, suit)}"]'
            yield _rule(card, _suit(suit, ink), svg(faces.pips(rank, suit, ink), SQUARE), _PAPER)


def _suit(suit: Suit, ink: str) -> str:
    return svg(faces.suit(suit, ink), SUIT_BOX)


def _cards(scope: str, test: str, part: str = "") -> str:
    """Those on the table and those to come. With `:is`, each rule would be tried on everything."""
    return ",".join(f"{scope}[data-{kind}{test}]{part}" for kind in ("card", "face"))


def _rule(selector: str, *pictures: str) -> str:
    texts = (quote(picture.replace('"', "'"), safe=" '=/:,()<>") for picture in pictures)
    layers = ",".join(f'url("data:image/svg+xml,{text}")' for text in texts)
    return f"{selector}{{background-image:{layers}}}\n"
