"""Browsers delete storage of their own accord."""

from ...player.records.device import Device
from ...wording import storage
from ..context import Context
from ..effects import KeepStorage


def protect_storage(context: Context) -> None:
    """Once there is a result to lose, ask the browser to keep it, and warn if it will not."""
    state, backup, store = context.state, context.state.backup, context.player.store
    if store.unsaved:
        return
    if state.active.has_moved:
        if not backup.asked_to_keep:
            context.effects.append(KeepStorage())
        backup.asked_to_keep = True
    # As a later game is dealt or arrived at, so as to interrupt neither play nor a win.
    elif backup.risk and backup.considered is not state.active:
        backup.considered = state.active
        has_played = any(save.touched for save in context.player.saved_games.saves())
        if has_played and store.merge(Device(warned=True)):
            state.alerts["risk"] = storage.RISKS[backup.risk]
