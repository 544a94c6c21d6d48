"""Why a move is worth making, in a player's words. Only face-up cards are ever named."""

from ..cards import Card
from ..moves import DRAW, REDEAL, Move
from ..piles import FOUNDATIONS, RESERVE, TABLEAU, WASTE
from ..position import Position
from ..wording import Message, english, reasons


def explain(position: Position, move: Move | str) -> str:
    """The reason for any legal move, as an English sentence with no full stop."""
    return english(reason(position, position.checked(move)))


def reason(position: Position, move: Move) -> Message:
    if move in (DRAW, REDEAL):
        return _turning(position, reasons.DRAW if move == DRAW else reasons.REDEAL)
    card = position.pile(move.source)[-move.count]
    purpose, helped = _purpose(position, move, card)
    if purpose is reasons.FREE and helped in (card, *position.pile(move.target)[-1:]):
        purpose = reasons.FREE_UNDER
    elif purpose is reasons.MAKE_PLACE and helped == card:
        purpose = reasons.PLACE_FOR_TWIN
    return purpose(action=_action(position, move, card), card=helped and helped.noun)


def _turning(position: Position, action: Message) -> Message:
    for source in (WASTE, RESERVE, *TABLEAU):
        for other in position.moves_from(source):
            pile = position.pile(source)
            if source not in TABLEAU or other.target in FOUNDATIONS or other.count == len(pile):
                return reasons.LEAVING(action=action, card=pile[-other.count].noun)
    return reasons.NO_GAIN(action=action)


def _action(position: Position, move: Move, card: Card) -> Message:
    target = position.pile(move.target)
    if move.target in FOUNDATIONS:
        return (reasons.PLAY_UP if target else reasons.START_FOUNDATION)(card=card.noun)
    if not target:
        return reasons.FILL_SPACE(card=card.noun)
    if move.source in FOUNDATIONS:
        action = reasons.TAKE_BACK
    else:
        action = reasons.MOVE_RUN if move.count > 1 else reasons.PUT_ON
    return action(card=card.noun, onto=target[-1].noun)


def _purpose(position: Position, move: Move, card: Card) -> tuple[Message, Card | None]:
    """And the card that it is for, if any."""
    left = position.pile(move.source)[: -move.count]
    if move.source == RESERVE:
        return reasons.NEXT_RESERVE_CARD if left else reasons.FINISH_RESERVE, None
    if move.source in FOUNDATIONS:
        incoming = _waiting_for(position, card, move)
        return reasons.MAKE_PLACE if incoming else reasons.BUILD_ON_IT, incoming
    if not left:
        if move.source == WASTE:
            return reasons.CLEAR_WASTE, None
        return reasons.BRING_IN if position.reserve else reasons.OPEN_SPACE, None
    if position.after(move).foundations_for(left[-1]):
        return reasons.FREE, left[-1]
    if move.source == WASTE:
        return reasons.GET_BACK, left[-1]
    if incoming := _waiting_for(position, left[-1], move):
        return reasons.MAKE_PLACE, incoming
    return reasons.UNCOVER, left[-1]


def _waiting_for(position: Position, parent: Card, move: Move) -> Card | None:
    """A waste card, reserve card or whole pile that could go on `parent` after the move."""
    waiting = [*position.reserve[-1:], *position.waste[-1:]]
    for name in TABLEAU:
        if name not in (move.source, move.target):
            waiting += position.pile(name)[:1]
    return next((card for card in waiting if position.rules.builds(card, parent)), None)
