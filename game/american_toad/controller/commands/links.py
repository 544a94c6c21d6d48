"""Following the link in the address."""

from functools import partial

from ...errors import RefusalError
from ...links import Link
from ...player.records.friends_score import FriendsScore
from ...player.records.outcome import Outcome
from ...score import Score
from ...solver.content.games import numbered
from ...wording import play, wins
from .. import narration
from ..context import Context
from ..state import LINK_ALERT, Address, Poster
from . import dealing, handoff, puzzles


def follow(context: Context, text: str) -> None:
    """A link that cannot be opened leaves the game on the table alone."""
    if context.state.dialog == "today":  # it may have opened by itself
        context.state.dialog = None
    text, handed_over = handoff.unpack(context, text)
    if handed_over:
        dealing.resume(context, handed_over)
        return
    try:
        link, today = Link.parse(text), context.clock.today()
        named = numbered(link, today)
        _open(context, named, Address(text, len(link.moves)))
    except RefusalError as error:
        context.state.address = Address(text)
        context.state.alerts[LINK_ALERT] = play.BAD_LINK(cause=error.message)
    else:
        if context.player.frame_names:
            context.state.poster = Poster(text, "daily" in (link.deal, link.puzzle), today)
        if named.score:
            _note_score(context, named, named.score)


def friends_score(context: Context) -> Score | None:
    """The one to beat in the deal on the table."""
    save = context.state.active.save
    if save.kind != "deal" or not save.counts:
        return None
    friends = context.player.store.find(FriendsScore, rules=save.rules, deal=save.deal)
    return friends.score if friends else None


def _open(context: Context, link: Link, address: Address) -> None:
    state, player = context.state, context.player
    if link.puzzle == "own" and not link.deal:
        link = puzzles.latest_own(context, link)
    if link.deal or link.puzzle:
        dealing.begin(context, partial(player.open_link, link), address)
        if not player.address.leads_to(player.active.save):  # the player's own game was there
            state.address = None
    elif link.rules:
        dealing.begin(context, partial(dealing.resume_or_deal, context, link.rules), address)
    else:
        state.address = address if address.text else None


def _note_score(context: Context, link: Link, score: Score) -> None:
    """A score that the player has made is from their own link, and is no friend's."""
    friends = FriendsScore(str(link.rules), str(link.deal), score.stars, score.seconds)
    plays = context.player.store.every(Outcome, rules=friends.rules, kind="deal", number=link.deal)
    if any(win.stars == score.stars and score.seconds in (0, win.seconds) for win in plays):
        return
    context.player.store.put(friends)
    if not context.state.active.has_moved:
        context.say(wins.TO_BEAT(score=narration.score(score)))
