"""Pictures of a game under way: for a link's preview and the install dialog."""

from american_toad import Game
from american_toad.cards import Card
from american_toad.piles import FOUNDATIONS, RESERVE, STOCK, TABLEAU, WASTE
from american_toad.position import Position

from .. import npm
from ..project import Files
from . import deck, faces, toads
from .faces import svg

_DEAL = 366  # it spreads its cards well
_PAPER = '<rect x=".5" y=".5" width="99" height="139" rx="9" fill="{}" stroke="#888"/>'
_SLOT = '<rect width="100" height="140" rx="9" fill="#00000024" stroke="#ffffff45"/>'

_Spot = tuple[float, float, float]  # x, y and scale
_Spots = dict[str, _Spot]  # by pile


def files() -> Files:
    """Only other programs ask for these, so they are no part of the offline copy."""
    hand = (RESERVE, WASTE, STOCK)
    wide = _row(TABLEAU, 16, 20, 110) | _row(FOUNDATIONS, 16, 500, 110) | _row(hand, 930, 500, 112)
    tall = _row(TABLEAU, 6, 240, 109) | _row(FOUNDATIONS, 6, 1040, 109)
    tall |= _row((RESERVE,), 6, 1220, 0, 1.5) | _row((WASTE, STOCK), 555, 1220, 165, 1.5)
    drawings = {
        "preview.svg": _table(wide, (935, 100, 3.1), (1200, 630), 1270),
        "wide.svg": _table(wide, (935, 100, 3.1), (1280, 720), 1270),
        "narrow.svg": _table(tall, (340, 20, 2), (780, 1300), 880),
    }
    return {f"pictures/{name}": png for name, png in npm.transform("png.js", drawings).items()}


def _under_way() -> Position:
    game = Game(_DEAL)
    while len(game.position.stock) > 42:
        game.play([move for move in game.position.legal_moves() if move.source in "swr"][-1])
    return game.position


def _shown(position: Position, name: str) -> tuple[Card, ...]:
    return position.pile(name)[:8] if name in TABLEAU else position.pile(name)[-1:]


def _row(piles: tuple[str, ...], left: int, top: int, step: int, scale: float = 1) -> _Spots:
    return {name: (left + step * column, top, scale) for column, name in enumerate(piles)}


def _table(spots: _Spots, toad: _Spot, pixels: tuple[int, int], units: int) -> bytes:
    """`units` is the table's width, where a card's is 100."""
    x, y, scale = toad
    position, piles = _under_way(), _at(x, y, toads.toad("pleased"), scale)
    for name, (x, y, scale) in spots.items():
        cards = list(map(_card, _shown(position, name)))
        cards = [_PAPER.format("#9c2f3b") + deck.back()] if name == STOCK else cards
        fan = "".join(_at(0, 44 * index, card) for index, card in enumerate(cards))
        piles += _at(x, y, _SLOT + fan, scale)
    felt = '<rect width="100%" height="100%" fill="#1b5a41"/>'
    return svg(felt + _at(0, 0, piles, pixels[0] / units), "0 0 {} {}".format(*pixels)).encode()


def _card(card: Card) -> str:
    ink = faces.INKS[card.suit]
    suit = faces.suit(card.suit, ink)
    if card.rank > 10:
        middle = _at(3, 43, toads.court(card.rank, ink), 0.94)
    elif card.rank > 1:
        middle = _at(5, 44, faces.pips(card.rank, card.suit, ink), 0.9)
    else:
        middle = _at(50, 88, suit, 0.6)
    index = _at(8, 9, faces.rank(card.rank, ink), 0.27) + _at(78, 22, suit, 0.27)
    return _PAPER.format(faces.PAPER) + middle + index


def _at(x: float, y: float, shapes: str, scale: float = 1) -> str:
    return f'<g transform="translate({x} {y})scale({scale:g})">{shapes}</g>'
