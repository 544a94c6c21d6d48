"""Following the link in the address."""

from functools import partial

from ...errors import RefusalError
from ...links import Link
from ...player.records.attempt import OWN
from ...rules import CLASSIC
from ...solver import daily_puzzle
from ...wording import play
from ..context import Context
from ..state import LINK_ALERT, Address, Poster
from . import dealing, puzzles


def follow(context: Context, text: str) -> None:
    """A link that cannot be opened leaves the game on the table alone."""
    try:
        link = Link.parse(text)
        number = _open(context, link, Address(text, len(link.moves)))
    except RefusalError as error:
        context.state.address = Address(text)
        context.state.alerts[LINK_ALERT] = play.BAD_LINK(cause=error.message)
    else:
        if context.player.embed:
            context.state.poster = Poster(link, number, context.clock.today())


def _open(context: Context, link: Link, address: Address) -> int | None:
    """Gives the number of the deal or puzzle that the link names."""
    today, rules = context.clock.today(), link.rules or CLASSIC
    if link.puzzle:
        named = {"daily": daily_puzzle(today), "own": OWN}
        number = named[link.puzzle] if isinstance(link.puzzle, str) else link.puzzle
        dealing.open_any_game(context)  # there is always a game to go back to
        puzzles.begin(context, puzzles.load(context, number, rules), address.text)
        context.state.alerts.pop(LINK_ALERT, None)
        return number
    if link.deal:
        number = dealing.deal_of(today, rules) if link.deal == "daily" else link.deal
        line = str(link._replace(deal=number))
        dealing.begin(context, partial(context.player.open_link, line), address)
        return number
    if link.rules:
        dealing.begin(context, partial(dealing.resume_or_deal, context, rules), address)
    else:
        context.state.address = address if address.text else None
    return None
