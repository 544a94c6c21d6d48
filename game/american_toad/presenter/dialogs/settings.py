"""Settings, with the part that backs up, restores and frees up storage."""

from datetime import date

from ...controller import State
from ...controller.backup_state import BackupState, BackupTask, Confirming, Freeing, Restoring
from ...player.records.settings import NAMES
from ...player.saved_games import KEPT
from ...wording import Message, buttons, storage
from ...wording.messages import SENTENCE, SENTENCES
from ..view import Node, Page, node, shown, text
from .parts import notice


def view(state: State) -> Page:
    task, risk = state.backup.task, state.backup.risk
    caption = _caption(task) if task else None
    return {
        "settings": {"fields": _fields(state)},
        "storage-risk": text(SENTENCE(text=storage.RISKS[risk]) if risk else None),
        "last-backup": text(_last_backup(state.backup)),
        "unsaved": {**shown(state.player.store.unsaved), **text(storage.UNSAVED)},
        "backup-buttons": shown(not task),
        "backup-task": {**shown(task), "revealed": caption},
        "backup-task-text": text(caption),
        "backup-task-progress": {
            **shown(isinstance(task, Restoring)),
            "value": task.done if isinstance(task, Restoring) else 0,
        },
        "backup-task-buttons": {"children": _buttons(task)},
        "settings-said": notice(state),
    }


def _fields(state: State) -> dict[str, object]:
    """An embed may have a look of its own, so there none shows as chosen until one is."""
    fields = {name: getattr(state.settings, name) for name in NAMES}
    unchosen = {"theme", "felt"} - set(state.settings.moments) if state.is_embed else set()
    return fields | dict.fromkeys(unchosen, "")


def _last_backup(backup: BackupState) -> Message:
    if not backup.made:
        return storage.NEVER_BACKED_UP
    day = date.fromtimestamp(backup.made / 1000)
    return storage.LAST_BACKUP(day=day, year=str(day.year))


def _caption(task: BackupTask) -> Message:
    match task:
        case Restoring(step):
            return step
        case Freeing(_, name):
            return storage.CHOOSE_WHAT_TO_REMOVE(name=name) if name else storage.BACK_UP_FIRST
        case Confirming(_, dropped):
            here = storage.WILL_DROP(count=dropped.here) if dropped.here else None
            left_out = (
                storage.WILL_LEAVE_OUT(count=dropped.in_backup) if dropped.in_backup else None
            )
            limits = storage.GAMES_KEPT(**KEPT)
            return SENTENCES.join([limits, here, left_out, storage.RESULTS_STAY])


def _buttons(task: BackupTask | None) -> list[Node]:
    cancel = node("button", buttons.CANCEL, data_do="cancel-backup-task")
    match task:
        case Confirming():
            return [cancel, node("button", storage.RESTORE_ANYWAY, data_do="restore-anyway")]
        case Freeing(_, ""):
            return [
                cancel,
                node("button", storage.BACK_UP_NOW, data_do="back-up", class_="primary"),
            ]
        case Freeing(groups):
            removals = [
                node(
                    "button",
                    storage.REMOVE[name](count=len(group)),
                    data_do="remove",
                    data_arg=name,
                )
                for name, group in groups.items()
            ]
            done = node("button", storage.DONE, data_do="cancel-backup-task", class_="primary")
            return [*removals, done]
    return []
