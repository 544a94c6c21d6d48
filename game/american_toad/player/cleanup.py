"""What a player can give up when storage is full."""

from ..storage.quarantine import QUARANTINE
from .player import Player
from .statistics import results_in

GAMES_KEPT = 10
RESULTS_KEPT = 1000


def removable(player: Player) -> dict[str, dict[str, str]]:
    """Old `games`, old `results` and `unreadable` records, where there are any, as texts by key."""
    store = player.store
    saves = [save for save in player.saved_games.saves() if save.begun]
    results = results_in(store)
    older_half = results[: max(0, min(len(results) // 2, len(results) - RESULTS_KEPT))]
    texts = {key: text for key, text, _ in store.export()}
    groups = {
        "games": [store.key_of(save) for save in saves[GAMES_KEPT:]],
        "results": [store.key_of(result) for result in older_half],
        "unreadable": [key for key in texts if key.startswith(QUARANTINE)],
    }
    return {
        name: {key: texts[key] for key in texts.keys() & keys}
        for name, keys in groups.items()
        if keys
    }
