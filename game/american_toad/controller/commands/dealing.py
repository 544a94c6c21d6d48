"""Commands that put another game on the table: new deals, restarts and going back."""

from collections.abc import Callable
from datetime import date
from functools import partial

from ...deals import deal_number
from ...errors import RefusalError
from ...game import Game, Status
from ...player.records.save import Save
from ...rules import CLASSIC, Rules
from ...solver import FIRST_DAY, LAST_DAY, daily_deal, finding_deal
from ...tasks import run
from ...wording import english, names, play, speech
from ...wording.messages import SENTENCE, SENTENCES
from .. import narration
from ..context import Context
from ..state import LINK_ALERT, Address
from ..worker.jobs import Answer
from . import hints, moving

_OFFER = 10  # seconds
_SHORT_DEALS = 10**7  # a deal chosen at random is one that is easy to read out


def offer_last_game(context: Context) -> None:
    """At the start, beside a new deal: it may have been dealt by accident, just before a reload."""
    here = context.player.active.save
    if not (here.touched or here.moves):
        played = (save for save in context.player.saved_games.saves() if save.touched)
        last = next((save for save in played if save.seat == here.seat), None)
        context.state.previous_game = last if last and last.status != Status.WON else None


def new_game(context: Context) -> None:
    _find_deal(context, context.state.shown.rules, context.state.settings.deals)


def choose_game(context: Context, rules: Rules, grade: str, number: str) -> None:
    """`number` is as it was typed, and may be blank."""
    try:
        deal = deal_number(number) if number.strip() else None
    except RefusalError as error:
        context.state.notice = SENTENCE(text=error.message)
        return
    context.state.dialog = None
    if deal:
        begin(context, partial(context.player.open_deal, deal, rules))
    else:
        _find_deal(context, rules, grade)


def daily(context: Context, day: date | None = None) -> None:
    """Today's unless another day is given, under the rules of the open dialog or of the table."""
    rules = context.state.rules_on_offer
    is_today, day = not day, day or context.clock.today()
    context.state.dialog = None
    try:
        deal = deal_of(day, rules)
    except RefusalError as error:
        context.state.alerts["daily"] = error.message
        return
    game, saves = Game(deal, rules), context.player.saved_games.saves()
    latest = next((save for save in saves if save.counts and save.is_of(game)), None)
    if is_today and latest and latest.status == Status.WON:  # to be looked at, and shared
        resume(context, latest)
    else:
        begin(
            context, partial(context.player.open_deal, deal, rules, english(names.DAILY(day=day)))
        )


def restart(context: Context) -> None:
    if context.state.puzzle:
        context.state.puzzle.restart()
    else:
        begin(context, context.player.restart, context.state.address)


def resume(context: Context, save: Save) -> None:
    if active := context.player.saved_games.load(save):
        begin(context, partial(context.player.open, active))


def play_again(context: Context, save: Save) -> None:
    rules = Rules.parse(save.rules)
    begin(
        context, partial(context.player.open_deal, int(save.deal), rules, save.label, afresh=True)
    )


def go_back(context: Context) -> None:
    if context.state.previous_game:
        resume(context, context.state.previous_game)


def begin(
    context: Context, open_game: Callable[[], object], address: Address | None = None
) -> None:
    """If `open_game` raises, the present game stays."""
    state, player, left = context.state, context.player, None
    if player.has_game:
        context.save()
        left = player.active.save
    open_game()
    context.switch_to(player)
    # A deal that was never touched is not worth going back to, so the offer before it stands.
    if left and left.touched:
        state.previous_game = None if left.status == Status.WON else left
    if state.previous_game and state.previous_game.id == player.active.save.id:
        state.previous_game = None
    state.address = address
    state.alerts.pop(LINK_ALERT, None)
    game = state.game
    moving.finish_if_due(context, game.position)
    dealt = speech.DEALT(rules=game.rules.noun, deal=str(game.deal))
    context.say(SENTENCES.join([dealt, narration.basics(game.position)]))
    if game.move_count:  # its piles need the height that the offer takes
        context.later("go back", _OFFER, partial(setattr, state, "previous_game", None))
    else:
        context.stop("go back")
    context.later("prune", 1, player.saved_games.prune)


def _find_deal(context: Context, rules: Rules, grade: str) -> None:
    """The grade becomes the player's choice once a deal is found, so Cancel changes nothing."""

    def deal(number: int, label: str = "") -> None:
        if grade != context.state.settings.deals:
            context.player.choose(deals=grade)
        begin(context, partial(context.player.open_deal, number, rules, label))

    def found(answer: Answer) -> None:
        deal(int(answer["deal"]), english(names.GRADES[grade]))

    if grade in names.GRADES:
        job = "find", str(rules), grade, context.rng.getrandbits(48)
        hints.ask(context, play.FINDING[grade], job, found)
    else:
        deal(_quick_deal(context, rules, grade))


def deal_of(day: date, rules: Rules) -> int:
    if not FIRST_DAY <= day <= LAST_DAY:
        raise RefusalError(play.NO_DAILY(first=FIRST_DAY, last=LAST_DAY))
    return daily_deal(day, rules)


def open_any_game(context: Context, deal: int | None = None) -> None:
    """Unless one is open: the last one played here, or else `deal` or a new one."""
    player = context.player
    if not player.has_game:
        if not player.resume():
            player.open_deal(deal or _quick_deal(context, CLASSIC), CLASSIC)
        moving.finish_if_due(context, context.state.game.position)


def resume_or_deal(context: Context, rules: Rules) -> None:
    if not context.player.resume(rules):
        context.player.open_deal(_quick_deal(context, rules), rules)


def _quick_deal(context: Context, rules: Rules, grade: str = "") -> int:
    """A winnable deal takes a few milliseconds to find, far less than starting the worker."""
    if (grade or context.state.settings.deals) == "any":
        return context.rng.randrange(1, _SHORT_DEALS)
    return run(finding_deal(rules, None, context.rng.getrandbits(48)))
