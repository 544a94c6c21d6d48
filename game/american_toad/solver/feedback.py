"""What there is to say about the last move in a puzzle."""

from typing import NamedTuple

from .. import dead_ends
from ..cards import Card
from ..game import Game
from ..position import Position
from ..tasks import Task
from .cache import NODES, Memory, judging
from .model.move_generator import after, move_generator
from .model.packed import Packed, pack, pack_card, shape
from .obvious import obvious_move, obvious_play
from .reviews import Review, reviewing
from .verdicts import Verdict, solving

_NODES = 3000  # a puzzle's obvious move is proven to lose in far fewer


class Feedback(NamedTuple):
    verdict: Verdict
    is_key: bool = False  # it keeps the win, where the obvious move would not
    review: Review | None = None  # of a position that is lost
    trapped: Card | None = None


def feedback(game: Game, memory: Memory) -> Task[Feedback]:
    verdict = (yield from judging(game, memory=memory)).verdict
    if verdict is Verdict.UNKNOWN and (yield from dead_ends.lost(game.positions)):
        verdict = Verdict.LOST
    if verdict is Verdict.LOST:
        review = yield from reviewing(game, nodes=NODES, memory=memory)
        return Feedback(verdict, review=review, trapped=(yield from _trapped(game.position)))
    if game.position in game.positions[game.floor : -1]:  # the cards are only being shuffled
        return Feedback(verdict)
    before = _before_last_step(game)
    trap = obvious_move(before)
    if verdict is Verdict.UNKNOWN or not trap or before.after(trap) in game.positions[game.floor :]:
        return Feedback(verdict, is_key=verdict is Verdict.WINNABLE and not trap)
    other = yield from solving(before.after(trap), nodes=_NODES)
    return Feedback(verdict, is_key=other.verdict is Verdict.LOST)


def freed_card(game: Game) -> Card | None:
    """In a puzzle that is solved, one that obvious play could not reach before the last step."""
    return next(iter(_left_behind(_before_last_step(game))), None)


def _before_last_step(game: Game) -> Position:
    earlier = game.copy()
    earlier.undo()
    return earlier.position


def _left_behind(position: Position) -> list[Card]:
    """The cards that the foundations are waiting for when obvious play ends, lowest first."""
    _, end = obvious_play(position)
    cards = (card for pile in (*end.tableau, end.waste, end.reserve) for card in pile)
    waited_for = filter(end.foundations_for, cards)
    return sorted(waited_for, key=lambda card: (card.rank - end.base) % 13)


def _trapped(position: Position) -> Task[Card | None]:
    """One that obvious play leaves behind, and that no other line is found to free."""
    cards, movegen = _left_behind(position), move_generator(position.rules)
    end = pack(obvious_play(position)[1])
    values = [pack_card(card, position.base) for card in cards]
    stack = [pack(position)]
    seen: set[bytes] = set()
    freed: set[int] = set()
    while stack and len(seen) < _NODES:
        if (key := shape(packed := stack.pop())) not in seen:
            seen.add(key)
            freed |= {card for card in values if _copies_out(packed, card) < _copies_out(end, card)}
            stack += [after(packed, step) for step in movegen.legal(packed)][::-1]
            yield
    return next(
        (card for card, value in zip(cards, values, strict=True) if value not in freed), None
    )


def _copies_out(packed: Packed, card: int) -> int:
    return sum(wanted <= card and wanted % 4 == card % 4 for wanted in packed[1])
