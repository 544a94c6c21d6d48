"""The panels at the foot of the table. One shows at a time."""

from ..controller import State
from ..controller.guide import OFFER, Instruction
from ..controller.state import Advice, Demo, Thinking
from ..game import Status
from ..player.puzzle import Puzzle
from ..solver.reasons import reason
from ..wording import Message, advice, guide
from ..wording.messages import SENTENCE
from . import replay
from .view import Page, shown, text

_PANELS = ("busy", "replay", "demo", "advice", "lost", "slip", "finish", "stuck", "task", "guide")


def view(state: State) -> Page:
    if isinstance(state.question, Thinking) and not state.question.slow:
        return {}  # the last panel stays, with the focus, until the answer comes
    name, contents = _panel(state)
    is_goal = name == "guide" and state.guide and state.guide.title == guide.GOAL
    page = {panel: shown(panel == name) for panel in _PANELS}
    page["foundations"] = {"class": "goal" if is_goal else ""}
    page["page"] = {"data-replay": bool(state.replay)}
    for part, entries in contents.items():
        page[part] = page.get(part, {}) | entries
    return page


def _panel(state: State) -> tuple[str | None, Page]:
    """The first that has something to say."""
    question, analysis, puzzle = state.question, state.analysis, state.puzzle
    if isinstance(question, Thinking):
        return "busy", {"busy-text": text(question.text)}
    if state.replay:
        return "replay", replay.view(state.replay, is_puzzle=bool(puzzle))
    if isinstance(state.activity, Demo):
        return "demo", _demo(state.activity)
    if question:
        return "advice", _advice(question)
    if not analysis or state.status is Status.WON:
        return None, {}
    if state.status is Status.LOST and puzzle:
        return "slip", {"slip-text": text(analysis.ending), "slip-cause": text(analysis.remark)}
    if state.status is Status.LOST:
        return "lost", {"lost-text": text(analysis.ending)}
    if analysis.finishing:
        return "finish", {}
    if analysis.stuck:
        return "stuck", {"stuck-text": text(analysis.stuck)}
    if puzzle and (analysis.remark or puzzle.lesson or not state.can_undo):
        return "task", _task(puzzle, analysis.remark, offers_guide=state.guide == OFFER)
    if state.guide and not puzzle:
        return "guide", _guide(state.guide, leads_back=state.active.save.is_guide)
    return None, {}


def _demo(demo: Demo) -> Page:
    why = reason(demo.position, demo.moves[0], demo.moves)
    return {
        "demo-text": text(SENTENCE(text=why)),
        "demo-pause": text(advice.RESUME if demo.paused else advice.PAUSE),
    }


def _advice(given: Advice) -> Page:
    offers = ("play", "more", "show", "review")
    return {
        "advice-title": text(given.title),
        "advice-text": text(given.text),
        **{f"advice-{offer}": shown(offer == given.offer) for offer in offers},
    }


def _task(puzzle: Puzzle, praise: Message | None, *, offers_guide: bool) -> Page:
    return {
        "task": {"data-good": bool(praise)},
        "task-title": text(praise or puzzle.heading),
        "task-text": text(None if praise else puzzle.task),
        "task-guide": shown(offers_guide),
    }


def _guide(instruction: Instruction, *, leads_back: bool) -> Page:
    last_word = guide.BACK if leads_back else guide.PLAY_ON
    return {
        "guide": {"data-stage": instruction.stage},
        "guide-title": text(instruction.title),
        "guide-text": text(instruction.text),
        "guide-done": text(last_word if instruction.stage == "end" else guide.SKIP),
        "guide-start": shown(instruction.stage == "offer"),
        "guide-lessons": shown(instruction.stage == "end"),
    }
