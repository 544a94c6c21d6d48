"""A first-time player's pointers, on the real table. They block nothing."""

from typing import NamedTuple

from ...cards import a_rank, below, rank_noun
from ...piles import FOUNDATIONS, RESERVE, STOCK, TABLEAU
from ...position import Position
from ...wording import Message, play
from ..context import Context
from ..state import Tip

MOVES_ENOUGH = 15  # someone who plays this far without looking does not want them


class TipText(NamedTuple):
    title: Message
    text: Message
    piles: tuple[str, ...]


def texts(position: Position) -> list[TipText]:
    base = position.base
    climb = play.TIP_CLIMB if base == 1 else play.TIP_CLIMB_ROUND
    return [
        TipText(
            play.TIP_BASE(rank=rank_noun(base)),
            climb(first=a_rank(base), last=a_rank(below(base))),
            FOUNDATIONS,
        ),
        TipText(
            play.TIP_WRAP, play.TIP_COLORS if position.rules.colors else play.TIP_SUIT, TABLEAU
        ),
        TipText(play.TIP_RESERVE, play.TIP_REFILL, (RESERVE,)),
        TipText(play.TIP_PASSES, play.TIP_STOCK, (STOCK,)),
    ]


def offer(context: Context) -> None:
    """To a player who has neither seen them through nor played on without them."""
    if not context.state.settings.tips_seen and context.state.game.move_count <= MOVES_ENOUGH:
        start(context)


def start(context: Context) -> None:
    _teach(context, Tip(0))


def next_tip(context: Context) -> None:
    if tip := context.state.tip:
        _teach(context, tip._replace(number=tip.number + 1))


def end(context: Context) -> None:
    if context.state.tip:
        context.state.tip = None
        context.player.choose(tips_seen=True)


def count_move(context: Context) -> None:
    if tip := context.state.tip:
        context.state.tip = tip._replace(moves=tip.moves + 1)
        if tip.moves == MOVES_ENOUGH:
            end(context)


def _teach(context: Context, tip: Tip) -> None:
    context.state.tip = tip
    if left := texts(context.state.game.position)[tip.number :]:
        context.say(play.TIP(title=left[0].title, text=left[0].text))
    else:
        end(context)
