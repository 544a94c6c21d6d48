"""The stored results. Each has a key of its own, so two tabs cannot lose each other's."""

from operator import attrgetter

from .stats import Result
from .store import Store


class Ledger:
    def __init__(self, store: Store) -> None:
        self._store = store

    def get(self, deal: object, rules: object) -> Result | None:
        return self._store.find(Result, deal=deal, rules=rules)

    def results(self, rules: object = None) -> list[Result]:
        """Oldest first, for one rule set or for all."""
        prefix = f"result:{rules}:" if rules else "result:"
        return sorted(self._store.read_all(Result, prefix), key=attrgetter("started"))

    def enter(self, result: Result) -> bool:
        """Merge a result in. False if that changed nothing."""
        return self._store.enter(result)
