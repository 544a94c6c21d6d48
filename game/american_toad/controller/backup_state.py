"""The state of backing up, restoring and freeing up storage."""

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
    """A restore that would drop games waits for the player's consent."""

    backup: Backup
    dropped: Dropped


class Freeing(NamedTuple):
    """Nothing is removed until there is a `backup`, and then only the `groups` that it holds."""

    groups: dict[str, dict[str, str]]
    backup: str = ""  # the file's name


BackupTask = Restoring | Confirming | Freeing


@dataclass
class BackupState:
    task: BackupTask | None = None
    made: int = 0  # the moment of the last backup
    risk: str = ""  # see `Ports.eviction_risk`
    asked_to_keep: bool = False
    considered: object = None  # the last game at whose start a warning of the risk was considered
