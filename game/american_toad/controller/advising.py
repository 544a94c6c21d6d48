"""Questions to the solver: Hint, Can I still win?, and the live verdict."""

from collections.abc import Callable

from ..game import Status
from ..moves import DRAW, Move
from ..player import narration
from ..player.attempts import Help
from ..solver import Verdict
from ..solver.reasons import reason
from ..wording import Message, advice, puzzles, refusals
from ..wording.messages import SENTENCE, SENTENCES
from . import jobs, moving
from .flow import Flow
from .jobs import Answer, Job
from .state import Advice, Outlook, State, Thinking

_SLOW = 0.15  # seconds. A quicker answer comes with no flash of "Thinking"


def hint(flow: Flow) -> None:
    """In a puzzle it comes in steps: the idea, the card, and then the move."""
    step = _next_step(flow.state)

    def answered(answer: Answer) -> None:
        if not answer:
            _advise(flow, advice.NO_HINT, advice.NOTHING_WORTH_IT, "review")
            return
        position, move = flow.state.game.position, Move.parse(answer["move"])
        guess = advice.GUESSES.get(answer["verdict"])
        if step is Help.MOVE:
            flow.say(advice.HINT(move=narration.to_play(position, move)))
            _advise(flow, guess, SENTENCE(text=reason(position, move)), "play", move, step)
        elif move == position.stock_move:
            _advise(flow, guess, puzzles.LOOK_AT_STOCK, "more", DRAW, step)
        else:
            card = position.pile(move.source)[-move.count]
            _advise(flow, guess, puzzles.LOOK_AT_CARD(card=card.noun), "more", move, step)

    if step is Help.IDEA and (puzzle := flow.state.puzzle):
        cancel(flow)
        puzzle.take_help(step)
        _advise(flow, None, puzzle.idea or puzzles.NO_IDEA, "more", None, step)
    else:
        ask_about_game(flow, "hint", answered, step)


def verdict(flow: Flow) -> None:
    ask_about_game(flow, "judge", lambda answer: give_verdict(flow, answer), Help.NONE)


def follow(flow: Flow) -> None:
    """Play the move that was hinted."""
    question = flow.state.question
    if isinstance(question, Advice) and (move := flow.state.pointed):
        moving.attempt(flow, lambda _: move)


def cancel(flow: Flow) -> None:
    flow.stop("question", "slow")
    flow.state.question = None


def ask(flow: Flow, waiting: Message, job: Job, then: Callable[[Answer], object]) -> None:
    """One question is open at a time. A new one, a move or Cancel drops it."""
    state = flow.state
    thinking = state.question = Thinking(state.game.position, waiting)

    def admit_it_is_slow() -> None:
        state.question = thinking._replace(slow=True)
        flow.say(waiting)

    def answered(answer: Answer) -> None:
        cancel(flow)
        then(answer)

    flow.later("slow", _SLOW, admit_it_is_slow)
    flow.ask("question", job, answered)


def ask_about_game(flow: Flow, job: str, then: Callable[[Answer], object], worth: Help) -> None:
    """Hearing the answer is an aid. A puzzle records how much it is `worth`."""

    def answered(answer: Answer) -> None:
        _count_aid(flow, worth)
        then(answer)

    if flow.state.game.position.won and job != "review":
        flow.toast(refusals.ALREADY_WON)
    else:
        waiting = advice.REVIEWING if job == "review" else advice.THINKING
        ask(flow, waiting, jobs.about(job, flow.state.game), answered)


def give_verdict(flow: Flow, answer: Answer) -> None:
    title, text = advice.VERDICTS[answer["verdict"]]
    _advise(flow, title, text, "show" if answer["verdict"] == Verdict.WINNABLE else "review")


def keep_verdict_live(flow: Flow, outlook: Outlook) -> None:
    def judged(answer: Answer) -> None:
        _count_aid(flow, Help.NONE)
        outlook.verdict = Verdict(answer["verdict"])

    state = flow.state
    if not state.settings.live_verdict or state.replay or outlook.position.won:
        flow.stop("verdict")
    elif not (outlook.verdict or flow.is_running("verdict")):
        flow.ask("verdict", jobs.about("judge", state.game), judged)


def _next_step(state: State) -> Help:
    puzzle, given = state.puzzle, state.question
    if not puzzle or state.status is not Status.PLAYING:
        return Help.MOVE
    if isinstance(given, Advice) and given.help:
        return Help(min(given.help + 1, Help.MOVE))
    # The idea is about the start, and a lesson has told it already.
    return Help.CARD if state.can_undo or puzzle.is_lesson else Help.IDEA


def _advise(
    flow: Flow,
    title: Message | None,
    text: Message,
    offer: str,
    move: Move | None = None,
    step: Help = Help.NONE,
) -> None:
    flow.state.question = Advice(flow.state.game.position, title, text, offer, move, step)
    flow.say(SENTENCES.join([title, text]))


def _count_aid(flow: Flow, worth: Help) -> None:
    if flow.state.puzzle:
        flow.state.puzzle.take_help(worth)
    elif not flow.state.sitting.aided:
        flow.state.sitting.aided = True
        flow.save()
