"""The cards as style sheets. A picture inside CSS does not depend on a host's MIME types."""

import re
from collections.abc import Iterator
from urllib.parse import quote

from american_toad import Game
from american_toad.cards import RANKS, Card, Suit
from american_toad.piles import PILES, TABLEAU

from . import npm
from .faces import FOUR_COLOR_INKS, INKS, bold_face, large_face, small_face, svg
from .project import STATIC

_CARDS = [Card(rank, suit) for suit in Suit for rank in RANKS]
_COURT_COLORS = {'"#44F"': '"#27447c"', '"red"': '"#c8323c"', '"#FC4"': '"#f0c04e"'}
_FACES = (small_face, bold_face, large_face)
# In the picture, since a browser that darkens pages by force would blacken a background color.
_PAPER = '<path d="M-9-9H109V149H-9Z" fill="#fffdf7"/>'
_WIDE = "(min-aspect-ratio: 11/10)"  # as in table.css
_POSTER_GAME = "deal=11982&rules=alternating"


def toad() -> str:
    """The toad's shapes, on 100 by 100 units."""
    drawing = (STATIC / "toad.svg").read_text("utf-8")
    return re.sub(r"</?svg[^>]*>|<!--.*?-->|\n *", "", drawing)


def toad_css() -> str:
    """What the empty table needs before the rest arrives."""
    lattice = (
        '<pattern id="p" width="10" height="10" patternUnits="userSpaceOnUse">'
        '<path d="M5 0 10 5 5 10 0 5Z" fill="#fff" opacity=".13"/></pattern>'
        '<rect x="6" y="6" width="88" height="128" rx="5" fill="url(#p)" stroke="#fdf3d7" '
        'stroke-width="1.6"/><circle cx="50" cy="70" r="35" fill="#fdf3d7"/>'
        f'<g transform="translate(19 37)scale(.62)">{toad()}</g>'
    )
    return _rule(".toad", svg(toad(), "0 0 100 100")) + _rule(".card::after,.back", svg(lattice))


def deck_css() -> str:
    return "".join([*_faces("", INKS), *_faces("[data-four-colors] ", FOUR_COLOR_INKS), *_courts()])


def poster_css() -> str:
    """A game under way, painted on the empty slots of an embed that is not yet started."""
    game = Game.parse(_POSTER_GAME)
    while len(game.position.stock) > 42:
        moves = [move for move in game.position.legal_moves() if move.source in "swr"]
        game.play(moves[-1])
    rules = []
    for name in PILES[1:]:
        pile = game.position.pile(name)
        if shown := pile[:8] if name in TABLEAU else pile[-1:]:
            fan = "".join(_blank(card, index * 46) for index, card in enumerate(shown))
            selector = f"[data-poster] [data-slot={name}]::after"
            rules.append(_rule(selector, svg(fan, "0 0 100 470")))
    return "".join(rules)


def _blank(card: Card, y: int) -> str:
    face = small_face(card, INKS[card.suit]).replace("suit", card.suit)
    paper = '<rect x=".5" y=".5" width="99" height="139" rx="9" fill="#fffdf7" stroke="#888"/>'
    return f'<g transform="translate(0 {y})">{paper}{face}</g>'


def _faces(scope: str, inks: dict[Suit, str]) -> Iterator[str]:
    for card in _CARDS:
        if ink := inks.get(card.suit):
            dealt = f'[data-card="{card}"]'
            small, bold, large = (svg(_PAPER + face(card, ink)) for face in _FACES)
            yield _rule(f'{scope}{dealt},{scope}[data-face="{card}"]', small, "--face")
            yield f"@container not {_WIDE}{{{_rule(scope + dealt, bold, '--face')}}}"
            yield _rule(f"{scope}#cards.large {dealt}", large, "--face")


def _courts() -> Iterator[str]:
    for card, drawing in npm.transform("courts.js", {}).items():
        figure = re.sub(r"\w-\w_svg__", "", drawing.decode())
        for theirs, ours in _COURT_COLORS.items():
            figure = figure.replace(theirs, ours)
        yield _rule(f'.large [data-card="{card}"]::before', svg(figure, "-82.4 -130.4 164.8 260.8"))


def _rule(selector: str, picture: str, name: str = "background-image") -> str:
    data = quote(picture.replace('"', "'"), safe=" '=/:,()<>")
    return f'{selector}{{{name}:url("data:image/svg+xml,{data}")}}\n'
