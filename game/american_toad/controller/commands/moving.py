"""Commands that pick cards up, play them and take them back."""

from collections.abc import Callable, Sequence
from itertools import takewhile

from ...errors import IllegalMoveError
from ...moves import Move
from ...piles import ANY_FOUNDATION, FOUNDATIONS, STOCK, pile_noun
from ...position import Position
from ...solver import finishing_moves
from ...tasks import run
from ...wording import Message, speech
from ...wording.messages import EITHER, SENTENCE, SENTENCES
from .. import narration
from ..context import Context
from ..effects import Skip, Stagger
from ..state import Held
from . import taps

_LONGEST_RUN = 14  # beyond which the pitch rises no further
_LONGEST_GAP, _LONGEST_STAGGER = 110, 2200  # milliseconds, between two cards and for them all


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
    attempt(context, lambda position: taps.best(position, pile, cards))


def draw(context: Context) -> None:
    """Or redeal."""
    send(context, STOCK)


def send_up(context: Context, pile: str, cards: int = 1) -> None:
    attempt(context, lambda position: taps.drop(position, pile, cards, ANY_FOUNDATION))


def collect(context: Context) -> None:
    attempt(context, taps.collect)


def select(context: Context, pile: str, cards: int = 1) -> None:
    """Pick cards up or, with some held, put them on this pile."""
    held, position = context.state.held, context.state.game.position
    if pile == STOCK or not (held or taps.can_pick_up(position, pile, cards)):
        send(context, pile, cards)  # which draws, or says why not
    elif held and held.pile == pile:
        put_back(context)
    elif held:
        attempt(context, lambda at: taps.put(at, held.pile, held.cards, pile))
    else:
        context.state.held = lifted = Held(pile, cards, taps.targets(position, pile, cards))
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


def drop(context: Context, source: str, cards: int, target: str) -> None:
    """The end of a drag. Cards that may not move can be dragged too, and this says why."""
    release(context)
    if target != source:
        attempt(context, lambda position: taps.drop(position, source, cards, target))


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
        context.say(speech.REDID(moves=narration.played(before, moves)))
        context.effects.append(stagger(moves, context.state.duration_scale))
    else:
        context.say(speech.NOTHING_TO_REDO)


def finish(context: Context) -> None:
    """Play the moves that win, if they have been found."""
    analysis = context.state.analysis
    if analysis and analysis.finishing:
        play(context, analysis.finishing)


def skip(context: Context) -> None:
    """Cut short the motion of a win."""
    analysis = context.state.analysis
    if analysis and analysis.position.won:
        analysis.celebrating = True
        context.effects.append(Skip())


def attempt(context: Context, choose: Callable[[Position], list[Move]]) -> None:
    """Play the moves that `choose` finds, or say why there are none."""
    release(context)
    try:
        moves = choose(context.state.game.position)
    except IllegalMoveError as error:
        context.refuse(_with_its_rule(context, error.message))
    else:
        play(context, moves, autoplay=context.state.settings.autoplay)


def play(context: Context, moves: list[Move], *, autoplay: bool = False) -> None:
    """One undo takes them all back."""
    game = context.state.game
    before, run_so_far = game.position, _run_so_far(game.line[-_LONGEST_RUN:])
    moves = context.state.active.play(*moves, autoplay=autoplay)
    moves += _solve_if_due(context) or finish_if_due(context)
    context.say(narration.played(before, moves))
    context.effects.append(in_turn := stagger(moves, context.state.duration_scale))
    if played_up := len(in_turn.foundations):
        context.sound("foundation", range(run_so_far, run_so_far + played_up), in_turn.gap)
    else:
        context.sound("draw" if moves[0].source == STOCK else "card")


def finish_if_due(context: Context) -> list[Move]:
    """With only the tableau left, a game that foundation moves alone would win plays itself out."""
    active, position = context.state.active, context.state.game.position
    is_cleared = not (position.stock or position.waste or position.reserve)
    if is_cleared and not active.has_won and (rest := run(finishing_moves(position))):
        return active.play(*rest, automatic=True)
    return []


def stagger(moves: Sequence[Move], duration_scale: float) -> Stagger:
    foundations = tuple(move.target for move in moves if move.target in FOUNDATIONS)
    gap = min(_LONGEST_GAP, _LONGEST_STAGGER / max(len(foundations), 1))
    return Stagger(foundations, round(gap * duration_scale))


def _with_its_rule(context: Context, refusal: Message) -> Message:
    """For a player who may never have seen the rules."""
    state = context.state
    if state.settings.tips_seen and not state.is_embed:
        return refusal
    rules = narration.rules_broken(state.game.position, refusal)
    return SENTENCES.join([SENTENCE(text=refusal), *rules]) if rules else refusal


def _solve_if_due(context: Context) -> list[Move]:
    active = context.state.active
    rest = active.puzzle.rest(active.game) if active.puzzle else []
    return active.play(*rest, automatic=True) if rest else []


def _run_so_far(line: list[str]) -> int:
    """How many cards in a row have just gone to the foundations."""
    moves = map(Move.parse, reversed(line))
    return len(list(takewhile(lambda move: move.target in FOUNDATIONS, moves)))
