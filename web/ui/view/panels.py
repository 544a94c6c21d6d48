"""The panels at the foot of the table, and the card that announces a win."""

import itertools

from american_toad import Status
from american_toad.controller import State
from american_toad.controller.commands import replays, tips
from american_toad.controller.effects import Stagger
from american_toad.controller.state import Advice, Analysis, Demo, Replaying, Thinking
from american_toad.solver import Verdict
from american_toad.solver.reasons import reason
from american_toad.wording import advice, play, puzzles
from american_toad.wording.messages import SENTENCE

from .. import dom

_BANDS = {Verdict.WINNABLE: "--good", Verdict.UNKNOWN: "--unsure", Verdict.LOST: "--bad"}
_RING = 2  # seconds in which the cards of a win form their ring, before the win card comes


def draw(state: State, stagger: Stagger) -> None:
    question, activity = state.question, state.activity
    dom.show("busy", isinstance(question, Thinking) and question.slow)
    if not isinstance(question, Thinking) or question.slow:  # else the last stays, with the focus
        dom.show("advice", isinstance(question, Advice))
    dom.show("demo", isinstance(activity, Demo))
    dom.show("replay", state.replay)
    if isinstance(question, Thinking):
        dom.set_text("busy-text", question.text)
    elif question:
        _draw_advice(question)
    if isinstance(activity, Demo):
        dom.set_text("demo-text", SENTENCE(text=reason(activity.position, activity.moves[0])))
        dom.set_text("demo-pause", advice.RESUME if activity.paused else advice.PAUSE)
    elif state.replay:
        _draw_replay(state, state.replay)
    if dom.changed("activity", type(activity)) and isinstance(activity, Demo | Replaying):
        dom.focus(dom.by_id("strip" if state.replay else "demo-pause"))
    _draw_ending(state, None if state.replay else state.analysis, stagger)
    _draw_puzzle(state)
    _draw_tip(state)


def _draw_advice(given: Advice) -> None:
    dom.set_text("advice-title", given.title)
    dom.set_text("advice-text", given.text)
    for button in ("play", "more", "show", "review"):
        dom.show(f"advice-{button}", button == given.offer)


def _draw_replay(state: State, replay: Replaying) -> None:
    review, caption, strip = replay.review, replays.caption(state), dom.by_id("strip")
    dom.set_text("replay-text", replay.summary)
    dom.set_text("replay-step", caption)
    dom.set_attribute("strip", "aria-valuetext", caption)
    dom.show("strip-key", review)
    dom.show("replay-text", replay.is_at_summary)
    dom.show("ways-on", review and review.instead)
    dom.show("as-puzzle", not state.puzzle)
    if dom.changed("strip", replay):
        floor = replay.game.floor
        strip.min, strip.max = floor, replay.length
        strip.style.cssText = f"--bands:{_bands(review.verdicts[floor:])}" if review else ""
    strip.value = replay.game.move_count


def _draw_ending(state: State, analysis: Analysis | None, stagger: Stagger) -> None:
    status = analysis and state.status
    if dom.changed("celebration", status is Status.WON):
        after = stagger.seconds + _RING * state.duration_scale
        for name in ("won", "skip"):
            dom.by_id(name).style.setProperty("--after", f"{after}s")
    dom.show("skip", status is Status.WON)
    shown = "slip" if state.puzzle and status is Status.LOST else status
    for ending in ("won", "lost", "slip"):
        dom.show(ending, ending == shown)
        dom.set_text(f"{ending}-text", analysis.ending if analysis and ending == shown else None)
    if dom.changed("focus", status is Status.WON) and status is Status.WON:
        dom.pass_focus(dom.by_id("piles"), dom.by_id("won"))  # the piles are about to fade
    win = analysis.win if analysis else None
    dom.set_text("achievements", win and win.achievements)
    dom.show("finish", analysis and analysis.finishing)
    dom.show("stuck", analysis and analysis.stuck)
    dom.set_text("stuck-text", analysis.stuck if analysis else None)


def _draw_puzzle(state: State) -> None:
    puzzle = state.puzzle
    dom.show("task", puzzle and not state.can_undo)
    dom.set_text("task-text", puzzle.task if puzzle else None)
    dom.set_text("won-title", puzzles.SOLVED if puzzle else puzzles.YOU_WON)
    dom.show("won-stats", not puzzle)
    dom.show("won-leave", puzzle or state.previous_game)
    dom.set_attribute("won-leave", "data-do", "leave-puzzle" if puzzle else "go-back")
    dom.show("won-new", not puzzle)
    dom.show("won-next", puzzle)


def _draw_tip(state: State) -> None:
    dom.show("tip", state.tip and not state.puzzle and state.status is not Status.WON)
    if state.tip:
        lesson, *rest = tips.texts(state.game.position)[state.tip.number :]
        dom.set_text("tip-title", lesson.title)
        dom.set_text("tip-text", lesson.text)
        dom.set_text("tip-next", play.TIP_NEXT if rest else play.TIP_LAST)
        dom.show("tip-skip", rest)


def _bands(verdicts: list[Verdict]) -> str:
    """A gradient with a hard edge wherever the verdict changes."""
    stops, done = [], 0
    for verdict, run in itertools.groupby(verdicts):
        done += len(list(run))
        stops.append(f"var({_BANDS[verdict]}) 0 {100 * done / len(verdicts):.2f}%")
    return f"linear-gradient(90deg,{','.join(stops)})"
