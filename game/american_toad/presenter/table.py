"""The cards, and the marks on them. static/js/table/table.js describes each field."""

from functools import lru_cache

from ..cards import Pile
from ..controller import State, keyboard
from ..controller.commands import taps
from ..controller.cursor import foundations_on_screen
from ..controller.effects import Stagger
from ..controller.state import Demo
from ..game import Status
from ..moves import Move
from ..piles import PILES, STOCK, TABLEAU
from ..position import Position
from .caching import for_last_position
from .view import View

Place = tuple[str, int]  # a pile, and a card's place from its top


def view(state: State, stagger: Stagger | None) -> View:
    game, move = state.shown, state.pointed
    is_won = state.status is Status.WON and not state.replay
    return {
        "deal": f"{game.origin} {game.floor}",
        "piles": _piles(game.position),
        "arrangement": _arrangement(state),
        "marks": _marks(state),
        "arrow": _arrow(move),
        "losingArrow": _arrow(state.replay.losing_move if state.replay else None),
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
    rows = state.open_piles if state.has_rows else ()
    return f"{foundations} {''.join(rows)} {state.settings.left_handed}"


def _arrow(move: Move | None) -> tuple[str, int, str] | None:
    if not move or STOCK in (move.source, move.target):
        return None
    return move.source, move.count, move.target


def _cards_of(move: Move | None) -> list[Place]:
    if not move:
        return []
    if STOCK in (move.source, move.target):
        return [(STOCK, 1)]
    return [*_top(move.source, move.count), (move.target, 1)]


def _marks(state: State) -> dict[str, list[Place]]:
    held = state.held
    return {
        "held": _top(held.pile, held.cards) if held else [],
        "target": [(pile, 1) for pile in held.targets] if held else [],
        "pointed": _cards_of(state.pointed),
        "losing": _losing(state),
        "marked": [place for place in state.marked if _is_in_view(place)],
        "playable": state.playable,
        "taught": state.taught,
    }


def _losing(state: State) -> list[Place]:
    """The card of the losing move. A refutation follows it for as long as it is in view."""
    if not (replay := state.replay):
        return []
    if replay.refutation and (card := replay.refutation.played):
        return list(filter(_is_in_view, [replay.game.position.find(card)]))
    return _cards_of(replay.losing_move)[:1]


def _is_in_view(place: Place) -> bool:
    """A card under others in the stock, the waste or the reserve is marked where it is laid out."""
    pile, depth = place
    return depth == 1 or pile in TABLEAU


def _top(pile: str, cards: int) -> list[Place]:
    return [(pile, place) for place in range(1, cards + 1)]
