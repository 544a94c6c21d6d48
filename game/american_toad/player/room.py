"""What a player can give up when storage is full."""

from ..wording.storage import NOT_SAVING
from .aside import ASIDE
from .kinds import key_of
from .player import Player

GAMES_KEPT = 10
RESULTS_KEPT = 1000


def clutter(player: Player) -> dict[str, dict[str, str]]:
    """Old `games`, old `results` and what was set `aside`, where there are any, as texts by key."""
    saves = [save for save in player.shelf.saves() if save.begun]
    results = player.ledger.results()
    older_half = results[: max(0, min(len(results) // 2, len(results) - RESULTS_KEPT))]
    texts = player.store.storage.items("")
    heaps = {
        "games": [save.key for save in saves[GAMES_KEPT:]],
        "results": [key_of(result) for result in older_half],
        "aside": [key for key in texts if key.startswith(ASIDE)],
    }
    return {
        name: {key: texts[key] for key in texts.keys() & keys}
        for name, keys in heaps.items()
        if keys
    }


def clear(player: Player, heap: dict[str, str]) -> int:
    """Remove these and count them. What has changed since is in no backup, and so it stays."""
    store = player.store
    unchanged = [key for key, text in heap.items() if store.storage.get(key) == text]
    for key in unchanged:
        store.remove(key)
    store.storage.flush()
    if not store.unsaved:
        store.forget(NOT_SAVING)
    return len(unchanged)
