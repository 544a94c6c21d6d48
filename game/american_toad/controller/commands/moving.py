"""Commands that pick cards up, play them and take them back."""

from collections.abc import Callable, Sequence

from ...errors import IllegalMoveError
from ...finish import finishing_moves
from ...moves import Move
from ...piles import ANY_FOUNDATION, STOCK, pile_noun
from ...position import Position
from ...tasks import run
from ...wording import speech
from ...wording.messages import EITHER
from .. import narration
from ..context import Context
from ..effects import Stagger
from ..state import Held
from . import taps


def tap(context: Context, pile: str, cards: int) -> None:
    """`cards` is 0 for a tap on an empty pile, or below a pile."""
    state = context.state
    if pile == STOCK or not (state.held or state.settings.two_taps):
        if cards or pile == STOCK:
            send(context, pile, cards)
    elif cards or state.held:
        select(context, pile, max(cards, 1))


def send(context: Context, pile: str, cards: int = 1) -> None:
    """To the best place."""
    attempt(context, lambda position: taps.best_move(position, pile, cards))


def send_home(context: Context, pile: str, cards: int = 1) -> None:
    attempt(context, lambda position: position.checked(Move(pile, ANY_FOUNDATION, cards)))


def select(context: Context, pile: str, cards: int = 1) -> None:
    """Pick cards up or, with some held, put them on this pile."""
    held, position = context.state.held, context.state.game.position
    if pile == STOCK or (not held and position.lift_objection(pile, cards)):
        send(context, pile, cards)  # which draws, or says why not
    elif held and held.pile == pile:
        put_back(context)
    elif held:
        attempt(context, lambda at: taps.move_onto(at, held.pile, held.cards, pile))
    else:
        context.state.held = lifted = _held(position, pile, cards)
        words = speech.PICKED_UP if lifted.targets else speech.PICKED_UP_IN_VAIN
        places = EITHER.join(map(pile_noun, lifted.targets))
        context.say(words(cards=narration.held(position, pile, cards), places=places))


def enter(context: Context, pile: str, cards: int = 1) -> None:
    """Put held cards here, or else send the cards here to their best place."""
    held = context.state.held
    if held and held.pile != pile:
        select(context, pile, cards)
    else:
        send(context, pile, held.cards if held else cards)


def lift(context: Context, pile: str, cards: int) -> None:
    """Begin a drag. Cards that may not move can be lifted too: the drop says why."""
    position = context.state.game.position
    if pile != STOCK and 0 < cards <= len(position.pile(pile)):
        context.state.held = _held(position, pile, cards)


def drop(context: Context, pile: str) -> None:
    """End a drag over a pile."""
    held = context.state.held
    release(context)
    if held and pile != held.pile:
        attempt(context, lambda at: taps.checked_drop(at, Move(held.pile, pile, held.cards)))


def release(context: Context) -> None:
    context.state.held = None


def put_back(context: Context) -> None:
    release(context)
    context.say(speech.PUT_BACK)


def undo(context: Context, to: int | None = None) -> None:
    game = context.state.game
    count = game.move_count
    if context.state.active.undo(to) and (move := game.next_move):
        more = count - game.move_count - 1
        words = speech.UNDID_MORE if more else speech.UNDID
        context.say(words(move=narration.to_play(game.position, move), count=more))
    else:
        context.say(speech.NOTHING_TO_UNDO)


def redo(context: Context) -> None:
    game = context.state.game
    before, count = game.position, game.move_count
    if context.state.active.redo():
        moves = [Move.parse(name) for name in game.line[count:]]
        context.say(speech.REDID(moves=narration.played(before, moves[:5])))
        _stagger(context, before, moves)
    else:
        context.say(speech.NOTHING_TO_REDO)


def finish(context: Context) -> None:
    """Play the foundation moves that win, if they have been found."""
    analysis = context.state.analysis
    if analysis and analysis.finishing:
        context.state.active.finish(analysis.finishing)
        _stagger(context, analysis.position, analysis.finishing)


def attempt(context: Context, choose: Callable[[Position], Move]) -> None:
    """Play the move that `choose` finds, or say why there is none."""
    release(context)
    try:
        move = choose(context.state.game.position)
    except IllegalMoveError as error:
        context.refuse(error.message)
    else:
        play(context, move, autoplay=context.state.settings.autoplay)


def play(context: Context, move: Move, *, autoplay: bool = False) -> None:
    game = context.state.game
    before = game.position
    moves = context.state.active.play(move, autoplay=autoplay)
    context.say(narration.played(before, moves))
    context.sound("home" if game.position.home > before.home else "card")
    finish_if_due(context, before, moves)


def finish_if_due(context: Context, before: Position, played: Sequence[Move] = ()) -> None:
    """With only the tableau left, a game that foundation moves alone would win plays itself out."""
    position = context.state.game.position
    is_cleared = not (position.stock or position.waste or position.reserve)
    if is_cleared and not context.state.active.has_won and (rest := run(finishing_moves(position))):
        context.state.active.finish(rest)
        played = [*played, *rest]
    _stagger(context, before, played)


def _held(position: Position, pile: str, cards: int) -> Held:
    return Held(pile, cards, tuple(move.target for move in taps.moves_of(position, pile, cards)))


def _stagger(context: Context, position: Position, moves: Sequence[Move]) -> None:
    if len(moves) > 1:
        cards = []
        for move in moves:
            cards.append(position.pile(move.source)[-1])
            position = position.after(move)
        context.effects.append(
            Stagger(cards, round(context.state.duration_scale * min(160, 2200 / len(cards))))
        )
