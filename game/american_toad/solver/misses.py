"""Missed plays: the draws and redeals that passed over a playable card."""

from ..game import Game
from ..moves import DRAW, REDEAL, Move
from ..piles import FOUNDATIONS, TABLEAU
from ..position import Position
from ..tasks import Task
from .obvious import obvious_play_wins, obvious_plays
from .verdicts import Verdict, solving

Misses = dict[int, Move]  # by the index of the draw or redeal, the play that it passed over

_LOOK = 1500  # nodes for one position. A hint looks further, so following hints misses nothing
_NODES = 30_000  # for the whole game, after which only obvious play is tried


def missing(game: Game) -> Task[Misses]:
    """Each card counts once, however long it was left."""
    positions, moves = game.positions, game.moves
    judge = _Judge(game.position.won)
    misses: Misses = {}
    counted: set[int] = set()
    for index in range(game.floor, _end_of_own_play(game)):
        position, move = positions[index], moves[index]
        if move.source in FOUNDATIONS:  # a card that is taken back is left there on purpose
            counted.add(position.lifted(move).key)
        if move not in (DRAW, REDEAL):
            continue
        yield
        plays = obvious_plays(position)
        held = {position.lifted(play).key for play in plays if _is_used(game, index, play)}
        plays = [play for play in plays if position.lifted(play).key not in held]
        fresh = [play for play in plays if position.lifted(play).key not in counted]
        if fresh and not (yield from judge.was_right(position, {plays[0], fresh[0]})):
            misses[index] = fresh[0]
            counted.update(position.lifted(play).key for play in fresh)
    return misses


def with_fatal_miss(game: Game, misses: Misses, blunder: int, instead: Move) -> Misses:
    """A card that was left more than once counts where that lost the game."""
    positions = game.positions
    position = positions[blunder]
    if game.moves[blunder] not in (DRAW, REDEAL) or instead not in obvious_plays(position):
        return misses
    key = position.lifted(instead).key
    others = {at: play for at, play in misses.items() if positions[at].lifted(play).key != key}
    return dict(sorted((others | {blunder: instead}).items()))


def plays_found(game: Game) -> int:
    """The moves to a foundation or onto a pile that the player made, and did not pass over."""
    own = list(zip(game.positions, game.moves, strict=False))[game.floor : _end_of_own_play(game)]
    return sum(_is_play(position, move) for position, move in own)


def _is_play(position: Position, move: Move) -> bool:
    if move in (DRAW, REDEAL) or move.source in FOUNDATIONS:
        return False
    is_split = move.source in TABLEAU and move.count < len(position.pile(move.source))
    return move.target in FOUNDATIONS or (bool(position.pile(move.target)) and not is_split)


def _is_used(game: Game, index: int, play: Move) -> bool:
    """Whether a card that could go to a foundation is built on before it leaves its pile."""
    if play.source not in TABLEAU or play.target not in FOUNDATIONS:
        return False
    later = (move for move in game.moves[index:] if play.source in (move.source, move.target))
    return next(later, play).target == play.source


def _end_of_own_play(game: Game) -> int:
    """The last step of a win may be Finish, which has no need to build."""
    earlier = game.copy()
    if game.position.won:
        earlier.undo()
    return earlier.move_count


class _Judge:
    def __init__(self, is_won: bool) -> None:
        self._is_won, self._nodes = is_won, _NODES

    def was_right(self, position: Position, plays: set[Move]) -> Task[bool]:
        """Holding back was right if it keeps a win, and none is quickly found after the play."""
        for play in sorted(plays, key=str):
            if not (yield from self._wins(position.after(play))):
                drawn = position.after(position.stock_move or DRAW)
                return self._is_won or (yield from self._wins(drawn))
        return False

    def _wins(self, position: Position) -> Task[bool]:
        if obvious_play_wins(position):
            return True
        if self._nodes <= 0:
            return False
        result = yield from solving(position, nodes=_LOOK)
        self._nodes -= result.nodes
        return result.verdict is Verdict.WINNABLE
