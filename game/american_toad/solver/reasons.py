"""Why a move is worth making, in a player's words. Only face-up cards are ever named."""

from ..cards import Card
from ..moves import DRAW, REDEAL, Move
from ..piles import FOUNDATIONS, RESERVE, TABLEAU, WASTE
from ..position import Position


def explain(position: Position, move: Move | str) -> str:
    """The reason for any legal move, as a sentence with no full stop."""
    move = position.checked(move)
    if move in (DRAW, REDEAL):
        return _turning(position, move)
    card = position.pile(move.source)[-move.count]
    return _action(position, move, card) + _purpose(position, move, card)


def _turning(position: Position, move: Move) -> str:
    action = "Draw a card" if move == DRAW else "Turn the waste over for the last pass"
    for source in (WASTE, RESERVE, *TABLEAU):
        for other in position.moves_from(source):
            pile = position.pile(source)
            if source not in TABLEAU or other.target in FOUNDATIONS or other.count == len(pile):
                return f"{action}, and leave the {pile[-other.count].name} where it is for now"
    return f"{action}, as nothing on the table gains by moving"


def _action(position: Position, move: Move, card: Card) -> str:
    target = position.pile(move.target)
    if move.target in FOUNDATIONS:
        if target:
            return f"Play the {card.name} to its foundation"
        return f"Start a foundation with the {card.name}"
    if not target:
        return f"Fill the space with the {card.name}"
    if move.source in FOUNDATIONS:
        return f"Take the {card.name} back onto the {target[-1].name}"
    if move.count > 1:
        return f"Move the {card.name} and the cards on it onto the {target[-1].name}"
    return f"Put the {card.name} on the {target[-1].name}"


def _purpose(position: Position, move: Move, card: Card) -> str:
    left = position.pile(move.source)[: -move.count]
    if move.source == RESERVE:
        return " to turn up the next reserve card" if left else " to finish the reserve"
    if move.source in FOUNDATIONS:
        if guest := _guest(position, card, move):
            return f" to make a place for the {guest.name}"
        return " so that other cards can be built on it"
    if not left:
        if move.source == WASTE:
            return " to clear the waste"
        return " to bring in the reserve's top card" if position.reserve else " to open a space"
    if position.after(move).foundations_for(left[-1]):
        return f" to free the {left[-1].name} for a foundation"
    if move.source == WASTE:
        return f" to get back to the {left[-1].name} in the waste"
    if guest := _guest(position, left[-1], move):
        return f" to make a place for the {guest.name}"
    return f" to uncover the {left[-1].name}"


def _guest(position: Position, host: Card, move: Move) -> Card | None:
    """A waste card, reserve card or whole pile that could go on `host` after the move."""
    waiting = [*position.reserve[-1:], *position.waste[-1:]]
    for name in TABLEAU:
        if name not in (move.source, move.target):
            waiting += position.pile(name)[:1]
    return next((card for card in waiting if position.rules.builds(card, host)), None)
