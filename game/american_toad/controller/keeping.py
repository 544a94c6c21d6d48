"""Commands that back the player's records up, and restore them."""

from ..player import backup
from ..wording import records
from ..wording.messages import verbatim
from .flow import Flow


def restore(flow: Flow, file: bytes) -> None:
    try:
        new = backup.restore(flow.player, file)
    except backup.BackupError as error:
        flow.state.notice = records.NOT_RESTORED(cause=verbatim(error))
    else:
        flow.state.notice = records.RESTORED if any(new) else records.NOTHING_NEW
