"""How a game went, in a few characters. They give no card and no move away."""

from collections.abc import Collection

from ..player.records.outcome import Help, Outcome

# Few, since a screen reader names each one. The words beside them say the same.
_PARTS = _MOST_OF_A_KIND = 5
_CLEAN, _MISSED, _LOSING, _KEY, _HELP = "🟩", "🟨", "🟥", "🔑", "💡"


def of_deal(moves: int, misses: Collection[int], key_moves: int) -> str:
    """A square for each fifth of the game, and then the key moves, wherever they came."""
    missed = {_PARTS * index // moves for index in misses}
    squares = "".join(_MISSED if part in missed else _CLEAN for part in range(_PARTS))
    return squares + _several(_KEY, key_moves)


def of_puzzle(win: Outcome) -> str:
    """Each try in turn."""
    helped = _HELP if win.help > Help.NONE else ""
    return _several(_LOSING, win.slips) + helped + ("" if win.was_shown else _CLEAN + _KEY)


def _several(sign: str, count: int) -> str:
    return sign * min(count, _MOST_OF_A_KIND)
