"""The state of backing up, restoring and freeing room."""

from dataclasses import dataclass
from typing import NamedTuple

from ..player.backup import Backup
from ..player.restoring import Dropped
from ..wording import Message


@dataclass
class Restoring:
    step: Message
    done: float = 0  # of this step, from 0 to 1


class Confirming(NamedTuple):
    """A restore that would drop games waits for the player's word."""

    backup: Backup
    dropped: Dropped


class Freeing(NamedTuple):
    """Nothing is removed until there is a `backup`, and then only the `heaps` that it holds."""

    heaps: dict[str, dict[str, str]]
    backup: str = ""  # the file's name


Chore = Restoring | Confirming | Freeing


@dataclass
class Keeping:
    chore: Chore | None = None
    risk: str = ""  # how this browser may come to delete its storage: one of `RISKS`, or none
    asked_to_keep: bool = False
