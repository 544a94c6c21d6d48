"""Commands that put another game on the table: links, new deals, restarts and going back."""

from collections.abc import Callable
from datetime import date
from functools import partial

from .. import links
from ..deals import deal_number
from ..errors import RefusalError
from ..game import Game, Status
from ..player import narration
from ..player.saves import Save
from ..record import Record, rules_in
from ..rules import CLASSIC, Rules
from ..solver import FIRST_DAY, LAST_DAY, daily_deal, finding_deal
from ..tasks import run
from ..wording import english, names, play, puzzles, speech
from ..wording.messages import SENTENCE, SENTENCES
from . import advising, moving, puzzling
from .flow import Flow
from .jobs import Answer
from .state import Link

LINK = "link"  # the topic of the alert about one that cannot be opened
_OFFER = 10  # seconds
_SHORT_DEALS = 10**7  # a deal chosen at random is one that is easy to read out


def first_game(flow: Flow, link: str, deal: int | None) -> None:
    """The link's game, or else the last one played here, or else `deal` or a new one."""
    follow_link(flow, link)
    _sit_somewhere(flow, deal)
    here = flow.player.sitting.save
    if not (here.touched or here.moves):  # it may have been dealt by a slip, just before a reload
        played = (save for save in flow.player.shelf.saves() if save.touched)
        last = next((save for save in played if save.seat == here.seat), None)
        flow.state.way_back = last if last and last.status != Status.WON else None


def follow_link(flow: Flow, text: str) -> None:
    try:
        _follow(flow, text)
    except RefusalError as error:
        flow.state.link = Link(text)
        flow.state.alerts[LINK] = play.BAD_LINK(cause=error.message)


def _follow(flow: Flow, text: str) -> None:
    parts, line = links.parts(text), text
    asked = parts.keys() - {"lang"}
    if not asked and (not text or "=" in text):  # nothing in it is about a game
        flow.state.link = Link(text) if text else None
    elif "puzzle" in asked:
        if others := asked - {"puzzle", "rules"}:
            raise RefusalError(puzzles.NOT_ALONE(part=min(others)))
        _sit_somewhere(flow)  # there is always a game to go back to
        puzzling.begin(flow, puzzling.linked(flow, parts["puzzle"], rules_in(parts)), text)
        flow.state.alerts.pop(LINK, None)
    elif asked == {"rules"}:
        begin(flow, partial(_resume_or_deal, flow, rules_in(parts)), Link(text))
    else:
        if parts.get("deal") == "daily":
            parts["deal"] = str(_deal_of(flow.clock.today(), rules_in(parts)))
            line = "&".join(map("=".join, parts.items()))
        link = Link(text, len(Record.parse(line).moves))
        begin(flow, partial(flow.player.open_link, line), link)


def new_game(flow: Flow) -> None:
    _find_deal(flow, flow.state.shown.rules, flow.state.settings.deals)


def choose_game(flow: Flow, rules: Rules, grade: str, number: str) -> None:
    """`number` is as it was typed, and may be blank."""
    try:
        deal = deal_number(number) if number.strip() else None
    except RefusalError as error:
        flow.state.notice = SENTENCE(text=error.message)
        return
    flow.state.dialog = None
    if deal:
        begin(flow, partial(flow.player.open_deal, deal, rules))
    else:
        _find_deal(flow, rules, grade)


def daily(flow: Flow, day: date | None = None) -> None:
    """Today's unless another day is given, under the rules of the open dialog or of the table."""
    rules = flow.state.rules_on_offer
    is_today, day = not day, day or flow.clock.today()
    flow.state.dialog = None
    try:
        deal = _deal_of(day, rules)
    except RefusalError as error:
        flow.state.alerts["daily"] = error.message
        return
    game, saves = Game(deal, rules), flow.player.shelf.saves()
    latest = next((save for save in saves if save.counts and save.is_of(game)), None)
    if is_today and latest and latest.status == Status.WON:  # to be looked at, and shared
        resume(flow, latest)
    else:
        begin(flow, partial(flow.player.open_deal, deal, rules, english(names.DAILY(day=day))))


def restart(flow: Flow) -> None:
    if flow.state.puzzle:
        flow.state.puzzle.restart()
    else:
        begin(flow, flow.player.restart, flow.state.link)


def resume(flow: Flow, save: Save) -> None:
    if sitting := flow.player.shelf.take(save):
        begin(flow, partial(flow.player.sit, sitting))


def play_again(flow: Flow, save: Save) -> None:
    rules = Rules.parse(save.rules)
    begin(flow, partial(flow.player.open_deal, int(save.deal), rules, save.label, afresh=True))


def go_back(flow: Flow) -> None:
    if flow.state.way_back:
        resume(flow, flow.state.way_back)


def begin(flow: Flow, sit_down: Callable[[], object], link: Link | None = None) -> None:
    """If `sit_down` raises, the present game stays."""
    state, player, left = flow.state, flow.player, None
    if player.seated:
        flow.save()
        left = player.sitting.save
    sit_down()
    flow.take_up(player)
    # A deal that was never touched is not worth going back to, so the offer before it stands.
    if left and left.touched:
        state.way_back = None if left.status == Status.WON else left
    if state.way_back and state.way_back.id == player.sitting.save.id:
        state.way_back = None
    state.link = link
    state.alerts.pop(LINK, None)
    game = state.game
    moving.finish_if_due(flow, game.position)
    dealt = speech.DEALT(rules=game.rules.noun, deal=str(game.deal))
    flow.say(SENTENCES.join([dealt, narration.basics(game.position)]))
    if game.move_count:  # the offer would hide the foot of its piles
        flow.later("way back", _OFFER, partial(setattr, state, "way_back", None))
    else:
        flow.stop("way back")
    flow.later("prune", 1, player.shelf.prune)


def _find_deal(flow: Flow, rules: Rules, grade: str) -> None:
    """The grade becomes the player's choice once a deal is found, so Cancel changes nothing."""

    def deal(number: int, label: str = "") -> None:
        if grade != flow.state.settings.deals:
            flow.player.choose(deals=grade)
        begin(flow, partial(flow.player.open_deal, number, rules, label))

    def found(answer: Answer) -> None:
        deal(int(answer["deal"]), english(names.GRADES[grade]))

    if grade in names.GRADES:
        job = "find", str(rules), grade, flow.luck.getrandbits(48)
        advising.ask(flow, play.FINDING[grade], job, found)
    else:
        deal(_quick_deal(flow, rules, grade))


def _deal_of(day: date, rules: Rules) -> int:
    if not FIRST_DAY <= day <= LAST_DAY:
        raise RefusalError(play.NO_DAILY(first=FIRST_DAY, last=LAST_DAY))
    return daily_deal(day, rules)


def _sit_somewhere(flow: Flow, deal: int | None = None) -> None:
    player = flow.player
    if not player.seated:
        if not player.resume():
            player.open_deal(deal or _quick_deal(flow, CLASSIC), CLASSIC)
        moving.finish_if_due(flow, flow.state.game.position)


def _resume_or_deal(flow: Flow, rules: Rules) -> None:
    if not flow.player.resume(rules):
        flow.player.open_deal(_quick_deal(flow, rules), rules)


def _quick_deal(flow: Flow, rules: Rules, grade: str = "") -> int:
    """A winnable deal takes a few milliseconds to find, far less than starting the worker."""
    if (grade or flow.state.settings.deals) == "any":
        return flow.luck.randrange(1, _SHORT_DEALS)
    return run(finding_deal(rules, None, flow.luck.getrandbits(48)))
