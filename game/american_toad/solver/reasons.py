"""Why a move is worth making, in a player's words."""

from collections.abc import Callable, Sequence
from functools import partial
from operator import attrgetter

from ..cards import Card
from ..moves import DRAW, REDEAL, Move
from ..piles import FOUNDATIONS, RESERVE, TABLEAU, WASTE, pile_noun
from ..position import Position
from ..wording import Message, english, names, reasons
from .mistakes import Slip, mistake
from .obvious import obvious_move


def explain(position: Position, move: Move | str) -> str:
    """The reason for any legal move, as an English sentence with no full stop."""
    return english(reason(position, position.checked(move)))


def reason(position: Position, move: Move, win: Sequence[Move] = ()) -> Message:
    """Only face-up cards are named, unless a `win` is given that begins with this move."""
    obvious = obvious_move(position) if win else None
    is_held_back = obvious not in (move, position.stock_move)
    if obvious and is_held_back and (text := _holding_back(position, obvious, win)):
        return text
    if move in (DRAW, REDEAL):
        return _turning(position, _action(position, move))
    card = position.lifted(move)
    purpose, helped = _purpose(position, move, card)
    if purpose in (reasons.UNCOVER, reasons.BUILD_ON_IT) and move != obvious:
        parent = helped or card
        if coming := _next_built_on(parent, position, win):
            name = partial(called, position)
            text = reasons.MAKE_PLACE(action=_action(position, move, name), card=name(coming))
            return _admitting(position, coming, text)
    if purpose is reasons.FREE and helped in (card, *position.pile(move.target)[-1:]):
        purpose = reasons.FREE_UNDER
    elif purpose is reasons.MAKE_PLACE and helped == card:
        purpose = reasons.PLACE_FOR_TWIN
    return purpose(action=_action(position, move), card=helped and helped.noun)


def called(position: Position, card: Card) -> Message:
    """A card's name, with its pile if it is out of sight or its twin is in sight."""
    in_sight = [*position.waste[-1:], *position.reserve[-1:]]
    in_sight += [each for pile in position.tableau for each in pile]
    if [each.key for each in in_sight if each == card] == [card.key]:
        return card.noun
    return names.CARD_IN(card=card.noun, pile=pile_noun(position.find(card)[0]))


def _holding_back(position: Position, obvious: Move, win: Sequence[Move]) -> Message | None:
    """What the win has in store for the card or the place that the obvious move would spend."""
    found = mistake(position, obvious, win)
    coming, name = found.at_stake(position), partial(called, position)
    action = _action(position, win[0], name)
    if len(found.rescue) == 1:  # the card at stake is the one that moves now
        if found.slip is Slip.SENT_HOME and win[0].target in TABLEAU:
            return reasons.BEFORE_IT_GOES(action=action) if found.other else None
        words = reasons.BEFORE_RIVAL if found.other else reasons.BEFORE_COVER
        is_spent = found.other or found.slip is Slip.COVERED
        return words(action=action, card=name(position.lifted(obvious))) if is_spent else None
    if found.other and win[0].target in TABLEAU and position.lifted(win[0]).key == found.card.key:
        return _admitting(position, coming, reasons.MAKE_PLACE(action=action, card=name(coming)))
    if not found.other and found.slip is Slip.COVERED:
        words = reasons.KEEP_UNCOVERED
    elif not found.other:
        words, coming = reasons.WAIT_FOR, _first_played(position, win, but=found.card)
    elif found.rescue[-1].target in FOUNDATIONS:
        words = reasons.KEEP_FOUNDATION
    else:
        words = reasons.KEEP_SPACE if found.slip is Slip.FILLED_SPACE else reasons.KEEP_FOR
    text = words(action=action, card=name(found.card), other=name(coming))
    return _admitting(position, coming, text)


def _admitting(position: Position, card: Card, text: Message) -> Message:
    is_unseen = any(each.key == card.key for each in position.unseen)
    return reasons.UNSEEN(text=text) if is_unseen else text


def _first_played(position: Position, win: Sequence[Move], but: Card) -> Card:
    for index, move in enumerate(win):
        if index and move not in (DRAW, REDEAL) and position.lifted(move).key != but.key:
            return position.lifted(move)
        position = position.after(move)
    return but


def _next_built_on(parent: Card, position: Position, win: Sequence[Move]) -> Card | None:
    for index, move in enumerate(win):
        onto = position.pile(move.target)[-1:] if index and move.target in TABLEAU else ()
        if onto and onto[0].key == parent.key:
            return position.lifted(move)
        position = position.after(move)
    return None


def _turning(position: Position, action: Message) -> Message:
    for source in (WASTE, RESERVE, *TABLEAU):
        for other in position.moves_from(source):
            pile = position.pile(source)
            if source not in TABLEAU or other.target in FOUNDATIONS or other.count == len(pile):
                return reasons.LEAVING(action=action, card=pile[-other.count].noun)
    return reasons.NO_GAIN(action=action)


def _action(
    position: Position, move: Move, name: Callable[[Card], Message] = attrgetter("noun")
) -> Message:
    if move in (DRAW, REDEAL):
        return reasons.DRAW if move == DRAW else reasons.REDEAL
    card, target = name(position.lifted(move)), position.pile(move.target)
    if move.target in FOUNDATIONS:
        return (reasons.PLAY_UP if target else reasons.START_FOUNDATION)(card=card)
    if not target:
        return reasons.FILL_SPACE(card=card)
    if move.source in FOUNDATIONS:
        action = reasons.TAKE_BACK
    else:
        action = reasons.MOVE_RUN if move.count > 1 else reasons.PUT_ON
    return action(card=card, onto=name(target[-1]))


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
