"""Commands that keep the player's records safe: backing up, restoring and freeing up storage."""

from collections.abc import Callable
from functools import partial

from ...game import Status
from ...player import backup, cleanup, restoring
from ...player.backup import Backup, BackupError, Progress
from ...player.records.device import Device
from ...player.records.save import Save
from ...player.restoring import Dropped, Restored
from ...tasks import T, Task
from ...wording import Message, storage
from ...wording.messages import SENTENCES
from ..backup_state import Confirming, Freeing, Restoring
from ..context import Context
from ..effects import Download
from . import dealing

_REDRAW = 0.1  # seconds between two looks at a restore's progress


def back_up(context: Context) -> None:
    state, player = context.state, context.player
    if isinstance(state.backup.task, Restoring):
        return
    context.save()
    name = f"american-toad-{context.clock.today()}.json"
    context.effects.append(Download(name, backup.write(player)))
    state.backup.made = context.clock.now()
    player.store.merge(Device(backed_up=state.backup.made))
    if isinstance(state.backup.task, Freeing):
        state.backup.task = Freeing(cleanup.removable(player), backup=name)
    else:
        state.notice = storage.DOWNLOADED(name=name)


def restore(context: Context, file: bytes) -> None:
    if not isinstance(context.state.backup.task, Restoring):
        _work(context, storage.CHECKING, partial(backup.read, file), partial(_restore, context))


def refuse_file(context: Context, cause: Message) -> None:
    _tell(context, storage.NOT_RESTORED(cause=cause))


def confirm(context: Context) -> None:
    if isinstance(task := context.state.backup.task, Confirming):
        _restore(context, task.backup, agreed=task.dropped)


def cancel(context: Context) -> None:
    """A restore that is under way goes on to its end."""
    state = context.state
    if not isinstance(state.backup.task, Restoring):
        state.notice = storage.CANCELLED if isinstance(state.backup.task, Confirming) else None
        state.backup.task = None


def free_storage(context: Context) -> None:
    state = context.state
    if isinstance(state.backup.task, Restoring):
        return
    if groups := cleanup.removable(context.player):
        state.backup.task, state.notice = Freeing(groups), None
    else:
        state.backup.task, state.notice = None, storage.NOTHING_TO_REMOVE


def remove(context: Context, group: str) -> None:
    state = context.state
    if not (
        isinstance(task := state.backup.task, Freeing) and task.backup and group in task.groups
    ):
        return
    rest = dict(task.groups)
    state.revision += 1
    state.notice = storage.REMOVED[group](
        count=context.player.store.remove_exported(rest.pop(group))
    )
    state.backup.task = task._replace(groups=rest) if rest else None
    if not context.player.store.unsaved:
        state.alerts.pop(storage.NOT_SAVING.kind.text, None)


def _restore(context: Context, contents: Backup, agreed: Dropped | None = None) -> None:
    """More may have been played while the question was open, and then it is put again."""
    context.save()
    dropped = restoring.dropped(context.player, contents)
    if any(dropped) and dropped != agreed:
        context.state.backup.task, context.state.dialog = Confirming(contents, dropped), "settings"
        return
    task = partial(restoring.restore, context.player, contents)
    _work(
        context,
        storage.RESTORING,
        task,
        partial(_restored, context, contents, _stored_game(context)),
    )


def _restored(context: Context, contents: Backup, before: Save | None, new: Restored) -> None:
    context.state.revision += 1
    save, ours = _stored_game(context), context.state.active.save
    if before and save and before.same_play(ours) and not save.same_play(ours):
        dealing.resume(context, save)  # the backup has the game on the table at a later move
    elif (new.games or new.puzzles) and not ours.begun:
        _lay_out(context, contents.table)
    counts = storage.RESTORED_WITH_SETTINGS if new.settings else storage.RESTORED
    results, games = storage.RESULTS(count=new.results), storage.GAMES(count=new.games)
    said = [
        counts(results=results, games=games) if new.results or new.games or new.settings else None,
        _if_any(storage.RESTORED_PUZZLES, new.puzzles),
        _if_any(storage.RESTORED_DAYS, new.days),
        _if_any(storage.QUARANTINED, new.quarantined),
    ]
    nothing = storage.NOTHING_ELSE_NEW if new.left_out else storage.NOTHING_NEW
    left_out = _if_any(storage.LEFT_OUT, new.left_out)
    _tell(context, SENTENCES.join([*said, left_out] if any(said) else [left_out, nothing]))


def _lay_out(context: Context, table: list[Save]) -> None:
    """What was being played at the backup goes on the table, and so does not count as given up."""
    for was in table:
        copies = context.player.saved_games.copies_of(was)
        save = next((save for save in copies if save.play == was.play and save.covers(was)), None)
        if save and save.status != Status.WON:
            dealing.resume(context, save)


def _stored_game(context: Context) -> Save | None:
    return context.player.store.find(Save, id=context.state.active.save.id)


def _work(
    context: Context, text: Message, begin: Callable[[Progress], Task[T]], then: Callable[[T], None]
) -> None:
    state = context.state
    state.backup.task = task = Restoring(text)
    state.notice = None

    def attempt() -> Task[Callable[[], None]]:
        try:
            return partial(then, (yield from begin(partial(setattr, task, "done"))))
        except BackupError as error:
            return partial(refuse_file, context, error.message)

    def redraw() -> None:
        context.later("progress", _REDRAW, redraw)

    def end(go_on: Callable[[], None]) -> None:
        context.stop("progress")
        state.backup.task = None
        go_on()

    redraw()
    context.work("restore", attempt(), end)


def _tell(context: Context, text: Message) -> None:
    """The dialog may have been closed meanwhile."""
    if context.state.dialog == "settings":
        context.state.notice = text
    else:
        context.toast(text)


def _if_any(text: Message, count: int) -> Message | None:
    return text(count=count) if count else None
