"""Saving a backup to a file."""

from datetime import date

from american_toad.player import backup
from american_toad.player.player import Player
from american_toad.wording import Message, records

from ...platform import files


def save(player: Player) -> Message:
    name = f"american-toad-{date.today()}.json"
    files.download(name, backup.write(player))
    return records.SAVED_AS(name=name)
