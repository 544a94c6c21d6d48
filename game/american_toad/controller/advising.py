"""Questions to the solver: Hint, Can I still win?, and the live verdict."""

from collections.abc import Callable

from ..moves import Move
from ..player import narration
from ..solver import Verdict
from ..solver.reasons import reason
from ..wording import Message, advice, refusals
from ..wording.messages import SENTENCE, SENTENCES
from . import jobs, moving
from .flow import Flow
from .jobs import Answer, Job
from .state import Advice, Outlook, Thinking

_SLOW = 0.15  # seconds. A quicker answer comes with no flash of "Thinking"


def hint(flow: Flow) -> None:
    def answered(answer: Answer) -> None:
        if not answer:
            _advise(flow, advice.NO_HINT, advice.NOTHING_WORTH_IT, "review")
            return
        position, move = flow.state.game.position, Move.parse(answer["move"])
        flow.say(advice.HINT(move=narration.to_play(position, move)))
        why = SENTENCE(text=reason(position, move))
        _advise(flow, advice.GUESSES.get(answer["verdict"]), why, "play", move)

    ask_about_game(flow, "hint", answered)


def verdict(flow: Flow) -> None:
    ask_about_game(flow, "judge", lambda answer: give_verdict(flow, answer))


def follow(flow: Flow) -> None:
    """Play the move that was hinted."""
    question = flow.state.question
    if isinstance(question, Advice) and (move := question.move):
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


def ask_about_game(
    flow: Flow, job: str, then: Callable[[Answer], object], waiting: Message = advice.THINKING
) -> None:
    """Hearing the answer is an aid."""

    def answered(answer: Answer) -> None:
        _count_aid(flow)
        then(answer)

    if flow.state.game.position.won and job != "review":
        flow.toast(refusals.ALREADY_WON)
    else:
        ask(flow, waiting, jobs.about(job, flow.state.game), answered)


def give_verdict(flow: Flow, answer: Answer) -> None:
    title, text = advice.VERDICTS[answer["verdict"]]
    _advise(flow, title, text, "show" if answer["verdict"] == Verdict.WINNABLE else "review")


def keep_verdict_live(flow: Flow, outlook: Outlook) -> None:
    def judged(answer: Answer) -> None:
        _count_aid(flow)
        outlook.verdict = Verdict(answer["verdict"])

    state = flow.state
    if not state.settings.live_verdict or state.replay or outlook.position.won:
        flow.stop("verdict")
    elif not (outlook.verdict or flow.is_running("verdict")):
        flow.ask("verdict", jobs.about("judge", state.game), judged)


def _advise(
    flow: Flow, title: Message | None, text: Message, offer: str, move: Move | None = None
) -> None:
    flow.state.question = Advice(flow.state.game.position, title, text, offer, move)
    flow.say(SENTENCES.join([title, text]))


def _count_aid(flow: Flow) -> None:
    if not flow.state.sitting.aided:
        flow.state.sitting.aided = True
        flow.save()
