"""Questions to the solver: Hint, Can I still win?, and the live verdict."""

from collections.abc import Callable

from ...game import Status
from ...moves import DRAW, Move
from ...player.records.outcome import Help
from ...solver import Verdict
from ...solver.reasons import called, reason
from ...wording import Message, advice, puzzles, refusals
from ...wording.messages import SENTENCE, SENTENCES
from .. import narration
from ..context import Context
from ..state import Advice, Analysis, State, Thinking
from ..worker import jobs
from ..worker.jobs import Answer, Job
from . import moving

_SLOW = 0.15  # seconds. A quicker answer comes with no flash of "Thinking"


def hint(context: Context) -> None:
    """In a puzzle it comes in steps: the idea, the card, and then the move."""
    step = _next_step(context.state)

    def answered(answer: Answer) -> None:
        is_lost = context.state.status is Status.LOST or answer.get("verdict") == Verdict.LOST
        if context.state.puzzle and is_lost:
            context.toast(puzzles.ONLY_BACK)
            return
        if not answer:
            _advise(context, advice.NO_HINT, advice.NOTHING_WORTH_IT, "review")
            return
        position, move = context.state.game.position, Move.parse(answer["move"])
        guess = advice.GUESSES.get(answer["verdict"])
        if step is Help.MOVE:
            context.say(advice.HINT(move=narration.to_play(position, move)))
            why = reason(position, move, [Move.parse(name) for name in answer["win"]])
            _advise(context, guess, SENTENCE(text=why), "play", move, step)
        elif move == position.stock_move:
            _advise(context, guess, puzzles.LOOK_AT_STOCK, "more", DRAW, step)
        else:
            card = called(position, position.lifted(move))
            _advise(context, guess, puzzles.LOOK_AT_CARD(card=card), "more", move, step)

    puzzle = context.state.puzzle
    if puzzle and context.state.status is Status.LOST:
        context.toast(puzzles.ONLY_BACK)
    elif puzzle and step is Help.IDEA:
        cancel(context)
        _advise(context, None, puzzle.clue, "more", None, step)
    else:
        ask_about_game(context, "hint", answered)


def verdict(context: Context) -> None:
    ask_about_game(context, "judge", lambda answer: give_verdict(context, answer))


def follow(context: Context) -> None:
    """Play the move that was hinted."""
    question = context.state.question
    if isinstance(question, Advice) and (move := context.state.pointed):
        moving.attempt(context, lambda _: [move])


def cancel(context: Context) -> None:
    context.stop("question", "slow")
    context.state.question = None


def ask(context: Context, waiting: Message, job: Job, then: Callable[[Answer], object]) -> None:
    """One question is open at a time. A new one, a move or Cancel drops it."""
    state = context.state
    thinking = state.question = Thinking(state.game.position, waiting)

    def admit_it_is_slow() -> None:
        state.question = thinking._replace(slow=True)
        context.say(waiting)

    def answered(answer: Answer) -> None:
        cancel(context)
        then(answer)

    context.later("slow", _SLOW, admit_it_is_slow)
    context.ask("question", job, answered)


def ask_about_game(
    context: Context, job: str, then: Callable[[Answer], object], waiting: Message = advice.THINKING
) -> None:
    """Hearing the answer is an aid, whatever help it then gives."""

    def answered(answer: Answer) -> None:
        context.state.active.take_help(Help.NONE)
        then(answer)

    if context.state.game.position.won:
        context.toast(refusals.ALREADY_WON)
    else:
        ask(context, waiting, jobs.about(job, context.state.game), answered)


def give_verdict(context: Context, answer: Answer) -> None:
    title, text = advice.VERDICTS[answer["verdict"]]
    _advise(context, title, text, "show" if answer["verdict"] == Verdict.WINNABLE else "review")


def update_live_verdict(context: Context, analysis: Analysis) -> None:
    def judged(answer: Answer) -> None:
        context.state.active.take_help(Help.NONE)
        analysis.verdict = Verdict(answer["verdict"])

    state = context.state
    if not state.settings.live_verdict or state.replay or analysis.position.won:
        context.stop("verdict")
    elif not (analysis.verdict or context.is_running("verdict")):
        context.ask("verdict", jobs.about("judge", state.game), judged)


def count_marks(context: Context) -> None:
    """Marks on the playable cards are an aid from the moment that one shows."""
    if context.state.active.latest.help < Help.CARD and context.state.playable:
        context.state.active.take_help(Help.CARD)


def _next_step(state: State) -> Help:
    puzzle, given = state.puzzle, state.question
    if not puzzle or state.status is not Status.PLAYING:
        return Help.MOVE
    if isinstance(given, Advice) and given.help:
        return Help(min(given.help + 1, Help.MOVE))
    if isinstance(given, Thinking):  # pressed again before the answer came
        return Help(min(max(state.active.latest.help + 1, Help.CARD), Help.MOVE))
    # The idea is about the start, and some puzzles have told it already.
    return Help.CARD if state.can_undo or puzzle.tells_its_clue else Help.IDEA


def _advise(
    context: Context,
    title: Message | None,
    text: Message,
    offer: str,
    move: Move | None = None,
    step: Help = Help.NONE,
) -> None:
    context.state.active.take_help(step)
    context.state.question = Advice(context.state.game.position, title, text, offer, move, step)
    context.say(SENTENCES.join([title, text]))
