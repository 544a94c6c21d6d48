"""Taking over from the preview: the table that the page paints before Python runs."""

from collections.abc import Callable
from contextlib import suppress

from ...errors import IllegalMoveError
from ...moves import Move
from ...piles import STOCK
from ...player.records.early import Early
from ...position import Position
from ...wording import play
from ..context import Context
from ..state import Previewed
from . import moving, taps

_CACHE = "table:2"  # another shape takes another number, since an older tab may be open


def save(context: Context, text: str) -> None:
    """The tab has a copy of its own, as another tab may save a preview before this one reloads."""
    for store in (context.player.store, context.session):
        store.cache(_CACHE, text)


def play_early_moves(context: Context, text: str) -> None:
    """Those made on this page's preview, and those that a tab was closed with."""
    player = context.player
    for each in dict.fromkeys([] if player.embed else [player.store.take_cached("early"), text]):
        with suppress(ValueError):  # a damaged book costs only the moves that make no sense
            if each and (early := Early.parse(each)).steps:
                player.play_early(early)
        player.save()


def note_what_was_seen(context: Context, text: str) -> None:
    state = context.state
    with suppress(ValueError):
        early = Early.parse(text)
        if state.active.snapshot().game == early.played.game:
            state.previewed = Previewed(state.active, early, state.game.positions)


def gesture(context: Context, steps: int, pile: str, cards: int, target: str = "") -> None:
    """A tap or a drop that had to wait. It was made when so many steps had been played."""
    state, seen = context.state, context.state.previewed
    if not seen or seen.active is not state.active:
        context.refuse(play.OTHER_GAME)
        return
    then = seen.positions[-1 - sum(map(len, seen.early.steps[steps:]))]
    if steps < len(seen.early.steps):  # play went on, which it does only past a refusal
        try:
            if cards:
                _meaning(pile, cards, target)(then)
        except IllegalMoveError as error:
            context.refuse(error.message)
    elif pile == STOCK or not 0 < cards <= len(then.pile(pile)):
        moving.tap(context, pile, int(pile == STOCK))
    elif (now := state.game.position.find(card := then.pile(pile)[-cards]))[0] != pile:
        context.refuse(play.HAD_MOVED(card=card.noun))
    elif target:
        moving.attempt(context, _meaning(*now, target))
    else:
        moving.tap(context, *now)


def _meaning(pile: str, cards: int, target: str) -> Callable[[Position], list[Move]]:
    return lambda at: taps.drop(at, pile, cards, target) if target else taps.best(at, pile, cards)
