"""The one place for messages, beside the toad. It shows one at a time."""

from typing import NamedTuple

from ..controller import State, review_text
from ..controller.guide import OFFER, Instruction
from ..controller.replaying import Replaying
from ..controller.state import Advice, Analysis, Demo, Thinking
from ..game import Status
from ..moves import REDEAL
from ..piles import FOUNDATIONS
from ..solver.reasons import reason
from ..wording import Message, buttons, guide, play
from ..wording.messages import SENTENCE
from .view import Node, Page, node, shown, text

_OFFERS = {
    "play": ("follow", buttons.PLAY_IT),
    "more": ("hint", buttons.MORE_HELP),
    "show": ("show", buttons.SHOW_ME),
    "review": ("review", buttons.REVIEW),
}


class Shown(NamedTuple):
    kind: str
    title: Message | None = None
    text: Message | None = None
    buttons: tuple[Node, ...] = ()
    mood: str = "waiting"  # the toad's


def view(state: State) -> Page:
    if isinstance(state.question, Thinking) and not state.question.slow:
        return {}  # the last message stays, with the focus, until the answer comes
    message = _first(state)
    if state.toast:  # it passes, so the buttons stay where they are
        message = Shown("toast", None, state.toast, message.buttons, message.mood)
    is_goal = message.kind == "guide" and message.title == guide.GOAL
    return {
        "dock": {"data-kind": message.kind},
        "toad": {"data-mood": message.mood},
        "message": {
            **shown(message.title or message.text),
            "data-buttons": len(message.buttons),
            "role": "alert" if message.kind == "alert" else None,
        },
        "message-title": text(message.title),
        "message-text": text(message.text),
        "message-buttons": {"children": list(message.buttons)},
        "foundations": {"data-goal": is_goal},
    }


def _first(state: State) -> Shown:
    """What the player has asked for comes before what the game has to tell."""
    question, analysis = state.question, state.analysis
    if isinstance(question, Thinking):
        return Shown("busy", None, question.text, (_button("cancel", buttons.CANCEL),))
    if question and not state.replay:
        return _advice(question)
    if state.alerts:
        topic, alert = list(state.alerts.items())[-1]
        dismiss = node("button", buttons.OK, data_do="dismiss", data_arg=topic)
        return Shown("alert", None, SENTENCE(text=alert), (dismiss,), "worried")
    if state.replay and state.replay.refutation:
        return _refutation(state.replay, state.analysis)
    if state.replay:
        return _replay(state.replay, offers_puzzle=not (state.puzzle or state.is_embed))
    if isinstance(state.activity, Demo):
        return _demo(state.activity)
    if state.status is Status.WON:
        return Shown("won", mood="triumphant")
    if state.peeking and not state.has_rows:
        return Shown("underneath")
    return (analysis and _ending(state, analysis)) or _in_play(state)


def _ending(state: State, analysis: Analysis) -> Shown | None:
    if state.status is Status.LOST and state.puzzle:
        again = _main("try-again", buttons.TRY_AGAIN), _button("refute", buttons.SHOW_WHY)
        return Shown("slip", analysis.ending, None, again, "worried")
    restart = _button("restart", buttons.RESTART)
    new_game = (_button("new", buttons.NEW_GAME),) if state.offers_new_game else ()
    if state.status is Status.LOST:
        ways = _main("rewind", buttons.REWIND), _button("review", buttons.REVIEW), *new_game
        return Shown("lost", play.LOST, analysis.ending, ways, "worried")
    if analysis.finishing:
        return Shown(
            "finish", play.REST_IS_EASY, None, (_main("finish", buttons.FINISH),), "pleased"
        )
    if analysis.stuck:
        return Shown("stuck", play.STUCK, analysis.stuck, (restart, *new_game), "worried")
    return None


def _in_play(state: State) -> Shown:
    puzzle, game = state.puzzle, state.game
    if state.analysis and state.analysis.is_key_move:
        words = puzzle.task if puzzle and puzzle.lesson else play.STILL_WINNABLE
        return Shown("praise", play.KEY_MOVE, words, mood="pleased")
    if state.is_time_to_think and game.line[-1] == str(REDEAL):
        return Shown("think", play.TIME_TO_THINK, play.LOOK_AHEAD)
    if puzzle and (puzzle.lesson or not state.can_undo):
        offers = (_button("guide", buttons.TEACH_ME),) if state.guide == OFFER else ()
        return Shown("task", puzzle.heading, puzzle.task, offers)
    if state.previous_game:
        go_back = _button("go-back", buttons.GO_BACK)
        return Shown("go-back", None, SENTENCE(text=play.LAST_GAME_SAVED), (go_back,))
    if state.guide and not puzzle:
        return _guide(state.guide, leads_back=state.active.save.is_guide, is_embed=state.is_embed)
    has_played_up = state.can_undo and game.line[-1][-2:] in FOUNDATIONS
    return Shown("idle", mood="pleased" if has_played_up else "waiting")


def _advice(given: Advice) -> Shown:
    action, label = _OFFERS[given.offer]
    close = node("button", "\u00d7", data_do="cancel", aria_label=buttons.DISMISS, class_="icon")
    return Shown("advice", given.title, given.text, (_main(action, label), close))


def _demo(demo: Demo) -> Shown:
    why = reason(demo.position, demo.moves[0], demo.moves)
    controls = (
        _button("demo-pause", buttons.RESUME if demo.paused else buttons.PAUSE),
        node("button", buttons.STEP, data_do="demo-step", data_repeat=True),
        _main("demo-stop", buttons.TAKE_OVER),
    )
    return Shown("demo", None, SENTENCE(text=why), controls)


def _replay(replay: Replaying, *, offers_puzzle: bool) -> Shown:
    misses, here = list(replay.misses or ()), replay.game.move_count
    ways = []
    if replay.losing_move:
        ways.append(_main("refute", buttons.SHOW_WHY))
    if replay.is_at_turning_point:
        ways.append((_button if ways else _main)("rewind", buttons.TRY_AGAIN))
        ways += [_button("as-puzzle", buttons.AS_PUZZLE)] if offers_puzzle else []
    elif replay.turning_point is not None:
        ways.append(_main("turning-point", buttons.TURNING_POINT))
    if any(miss != here for miss in misses) and len(ways) < 2:
        label = buttons.NEXT_MISS if max(misses) > here else buttons.FIRST_MISS
        ways.append(_button("next-miss", label))
    return Shown("replay", review_text.headline(replay), review_text.caption(replay), tuple(ways))


def _refutation(replay: Replaying, analysis: Analysis | None) -> Shown:
    title = review_text.headline(replay)
    if replay.refutation and replay.refutation.review:
        ways = [_main("replay-close", buttons.BACK_TO_REVIEW)]
    else:
        title = analysis.ending if analysis else None
        ways = [_main("try-again", buttons.TRY_AGAIN)]
    if replay.next_move:
        ways.append(_button("skip-refutation", buttons.SKIP))
    return Shown("refutation", title, review_text.caption(replay), tuple(ways), "worried")


def _guide(instruction: Instruction, *, leads_back: bool, is_embed: bool) -> Shown:
    ways = [_button("guide-done", buttons.SKIP)]
    if instruction.stage == "offer":
        ways.insert(0, _main("guide", buttons.TEACH_ME))
    elif instruction.stage == "end":
        last_word = buttons.BACK_TO_MY_GAME if leads_back else buttons.PLAY_ON
        ways = [_main("guide-done", last_word)]
        ways += [] if is_embed else [_button("lessons", buttons.LESSONS)]
    mood = "pleased" if instruction.stage == "end" else "waiting"
    return Shown("guide", instruction.title, instruction.text, tuple(ways), mood)


def _button(action: str, label: Message) -> Node:
    return node("button", label, data_do=action)


def _main(action: str, label: Message) -> Node:
    return node("button", label, data_do=action, class_="primary")
