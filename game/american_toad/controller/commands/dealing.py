"""Commands that put another game on the table: new deals, restarts and going back."""

from collections.abc import Callable
from datetime import date
from functools import partial

from ...deals import deal_number
from ...errors import RefusalError
from ...links import Link
from ...player.days import deals_of
from ...player.deal_choice import deal_next
from ...player.records.came_from import CHOICE, GRADE
from ...player.records.device import Device
from ...player.records.save import Save
from ...player.saved_games import KEPT
from ...rules import CLASSIC, Rules
from ...solver import Grade, finding_deal
from ...solver.content.games import numbered
from ...solver.content.listed_deals import listed_deals
from ...solver.finding import nearest_grade
from ...solver.grades import LEVELS
from ...tasks import run
from ...wording import play, puzzles, speech, storage
from ...wording.messages import SENTENCE, SENTENCES
from .. import guide, narration
from ..context import Context
from ..state import LINK_ALERT, Address, Playing
from ..worker.jobs import Answer
from . import hints, moving

_SHORT_DEALS = 10**7  # a deal chosen at random is one that is easy to read out


def new_game(context: Context) -> None:
    """As it is chosen in Today, if that is open."""
    state = context.state
    if state.dialog == "today":
        choose_game(context, state.listed_rules, state.form["deals"], state.form["number"])
    else:
        _find_deal(context, state.shown.rules, state.settings.deals)


def choose_game(context: Context, rules: Rules, grade: str, number: str) -> None:
    """`number` is as it was typed, and may be blank."""
    try:
        deal = deal_number(number) if number.strip() else None
    except RefusalError as error:
        context.state.notice = SENTENCE(text=error.message)
        return
    context.state.dialog = None
    if deal:
        begin(context, partial(context.player.open_game, Link(deal, rules)))
    else:
        _find_deal(context, rules, grade)


def daily(context: Context, day: date | None = None) -> None:
    """Today's unless another day is given, under the rules of the open dialog or of the table."""
    rules = context.state.rules_on_offer
    context.state.dialog, day = None, day or context.clock.today()
    try:
        start = numbered(Link("daily", rules), day)
    except RefusalError as error:
        context.state.alerts["daily"] = error.message
        return
    deals = (Link(deal, rules) for deal in deals_of(day, rules))
    start = context.player.outcomes.counted_for(day, deals) or start
    begin(context, partial(context.player.open_game, start))


def restart(context: Context) -> None:
    if context.state.puzzle and not context.state.active.has_won:  # it is one play until solved
        context.state.active.undo(0)
    else:
        begin(context, context.player.restart, context.state.address)


def resume(context: Context, save: Save) -> None:
    if active := context.player.load(save):
        begin(context, partial(context.player.put_on_table, active))


def play_again(context: Context, save: Save) -> None:
    begin(context, partial(context.player.play_again, save))


def go_back(context: Context) -> None:
    if context.state.previous_game:
        resume(context, context.state.previous_game)


def begin(
    context: Context, open_game: Callable[[], object], address: Address | None = None
) -> None:
    """If `open_game` raises, the present game stays."""
    state = context.state
    context.save()
    open_game()
    game, puzzle = state.game, state.puzzle
    state.activity = Playing()
    state.peeking = False
    state.address = address or (Address(puzzle.link) if puzzle else None)
    state.alerts.pop(LINK_ALERT, None)
    moving.finish_if_due(context)
    if puzzle:
        context.say(SENTENCES.join([puzzles.BEGUN(name=puzzle.title), puzzle.heading, puzzle.task]))
    else:
        dealt = speech.DEALT(rules=game.rules.noun, deal=str(game.deal))
        context.say(SENTENCES.join([dealt, narration.basics(game.position)]))
    context.later("prune", 1, partial(_prune, context))


def _prune(context: Context) -> None:
    """No unfinished game is dropped until the player has been told of the limit."""
    player = context.player
    if player.saved_games.is_full() and player.store.merge(Device(knows_limit=True)):
        context.state.alerts["limit"] = storage.LIMIT_REACHED(unfinished=KEPT["unfinished"])
    else:
        player.saved_games.prune()


def _find_deal(context: Context, rules: Rules, grade: str) -> None:
    """The grade becomes the player's choice once a deal is found, so Cancel changes nothing."""

    def deal(number: int, came_from: str = CHOICE) -> None:
        if grade != context.state.settings.deals:
            context.player.change_settings(deals=grade)
        begin(context, partial(context.player.open_game, Link(number, rules), came_from))

    def found(answer: Answer) -> None:
        deal(int(answer["deal"]), GRADE + nearest)

    nearest = nearest_grade(rules, Grade(grade)) if grade in LEVELS else ""
    if nearest and listed_deals(rules, Grade(grade)):
        deal(deal_next(context.player, rules, Grade(grade), context.rng), GRADE + grade)
    elif nearest:
        job = "find", str(rules), nearest, context.rng.getrandbits(48)
        hints.ask(context, play.FINDING, job, found)
    else:
        deal(_quick_deal(context, rules, grade))


def open_any_game(context: Context) -> None:
    """Unless one is open: the last one played here, or else the guide's deal or a new one."""
    player = context.player
    if not player.has_game:
        if not player.open_link(Link()):
            is_new = not (player.settings.tips_seen or player.frame_names)
            player.open_game(guide.DEAL if is_new else Link(_quick_deal(context, CLASSIC), CLASSIC))
        moving.finish_if_due(context)


def resume_or_deal(context: Context, rules: Rules) -> None:
    if not context.player.open_link(Link(rules=rules)):
        context.player.open_game(Link(_quick_deal(context, rules), rules))


def _quick_deal(context: Context, rules: Rules, grade: str = "") -> int:
    """A winnable deal takes a few milliseconds to find, far less than starting the worker."""
    if (grade or context.state.settings.deals) == "any":
        return context.rng.randrange(1, _SHORT_DEALS)
    return run(finding_deal(rules, None, context.rng.getrandbits(48)))
