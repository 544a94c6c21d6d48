"""The part of Settings that backs up, restores and frees up storage."""

from functools import partial

from pyscript import document

from american_toad.controller import State
from american_toad.controller.backup_state import BackupTask, Confirming, Freeing, Restoring
from american_toad.controller.commands import backups
from american_toad.wording import storage
from american_toad.wording.messages import SENTENCE

from ... import dom


def draw(state: State) -> None:
    task, risk = state.backup.task, state.backup.risk
    dom.show("storage-risk", risk)
    dom.set_text("storage-risk", SENTENCE(text=storage.RISKS[risk]) if risk else None)
    dom.set_text("last-backup", backups.last_backup(state))
    dom.show("unsaved", state.player.store.unsaved)
    dom.set_text("unsaved", storage.UNSAVED)
    if isinstance(task, Restoring):
        dom.by_id("backup-task-progress").value = task.done
    if dom.changed("backup-task", task.step if isinstance(task, Restoring) else task):
        _draw_task(task)


def _draw_task(task: BackupTask | None) -> None:
    panel, row = dom.by_id("backup-task"), dom.by_id("backup-buttons")
    had_focus = panel.contains(document.activeElement)
    panel.hidden, row.hidden = task is None, task is not None
    if task is None:
        if had_focus:
            dom.focus(row.firstElementChild)
        return
    dom.set_text("backup-task-text", backups.caption(task))
    dom.by_id("backup-task-progress").hidden = not isinstance(task, Restoring)
    dom.by_id("backup-task-buttons").replaceChildren(*_buttons(task))
    dom.focus(panel)
    panel.parentNode.scrollTop = 10**5


def _buttons(task: BackupTask) -> list[dom.Element]:
    button = partial(dom.make, "button")
    cancel = button(storage.CANCEL, data_do="cancel-backup-task")
    match task:
        case Restoring():
            return []
        case Confirming():
            return [cancel, button(storage.RESTORE_ANYWAY, data_do="restore-anyway")]
        case Freeing(_, backup) if not backup:
            return [cancel, button(storage.BACK_UP_NOW, data_do="back-up", class_="primary")]
    removals = (
        button(storage.REMOVE[name](count=len(group)), data_do="remove", data_arg=name)
        for name, group in task.groups.items()
    )
    return [*removals, button(storage.DONE, data_do="cancel-backup-task", class_="primary")]
