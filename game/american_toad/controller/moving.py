"""Commands that pick cards up, play them and take them back."""

from collections.abc import Callable, Sequence

from ..errors import IllegalMoveError
from ..finish import finishing_moves
from ..moves import Move
from ..piles import ANY_FOUNDATION, STOCK, pile_noun
from ..player import narration, taps
from ..position import Position
from ..tasks import run
from ..wording import speech
from ..wording.messages import EITHER
from .flow import Flow
from .news import Flight
from .state import Held


def tap(flow: Flow, pile: str, cards: int) -> None:
    """`cards` is 0 for a tap on an empty pile, or below a pile."""
    state = flow.state
    if pile == STOCK or not (state.held or state.settings.two_taps):
        if cards or pile == STOCK:
            send(flow, pile, cards)
    elif cards or state.held:
        select(flow, pile, max(cards, 1))


def send(flow: Flow, pile: str, cards: int = 1) -> None:
    """To the best place."""
    attempt(flow, lambda position: taps.best_move(position, pile, cards))


def send_home(flow: Flow, pile: str, cards: int = 1) -> None:
    attempt(flow, lambda position: position.checked(Move(pile, ANY_FOUNDATION, cards)))


def select(flow: Flow, pile: str, cards: int = 1) -> None:
    """Pick cards up or, with some held, put them on this pile."""
    held, position = flow.state.held, flow.state.game.position
    if pile == STOCK or (not held and position.lift_objection(pile, cards)):
        send(flow, pile, cards)  # which draws, or says why not
    elif held and held.pile == pile:
        put_back(flow)
    elif held:
        attempt(flow, lambda at: taps.move_onto(at, held.pile, held.cards, pile))
    else:
        flow.state.held = lifted = _held(position, pile, cards)
        words = speech.PICKED_UP if lifted.targets else speech.PICKED_UP_IN_VAIN
        places = EITHER.join(map(pile_noun, lifted.targets))
        flow.say(words(cards=narration.held(position, pile, cards), places=places))


def enter(flow: Flow, pile: str, cards: int = 1) -> None:
    """Put held cards here, or else send the cards here to their best place."""
    held = flow.state.held
    if held and held.pile != pile:
        select(flow, pile, cards)
    else:
        send(flow, pile, held.cards if held else cards)


def lift(flow: Flow, pile: str, cards: int) -> None:
    """Begin a drag. Cards that may not move can be lifted too: the drop says why."""
    position = flow.state.game.position
    if pile != STOCK and 0 < cards <= len(position.pile(pile)):
        flow.state.held = _held(position, pile, cards)


def drop(flow: Flow, pile: str) -> None:
    """End a drag over a pile."""
    held = flow.state.held
    release(flow)
    if held and pile != held.pile:
        attempt(flow, lambda at: taps.checked_drop(at, Move(held.pile, pile, held.cards)))


def release(flow: Flow) -> None:
    flow.state.held = None


def put_back(flow: Flow) -> None:
    release(flow)
    flow.say(speech.PUT_BACK)


def undo(flow: Flow, to: int | None = None) -> None:
    game = flow.state.game
    count = game.move_count
    if flow.state.sitting.undo(to) and (move := game.next_move):
        more = count - game.move_count - 1
        words = speech.UNDID_MORE if more else speech.UNDID
        flow.say(words(move=narration.to_play(game.position, move), count=more))
    else:
        flow.say(speech.NOTHING_TO_UNDO)


def redo(flow: Flow) -> None:
    game = flow.state.game
    before, count = game.position, game.move_count
    if game.redo():
        moves = [Move.parse(name) for name in game.record.moves[count:]]
        flow.say(speech.REDID(moves=narration.played(before, moves[:5])))
        _fly(flow, before, moves)
    else:
        flow.say(speech.NOTHING_TO_REDO)


def finish(flow: Flow) -> None:
    """Play the foundation moves that win, if they have been found."""
    outlook = flow.state.outlook
    if outlook and outlook.finishing:
        flow.state.subject.finish(outlook.finishing)
        _fly(flow, outlook.position, outlook.finishing)


def attempt(flow: Flow, choose: Callable[[Position], Move]) -> None:
    """Play the move that `choose` finds, or say why there is none."""
    release(flow)
    try:
        move = choose(flow.state.game.position)
    except IllegalMoveError as error:
        flow.refuse(error.message)
    else:
        play(flow, move, autoplay=flow.state.settings.autoplay)


def play(flow: Flow, move: Move, *, autoplay: bool = False) -> None:
    game = flow.state.game
    before = game.position
    moves = flow.state.subject.play(move, autoplay=autoplay)
    flow.say(narration.played(before, moves))
    flow.sound("home" if game.position.home > before.home else "card")
    finish_if_due(flow, before, moves)


def finish_if_due(flow: Flow, before: Position, played: Sequence[Move] = ()) -> None:
    """With only the tableau left, a game that foundation moves alone would win plays itself out."""
    position = flow.state.game.position
    is_cleared = not (position.stock or position.waste or position.reserve)
    if is_cleared and (rest := run(finishing_moves(position))):
        flow.state.subject.finish(rest)
        played = [*played, *rest]
    _fly(flow, before, played)


def _held(position: Position, pile: str, cards: int) -> Held:
    return Held(pile, cards, tuple(move.target for move in taps.moves_of(position, pile, cards)))


def _fly(flow: Flow, position: Position, moves: Sequence[Move]) -> None:
    if len(moves) > 1:
        cards = []
        for move in moves:
            cards.append(position.pile(move.source)[-1])
            position = position.after(move)
        flow.news.append(Flight(cards, round(flow.state.pace * min(160, 2200 / len(cards)))))
