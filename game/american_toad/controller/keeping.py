"""Commands that keep the player's records safe: backing up, restoring and freeing room."""

from collections.abc import Callable
from datetime import date
from functools import partial

from ..player import backup, restoring, room
from ..player.backup import Backup, BackupError, Progress
from ..player.device import Device
from ..player.restoring import Dropped, Restored
from ..player.saves import Save
from ..player.shelf import KEPT
from ..tasks import T, Task
from ..wording import Message, storage
from ..wording.messages import SENTENCES
from . import dealing
from .chores import Chore, Confirming, Freeing, Restoring
from .flow import Flow
from .news import Download, KeepStorage
from .state import State

_DOUBLE_TAP = 0.5  # seconds
_REDRAW = 0.1  # seconds between two looks at a restore's progress


def back_up(flow: Flow) -> None:
    state, player = flow.state, flow.player
    if isinstance(state.keeping.chore, Restoring):
        return
    flow.save()
    name = f"american-toad-{flow.clock.today()}.json"
    flow.news.append(Download(name, backup.write(player)))
    player.store.enter(Device(backed_up=flow.clock.now()))
    if isinstance(state.keeping.chore, Freeing):
        state.keeping.chore = Freeing(room.clutter(player), backup=name)
    else:
        state.notice = storage.DOWNLOADED(name=name)


def restore(flow: Flow, file: bytes) -> None:
    if not isinstance(flow.state.keeping.chore, Restoring):
        _work(flow, storage.CHECKING, partial(backup.read, file), partial(_restore, flow))


def refuse_file(flow: Flow, cause: Message) -> None:
    _tell(flow, storage.NOT_RESTORED(cause=cause))


def confirm(flow: Flow) -> None:
    if isinstance(chore := flow.state.keeping.chore, Confirming):
        _restore(flow, chore.backup, agreed=chore.dropped)


def cancel(flow: Flow) -> None:
    """A restore that is under way goes on to its end."""
    state = flow.state
    if not isinstance(state.keeping.chore, Restoring):
        state.notice = storage.CANCELLED if isinstance(state.keeping.chore, Confirming) else None
        state.keeping.chore = None


def free_room(flow: Flow) -> None:
    state = flow.state
    if isinstance(state.keeping.chore, Restoring):
        return
    if heaps := room.clutter(flow.player):
        state.keeping.chore, state.notice = Freeing(heaps), None
    else:
        state.keeping.chore, state.notice = None, storage.NO_CLUTTER


def remove(flow: Flow, heap: str) -> None:
    state = flow.state
    if not (
        isinstance(chore := state.keeping.chore, Freeing) and chore.backup and heap in chore.heaps
    ):
        return
    if flow.is_running("removed"):  # the next button may have moved under a double tap
        return
    flow.later("removed", _DOUBLE_TAP, lambda: None)
    rest = dict(chore.heaps)
    state.notice = storage.REMOVED[heap](count=room.clear(flow.player, rest.pop(heap)))
    state.keeping.chore = chore._replace(heaps=rest) if rest else None
    if not flow.player.store.unsaved:
        state.alerts.pop(storage.NOT_SAVING.kind.text, None)


def safeguard(flow: Flow) -> None:
    """Once there is a result to lose, ask the browser to keep it, and warn if it will not."""
    state, keeping, store = flow.state, flow.state.keeping, flow.player.store
    if store.unsaved:
        return
    if state.sitting.touched:
        if not keeping.asked_to_keep:
            flow.news.append(KeepStorage())
        keeping.asked_to_keep = True
    # As the next game is dealt, so as to interrupt neither play nor a win.
    elif keeping.risk and keeping.asked_to_keep and store.enter(Device(warned=True)):
        state.alerts["risk"] = storage.RISKS[keeping.risk]


def last_backup(state: State) -> Message:
    device = state.player.store.find(Device)
    if not (device and device.backed_up):
        return storage.NEVER_BACKED_UP
    day = date.fromtimestamp(device.backed_up / 1000)
    return storage.LAST_BACKUP(day=day, year=str(day.year))


def caption(chore: Chore) -> Message:
    match chore:
        case Restoring(step):
            return step
        case Freeing(_, name):
            return storage.CHOOSE_CLUTTER(name=name) if name else storage.BACK_UP_FIRST
        case Confirming(_, dropped):
            here = _if_any(storage.WILL_DROP, dropped.here)
            in_backup = _if_any(storage.WILL_LEAVE_OUT, dropped.in_backup)
            limits = storage.SHELF_HOLDS(**KEPT)
            return SENTENCES.join([limits, here, in_backup, storage.RESULTS_STAY])


def _restore(flow: Flow, contents: Backup, agreed: Dropped | None = None) -> None:
    """More may have been played while the question was open, and then it is put again."""
    flow.save()
    dropped = restoring.dropped(flow.player, contents)
    if any(dropped) and dropped != agreed:
        flow.state.keeping.chore, flow.state.dialog = Confirming(contents, dropped), "stats"
        return
    task = partial(restoring.restore, flow.player, contents)
    _work(flow, storage.RESTORING, task, partial(_restored, flow, _stored_game(flow)))


def _restored(flow: Flow, before: Save | None, new: Restored) -> None:
    save, ours = _stored_game(flow), flow.state.sitting.save
    if before and save and before.same_play(ours) and not save.same_play(ours):
        dealing.resume(flow, save)  # the backup has the game on the table at a later move
    counts = storage.RESTORED_WITH_SETTINGS if new.settings else storage.RESTORED
    results, games = storage.RESULTS(count=new.results), storage.GAMES(count=new.games)
    said = [
        counts(results=results, games=games) if new.results or new.games or new.settings else None,
        _if_any(storage.RESTORED_OTHERS, new.others),
        _if_any(storage.KEPT_ASIDE, new.aside),
    ]
    nothing = storage.NOTHING_ELSE_NEW if new.left_out else storage.NOTHING_NEW
    left_out = _if_any(storage.LEFT_OUT, new.left_out)
    _tell(flow, SENTENCES.join([*said, left_out] if any(said) else [left_out, nothing]))


def _stored_game(flow: Flow) -> Save | None:
    return flow.player.store.find(Save, id=flow.state.sitting.save.id)


def _work(
    flow: Flow, text: Message, begin: Callable[[Progress], Task[T]], then: Callable[[T], None]
) -> None:
    state = flow.state
    state.keeping.chore = chore = Restoring(text)
    state.notice = None

    def attempt() -> Task[Callable[[], None]]:
        try:
            return partial(then, (yield from begin(partial(setattr, chore, "done"))))
        except BackupError as error:
            return partial(refuse_file, flow, error.message)

    def redraw() -> None:
        flow.later("progress", _REDRAW, redraw)

    def end(go_on: Callable[[], None]) -> None:
        flow.stop("progress")
        state.keeping.chore = None
        go_on()

    redraw()
    flow.work("restore", attempt(), end)


def _tell(flow: Flow, text: Message) -> None:
    """The dialog may have been closed meanwhile."""
    if flow.state.dialog == "stats":
        flow.state.notice = text
    else:
        flow.toast(text)


def _if_any(text: Message, count: int) -> Message | None:
    return text(count=count) if count else None
