"""The cards as style sheets. A picture inside CSS does not depend on a host's MIME types."""

import re
from collections.abc import Iterator
from urllib.parse import quote
from xml.etree.ElementTree import fromstring, tostring

from american_toad.cards import RANKS, Card, Suit
from american_toad.controller.cursor import SUIT_ORDER

from .. import npm
from ..project import STATIC
from .faces import (
    FOUR_COLOR_INKS,
    INKS,
    bold_face,
    large_face,
    small_face,
    small_rank,
    small_suit,
    suit_mark,
    svg,
)

_CARDS = [Card(rank, suit) for suit in Suit for rank in RANKS]
_COURT_COLORS = {'"#44F"': '"#27447c"', '"red"': '"#c8323c"', '"#FC4"': '"#f0c04e"'}
_FACES = (small_face, bold_face, large_face)
# In the picture, since a browser that darkens pages by force would blacken a background color.
_PAPER = '<path d="M-9-9H109V149H-9Z" fill="#fffdf7"/>'
_BACKS = ".card::after,.back,[data-poster]:not([data-preview]) :is(#tableau,#reserve) [data-slot]"
_WIDE = "(min-aspect-ratio: 11/10)"  # as in table.css


def toad() -> str:
    """The toad's shapes, on 100 by 100 units."""
    drawing = (STATIC / "toad.svg").read_text("utf-8")
    return re.sub(r"</?svg[^>]*>|<!--.*?-->|\n *", "", drawing)


def back() -> str:
    """The shapes on a card's back."""
    return (
        '<pattern id="p" width="10" height="10" patternUnits="userSpaceOnUse">'
        '<path d="M5 0 10 5 5 10 0 5Z" fill="#fff" opacity=".13"/></pattern>'
        '<rect x="6" y="6" width="88" height="128" rx="5" fill="url(#p)" stroke="#fdf3d7" '
        'stroke-width="1.6"/><circle cx="50" cy="70" r="35" fill="#fdf3d7"/>'
        f'<g transform="translate(19 37)scale(.62)">{toad()}</g>'
    )


def toad_css() -> str:
    """What the empty table needs before the rest arrives."""
    return rule(".toad", svg(toad(), "0 0 100 100")) + rule(_BACKS, svg(back()))


def deck_css() -> str:
    faces = [*_faces("", INKS), *_faces("[data-four-colors] ", FOUR_COLOR_INKS)]
    return "".join([*faces, *_counts(), *_places()])


def poster_css() -> str:
    """Faces in two layers, which are far lighter than the deck's. Those replace them at Play."""
    layers = []
    for suit, ink in INKS.items():
        layers.append(rule(_faces_like(f"$={suit}"), svg(small_suit(suit, ink)), "--suit"))
    for suits, ink in (("CS", INKS[Suit.CLUBS]), ("HD", INKS[Suit.HEARTS])):
        for card in (Card(rank, Suit.CLUBS) for rank in RANKS):
            selector = ",".join(_faces_like(f'="{str(card)[0]}{suit}"') for suit in suits)
            layers.append(rule(selector, svg(small_rank(card, ink)), "--rank"))
    return "".join([*layers, *_counts(), *_places()])


def _faces_like(test: str) -> str:
    return f"[data-card{test}],[data-face{test}]"


def _counts() -> Iterator[str]:
    """CSS cannot yet read a number from an attribute in every browser."""
    return (f'[data-count="{count}"]{{--count:{count}}}' for count in range(21))


def _places() -> Iterator[str]:
    for place in range(8):
        slot = f'[data-place="{place}"]'
        yield f"{slot}{{order:{place}}}"
        yield rule(f"{slot}::before", svg(suit_mark(SUIT_ORDER[place // 2]), "-55 -55 110 110"))


def _faces(scope: str, inks: dict[Suit, str]) -> Iterator[str]:
    for card in _CARDS:
        if ink := inks.get(card.suit):
            dealt = f'[data-card="{card}"]'
            small, bold, large = (svg(_PAPER + face(card, ink)) for face in _FACES)
            yield rule(f'{scope}{dealt},{scope}[data-face="{card}"]', small)
            yield f"@container not {_WIDE}{{{rule(scope + dealt, bold)}}}"
            yield rule(f"{scope}#cards.large {dealt}", large)


def courts() -> dict[str, str]:
    """The figure of each court card, as a picture."""
    figures = {}
    for card, drawing in npm.transform("courts.js", {}).items():
        markup = re.sub(r'\w-\w_svg__|xlink:| xmlns="[^"]*"', "", drawing.decode())
        # The figure's layers are the only parts this wide. The rest is the package's own face.
        parts = (p for p in fromstring(markup) if p.tag == "defs" or p.get("width") == "164.8")
        figure = "".join(tostring(part, "unicode") for part in parts)
        for theirs, ours in _COURT_COLORS.items():
            figure = figure.replace(theirs, ours)
        # The figure is 1,300 units wide, so a tenth of one is exact enough.
        figure = re.sub(r' d="[^"]*"', lambda path: re.sub(r"(\.\d)\d+", r"\1", path[0]), figure)
        figures[card] = svg(figure, "-82.4 -130.4 164.8 260.8")
    return figures


def courts_css() -> str:
    """Most of the deck's weight. Only large cards have them, and the first paint does without."""
    figures = courts().items()
    return "".join(rule(f'.large [data-card="{card}"]::before', figure) for card, figure in figures)


def rule(selector: str, picture: str, name: str = "background-image") -> str:
    data = quote(picture.replace('"', "'"), safe=" '=/:,()<>")
    return f'{selector}{{{name}:url("data:image/svg+xml,{data}")}}\n'
