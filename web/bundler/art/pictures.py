"""Pictures of a game under way: for a link's preview and the install dialog."""

from base64 import b64encode
from collections.abc import Callable

from american_toad import Game
from american_toad.cards import Card
from american_toad.piles import FOUNDATIONS, RESERVE, STOCK, TABLEAU, WASTE
from american_toad.position import Position

from .. import npm
from ..project import Files
from . import deck
from .faces import INKS, bold_face, large_face, svg

_DEAL = 366  # it spreads its cards well
_PAPER = '<rect x=".5" y=".5" width="99" height="139" rx="9" fill="{}" stroke="#888"/>'
_SLOT = '<rect width="100" height="140" rx="9" fill="#00000024" stroke="#ffffff45"/>'

_Spots = dict[str, tuple[float, float, float]]  # for each pile, x, y and scale


def files() -> Files:
    """Only other programs ask for these, so they are no part of the offline copy."""
    side = {name: (930, 20 + 175 * row, 1.0) for row, name in enumerate((STOCK, WASTE, RESERVE))}
    wide = _rows(24, 20, 110) | side
    foot = {name: (30 + 320 * at, 1150, 1.8) for at, name in enumerate((RESERVE, WASTE, STOCK))}
    tall = _rows(6, 30, 109) | foot
    drawings = {
        "preview.svg": _table(wide, _large, 34, (1200, 630), 1060),
        "wide.svg": _table(wide, _large, 36, (1280, 800), 1060),
        "narrow.svg": _table(tall, _bold, 72, (780, 1300), 880),
    }
    return {f"pictures/{name}": png for name, png in npm.transform("png.js", drawings).items()}


def _under_way() -> Position:
    game = Game(_DEAL)
    while len(game.position.stock) > 42:
        game.play([move for move in game.position.legal_moves() if move.source in "swr"][-1])
    return game.position


def _shown(position: Position, name: str) -> tuple[Card, ...]:
    return position.pile(name)[:8] if name in TABLEAU else position.pile(name)[-1:]


def _rows(left: int, top: int, step: int) -> _Spots:
    return {
        name: (left + step * column, top + 160 * row, 1)
        for row, names in enumerate((FOUNDATIONS, TABLEAU))
        for column, name in enumerate(names)
    }


def _table(
    spots: _Spots, draw: Callable[[Card], str], drop: int, pixels: tuple[int, int], units: int
) -> bytes:
    """`units` is the table's width, where a card's is 100."""
    position, piles = _under_way(), ""
    for name, (x, y, scale) in spots.items():
        faces = [draw(card) for card in _shown(position, name)]
        faces = [_PAPER.format("#9c2f3b") + deck.back()] if name == STOCK else faces
        fan = "".join(_at(0, drop * index, face) for index, face in enumerate(faces))
        piles += _at(x, y, _SLOT + fan, scale)
    felt = '<rect width="100%" height="100%" fill="#1f6b47"/>'
    return svg(felt + _at(0, 0, piles, pixels[0] / units), "0 0 {} {}".format(*pixels)).encode()


def _bold(card: Card) -> str:
    return _card(card, bold_face)


def _large(card: Card) -> str:
    if not (figure := deck.courts().get(str(card))):
        return _card(card, large_face)
    source = f"data:image/svg+xml;base64,{b64encode(figure.encode()).decode()}"
    box = 'x="8" y="31.5" width="84" height="100.8"'
    court = f'<image {box} preserveAspectRatio="xMidYMin slice" href="{source}"/>'
    return f'{_card(card, large_face)}{court}<rect {box} rx="3" fill="none" stroke="#27447c"/>'


def _card(card: Card, face: Callable[[Card, str], str]) -> str:
    return _PAPER.format("#fffdf7") + face(card, INKS[card.suit]).replace("suit", card.suit)


def _at(x: float, y: float, shapes: str, scale: float = 1) -> str:
    return f'<g transform="translate({x} {y})scale({scale:g})">{shapes}</g>'
