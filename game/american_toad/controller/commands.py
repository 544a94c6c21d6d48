"""What each command does in each activity. This table alone decides."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Any

from ..wording import play
from . import advising, dealing, keeping, moving, page, puzzling, replaying, showing, tallying, tips
from .flow import Flow
from .state import Playing, Replaying, Showing

Command = Callable[..., None]


class Way(Enum):
    RUN = auto()
    PAUSE = auto()  # pause Show me, then run
    LEAVE = auto()  # go back to playing, then run
    REFUSE = auto()  # it would act on the game that a replay hides
    IGNORE = auto()


RUN, PAUSE, LEAVE, REFUSE, IGNORE = Way
ACTIVITIES = (Playing, Showing, Replaying)

# A way, or another command to run in its place, while playing, showing and replaying.
WAYS: dict[Command, tuple[Way | Command, Way | Command, Way | Command]] = {
    moving.tap: (RUN, PAUSE, REFUSE),
    moving.send: (RUN, PAUSE, REFUSE),
    moving.send_home: (RUN, PAUSE, REFUSE),
    moving.select: (RUN, PAUSE, REFUSE),
    moving.enter: (RUN, PAUSE, REFUSE),
    moving.lift: (RUN, PAUSE, IGNORE),
    moving.drop: (RUN, PAUSE, IGNORE),
    moving.release: (RUN, RUN, RUN),
    moving.undo: (RUN, LEAVE, replaying.step_back),
    moving.redo: (RUN, LEAVE, replaying.step_on),
    moving.finish: (RUN, LEAVE, REFUSE),
    advising.hint: (RUN, LEAVE, REFUSE),
    advising.verdict: (RUN, LEAVE, REFUSE),
    advising.follow: (RUN, IGNORE, IGNORE),
    advising.cancel: (RUN, RUN, RUN),
    showing.show: (RUN, LEAVE, REFUSE),
    showing.pause: (IGNORE, RUN, IGNORE),
    showing.pause_or_go_on: (IGNORE, RUN, IGNORE),
    showing.step: (IGNORE, PAUSE, IGNORE),
    replaying.watch: (RUN, RUN, RUN),
    replaying.review: (RUN, LEAVE, REFUSE),
    replaying.seek: (IGNORE, IGNORE, RUN),
    replaying.step: (IGNORE, IGNORE, RUN),
    replaying.rewind: (IGNORE, IGNORE, RUN),
    dealing.follow_link: (RUN, RUN, RUN),
    dealing.new_game: (RUN, LEAVE, RUN),
    dealing.choose_game: (RUN, LEAVE, RUN),
    dealing.daily: (RUN, RUN, RUN),
    dealing.restart: (RUN, RUN, REFUSE),
    dealing.resume: (RUN, RUN, RUN),
    dealing.play_again: (RUN, RUN, RUN),
    dealing.go_back: (RUN, RUN, RUN),
    puzzling.choose: (RUN, RUN, RUN),
    puzzling.todays: (RUN, RUN, RUN),
    puzzling.next_puzzle: (RUN, RUN, RUN),
    puzzling.from_loss: (RUN, LEAVE, RUN),
    puzzling.try_again: (RUN, LEAVE, REFUSE),
    puzzling.leave: (RUN, RUN, RUN),
    tips.start: (RUN, LEAVE, LEAVE),
    tips.next_tip: (RUN, RUN, RUN),
    tips.end: (RUN, RUN, RUN),
    keeping.back_up: (RUN, RUN, RUN),
    keeping.restore: (RUN, RUN, RUN),
    keeping.refuse_file: (RUN, RUN, RUN),
    keeping.confirm: (RUN, RUN, RUN),
    keeping.cancel: (RUN, RUN, RUN),
    keeping.free_room: (RUN, RUN, RUN),
    keeping.remove: (RUN, RUN, RUN),
    tallying.list_rules: (RUN, RUN, RUN),
    page.back_to_play: (RUN, RUN, RUN),
    page.peek: (RUN, RUN, RUN),
    page.escape: (RUN, RUN, RUN),
    page.open_dialog: (RUN, RUN, RUN),
    page.close_dialog: (RUN, RUN, RUN),
    page.notify: (RUN, RUN, RUN),
    page.choose_setting: (RUN, RUN, RUN),
    page.choose_language: (RUN, RUN, RUN),
    page.redraw: (RUN, RUN, RUN),
    page.dismiss: (RUN, RUN, RUN),
    page.set_hidden: (RUN, RUN, RUN),
    page.tell_offline: (RUN, RUN, RUN),
    page.read_base: (RUN, RUN, RUN),
    page.read_moves: (RUN, RUN, RUN),
    page.read_table: (RUN, RUN, RUN),
}


def dispatch(flow: Flow, command: Command, *arguments: Any, **options: Any) -> None:
    way = WAYS[command][ACTIVITIES.index(type(flow.state.activity))]
    if way is PAUSE:
        showing.pause(flow)
    elif way is LEAVE:
        page.back_to_play(flow)
    if way is REFUSE:
        flow.refuse(play.CLOSE_THE_REPLAY)
    elif not isinstance(way, Way):
        way(flow)
    elif way is not IGNORE:
        command(flow, *arguments, **options)
