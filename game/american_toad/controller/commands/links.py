"""Following the link in the address."""

from functools import partial

from ...errors import RefusalError
from ...links import Link
from ...player.days import is_todays
from ...player.records.score import Score
from ...solver.content.games import numbered
from ...wording import play, wins
from .. import narration
from ..context import Context
from ..state import LINK_ALERT, Address, Poster
from . import dealing, handoff, puzzles


def follow(context: Context, text: str) -> None:
    """A link that cannot be opened leaves the game on the table alone."""
    text, handed_over = handoff.unpack(context, text)
    if handed_over:
        dealing.resume(context, handed_over)
        return
    try:
        link, today = Link.parse(text), context.clock.today()
        named = numbered(link, today)
        _open(context, named, Address(text, len(link.moves)), is_daily=is_todays(named, today))
    except RefusalError as error:
        context.state.address = Address(text)
        context.state.alerts[LINK_ALERT] = play.BAD_LINK(cause=error.message)
    else:
        if context.player.embed:
            context.state.poster = Poster(link, named, today)
        if link.deal and not link.puzzle and (score := Score.in_link(text, link.rules, named.deal)):
            context.player.store.put(score)
            if not context.state.active.has_moved:
                context.toast(wins.TO_BEAT(score=narration.score(score)))


def _open(context: Context, link: Link, address: Address, *, is_daily: bool) -> None:
    if link.puzzle == "own" and not link.deal:
        link = puzzles.latest_own(context, link)
    if link.deal or link.puzzle:
        dealing.begin(context, partial(context.player.open_link, link, is_daily=is_daily), address)
    elif link.rules:
        dealing.begin(context, partial(dealing.resume_or_deal, context, link.rules), address)
    else:
        context.state.address = address if address.text else None
