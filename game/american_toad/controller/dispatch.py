"""What a command does during Show me and during a replay. Unless it is listed here, it runs."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Any

from ..wording import play
from .commands import dealing, demo, guide, hints, moving, page, puzzles, refuting, replays
from .context import Context
from .replaying import Replaying
from .state import Demo, Playing

Command = Callable[..., None]


class Action(Enum):
    RUN = auto()
    PAUSE = auto()  # pause Show me, then run
    LEAVE = auto()  # go back to playing, then run
    REFUSE = auto()  # it would act on the game that a replay hides
    IGNORE = auto()


RUN, PAUSE, LEAVE, REFUSE, IGNORE = Action

# An action, or another command to run in its place, while playing, in the demo and in a replay.
ACTIONS: dict[Command, tuple[Action, Action, Action | Command]] = {
    moving.tap: (RUN, PAUSE, REFUSE),
    moving.send: (RUN, PAUSE, REFUSE),
    moving.draw: (RUN, PAUSE, REFUSE),
    moving.send_up: (RUN, PAUSE, REFUSE),
    moving.collect: (RUN, PAUSE, REFUSE),
    moving.select: (RUN, PAUSE, REFUSE),
    moving.enter: (RUN, PAUSE, REFUSE),
    moving.drop: (RUN, PAUSE, REFUSE),
    moving.undo: (RUN, LEAVE, replays.step_back),
    moving.redo: (RUN, LEAVE, replays.step_on),
    moving.finish: (RUN, LEAVE, REFUSE),
    hints.hint: (RUN, LEAVE, REFUSE),
    hints.verdict: (RUN, LEAVE, REFUSE),
    hints.follow: (RUN, IGNORE, IGNORE),
    demo.show: (RUN, LEAVE, REFUSE),
    demo.pause: (IGNORE, RUN, IGNORE),
    demo.pause_or_go_on: (IGNORE, RUN, IGNORE),
    demo.step: (IGNORE, PAUSE, IGNORE),
    replays.review: (RUN, LEAVE, REFUSE),
    replays.seek: (IGNORE, IGNORE, RUN),
    replays.step: (IGNORE, IGNORE, RUN),
    replays.next_miss: (IGNORE, IGNORE, RUN),
    replays.to_turning_point: (IGNORE, IGNORE, RUN),
    replays.rewind: (RUN, LEAVE, RUN),
    dealing.new_game: (RUN, LEAVE, RUN),
    dealing.choose_game: (RUN, LEAVE, RUN),
    dealing.restart: (RUN, RUN, REFUSE),
    puzzles.from_loss: (IGNORE, IGNORE, RUN),
    puzzles.try_again: (RUN, LEAVE, LEAVE),
    refuting.show: (RUN, LEAVE, RUN),
    guide.start: (RUN, LEAVE, LEAVE),
}
ACTIVITIES = (Playing, Demo, Replaying)


def dispatch(context: Context, command: Command, *arguments: Any, **options: Any) -> None:
    column = ACTIVITIES.index(type(context.state.activity))
    action = ACTIONS[command][column] if command in ACTIONS else RUN
    replay = context.state.replay
    if action is REFUSE and replay and replay.refutation and not replay.refutation.review:
        # The player did not ask for this replay, so a button ends it, and a card skips to its end.
        action = refuting.skip if ACTIONS[command][1] is PAUSE else LEAVE
    if action is PAUSE:
        demo.pause(context)
    elif action is LEAVE:
        page.back_to_play(context)
    if action is REFUSE:
        context.refuse(play.CLOSE_THE_REPLAY)
    elif not isinstance(action, Action):
        action(context)
    elif action is not IGNORE:
        command(context, *arguments, **options)
