"""The panels at the foot of the table."""

from american_toad import Status
from american_toad.controller import State
from american_toad.controller.replaying import Replaying
from american_toad.controller.state import Advice, Analysis, Demo, Thinking
from american_toad.solver.reasons import reason
from american_toad.wording import advice
from american_toad.wording.messages import SENTENCE

from .. import dom
from . import facts, replay


def draw(state: State) -> None:
    question, activity = state.question, state.activity
    dom.show("busy", isinstance(question, Thinking) and question.slow)
    if not isinstance(question, Thinking) or question.slow:  # else the last stays, with the focus
        dom.show("advice", isinstance(question, Advice))
    dom.show("demo", isinstance(activity, Demo))
    dom.show("replay", state.replay)
    if dom.changed("is replay", bool(state.replay)):
        dom.root.toggleAttribute("data-replay", bool(state.replay))
    if isinstance(question, Thinking):
        dom.set_text("busy-text", question.text)
    elif question:
        _draw_advice(question)
    if isinstance(activity, Demo):
        why = reason(activity.position, activity.moves[0], activity.moves)
        dom.set_text("demo-text", SENTENCE(text=why))
        dom.set_text("demo-pause", advice.RESUME if activity.paused else advice.PAUSE)
    elif state.replay:
        replay.draw(state, state.replay)
    if dom.changed("activity", type(activity)) and isinstance(activity, Demo | Replaying):
        dom.focus(dom.by_id("strip" if state.replay else "demo-pause"))
    _draw_ending(state, None if state.replay else state.analysis)
    _draw_puzzle(state)
    _draw_guide(state)


def _draw_advice(given: Advice) -> None:
    dom.set_text("advice-title", given.title)
    dom.set_text("advice-text", given.text)
    for button in ("play", "more", "show", "review"):
        dom.show(f"advice-{button}", button == given.offer)


def _draw_ending(state: State, analysis: Analysis | None) -> None:
    is_lost = analysis and state.status is Status.LOST
    for name, is_its in (("lost", not state.puzzle), ("slip", state.puzzle)):
        dom.show(name, is_lost and is_its)
        dom.set_text(f"{name}-text", analysis.ending if analysis and is_lost else None)
    dom.show("finish", analysis and analysis.finishing)
    dom.show("stuck", analysis and analysis.stuck)
    dom.set_text("stuck-text", analysis.stuck if analysis else None)


def _draw_puzzle(state: State) -> None:
    puzzle, remark = state.puzzle, state.analysis.remark if state.analysis else None
    is_open = puzzle and state.status is Status.PLAYING
    dom.show("task", puzzle and is_open and (remark or puzzle.lesson or not state.can_undo))
    dom.set_attribute("task", "data-good", "yes" if remark else "")
    dom.set_text("task-title", remark or (puzzle.heading if puzzle else None))
    dom.set_text("task-text", puzzle.task if puzzle and not remark else None)
    dom.set_text("slip-cause", remark)


def _draw_guide(state: State) -> None:
    step = state.guide
    is_wanted = not (state.puzzle and state.can_undo)  # a puzzle answers each move in its place
    dom.show("guide", step and is_wanted and state.status is Status.PLAYING)
    dom.set_attribute("foundations", "class", facts.goal_class(step if is_wanted else None))
    if step:
        for name, text in facts.of_guide(step, is_borrowed=state.active.save.is_guide).items():
            dom.set_text(name, text)
        dom.set_attribute("guide", "data-stage", step.stage)
