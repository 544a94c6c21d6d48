"""The third star. Missed plays take a moment to count, so a win is stored without them."""

from ...player.player import Player
from ...solver.misses import missing
from ...tasks import Task
from ..context import Context

_DELAY = 1  # seconds, in which the cards are dealt


def count_later(context: Context) -> None:
    """At the start, for any win whose tab was closed before its stars were known."""

    def counted(count: int) -> None:
        context.state.revision += count

    context.later("stars", _DELAY, lambda: context.work("stars", _count(context.player), counted))


def _count(player: Player) -> Task[int]:
    count = 0
    for save in player.saved_games.saves():
        yield
        if save.kind != "deal" or save.status != "won" or not save.counts:
            continue
        win = player.outcomes.of(save)
        is_uncounted = win and win.won and win.missed < 0 and win.moves == len(save.moves)
        if win and is_uncounted and (game := player.saved_games.replay(save)):
            player.outcomes.add_misses(win, len((yield from missing(game))))
            count += 1
    return count
