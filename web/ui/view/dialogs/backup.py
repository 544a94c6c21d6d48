"""The part of Statistics that backs up, restores and frees room."""

from functools import partial

from pyscript import document

from american_toad.controller import State, keeping
from american_toad.controller.chores import Chore, Confirming, Freeing, Restoring
from american_toad.wording import storage
from american_toad.wording.messages import SENTENCE

from ... import dom


def draw(state: State) -> None:
    chore, risk = state.keeping.chore, state.keeping.risk
    dom.show("storage-risk", risk)
    dom.set_text("storage-risk", SENTENCE(text=storage.RISKS[risk]) if risk else None)
    dom.set_text("last-backup", keeping.last_backup(state))
    dom.show("unsaved", state.player.store.unsaved)
    dom.set_text("unsaved", storage.UNSAVED)
    if isinstance(chore, Restoring):
        dom.by_id("chore-progress").value = chore.done
    if dom.changed("chore", chore.step if isinstance(chore, Restoring) else chore):
        _draw_chore(chore)


def _draw_chore(chore: Chore | None) -> None:
    panel, row = dom.by_id("chore"), dom.by_id("backup-buttons")
    had_focus = panel.contains(document.activeElement)
    panel.hidden, row.hidden = chore is None, chore is not None
    if chore is None:
        if had_focus:
            dom.focus(row.firstElementChild)
        return
    dom.set_text("chore-text", keeping.caption(chore))
    dom.by_id("chore-progress").hidden = not isinstance(chore, Restoring)
    dom.by_id("chore-buttons").replaceChildren(*_buttons(chore))
    dom.focus(panel)
    panel.parentNode.scrollTop = 10**5


def _buttons(chore: Chore) -> list[dom.Element]:
    button = partial(dom.make, "button")
    cancel = button(storage.CANCEL, data_do="leave-chore")
    match chore:
        case Restoring():
            return []
        case Confirming():
            return [cancel, button(storage.RESTORE_ANYWAY, data_do="restore-anyway")]
        case Freeing(_, backup) if not backup:
            return [cancel, button(storage.BACK_UP_NOW, data_do="back-up", class_="primary")]
    removals = (
        button(storage.REMOVE[name](count=len(heap)), data_do="remove", data_arg=name)
        for name, heap in chore.heaps.items()
    )
    return [*removals, button(storage.DONE, data_do="leave-chore", class_="primary")]
