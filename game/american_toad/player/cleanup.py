"""What a player can give up when storage is full."""

from operator import attrgetter

from ..storage.quarantine import QUARANTINE
from .player import Player

GAMES_KEPT = 10
RESULTS_KEPT = 1000


def removable(player: Player) -> dict[str, dict[str, str]]:
    """Old `games`, old `results` and `unreadable` records, where there are any, as texts by key."""
    store = player.store
    saves = [save for save in player.saved_games.saves() if save.begun and save.kind == "deal"]
    plays = [play for play in player.outcomes.every() if play.kind == "deal"]
    plays.sort(key=attrgetter("started"))
    old = max(0, min(len(plays) // 2, len(plays) - RESULTS_KEPT))
    # A deal's plays go together, and those that may be part of the daily streak stay.
    kept = {play.game for index, play in enumerate(plays) if index >= old or play.daily}
    texts = {key: text for key, text, _ in store.export()}
    groups = {
        "games": [store.key_of(save) for save in saves[GAMES_KEPT:]],
        "results": [store.key_of(play) for play in plays if play.game not in kept],
        "unreadable": [key for key in texts if key.startswith(QUARANTINE)],
    }
    return {
        name: {key: texts[key] for key in texts.keys() & keys}
        for name, keys in groups.items()
        if keys
    }
