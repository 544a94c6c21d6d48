"""The cards, and the marks on them. static/js/table/table.js describes each field."""

from functools import lru_cache

from ..cards import Pile
from ..controller import State, keyboard
from ..controller.commands import taps
from ..controller.cursor import foundations_on_screen
from ..controller.effects import Stagger
from ..controller.state import Demo
from ..game import Status
from ..piles import PILES, STOCK, TABLEAU
from ..position import Position
from .caching import for_last_position
from .view import View

Place = tuple[str, int]  # a pile, and a card's place from its top


def view(state: State, stagger: Stagger | None) -> View:
    game, move = state.shown, state.pointed
    is_won = state.status is Status.WON and not state.replay
    has_arrow = move and STOCK not in (move.source, move.target)
    return {
        "deal": f"{game.origin} {game.floor}",
        "piles": _piles(game.position),
        "arrangement": _arrangement(state),
        "marks": _marks(state),
        "arrow": (move.source, move.count, move.target) if move and has_arrow else None,
        "cursor": tuple(state.cursor),
        "stagger": stagger and (stagger.gap, stagger.foundations),
        "keys": keyboard.keys(state),
        "canLift": not state.replay,
        "isPlayingItself": isinstance(state.activity, Demo) and not state.activity.paused,
        "isWon": is_won,
        "isCelebrating": is_won and bool(state.analysis and state.analysis.celebrating),
    }


@for_last_position
def _piles(position: Position) -> View:
    piles, targets = {}, taps.every_target(position)
    for name, pile in zip(PILES, position.piles, strict=True):
        down = position.face_down(name)
        piles[name] = {"down": down, "up": _faces(pile[down:]), "targets": targets.get(name, [])}
    return piles


@lru_cache(maxsize=64)
def _faces(cards: Pile) -> str:
    return " ".join(map(str, cards))


def _arrangement(state: State) -> str:
    """It differs whenever the styles put a slot elsewhere."""
    foundations = "".join(foundations_on_screen(state.shown.position))
    rows = state.open_piles if state.shown_puzzle else ()
    return f"{foundations} {''.join(rows)} {state.settings.left_handed}"


def _marks(state: State) -> dict[str, list[Place]]:
    held, move = state.held, state.pointed
    if not move:
        pointed = []
    elif STOCK in (move.source, move.target):
        pointed = [(STOCK, 1)]
    else:
        pointed = [*_top(move.source, move.count), (move.target, 1)]
    return {
        "held": _top(held.pile, held.cards) if held else [],
        "target": [(pile, 1) for pile in held.targets] if held else [],
        "pointed": pointed,
        "marked": [place for place in state.marked if _is_in_view(place)],
        "playable": state.playable,
        "taught": state.taught,
    }


def _is_in_view(place: Place) -> bool:
    """A card under others in the stock, the waste or the reserve is marked where it is laid out."""
    pile, depth = place
    return depth == 1 or pile in TABLEAU


def _top(pile: str, cards: int) -> list[Place]:
    return [(pile, place) for place in range(1, cards + 1)]
