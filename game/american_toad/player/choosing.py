"""Which game goes on the table, and which one it leads back to. Nothing here reads storage."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from .records.outcome import Outcome
from .records.save import Save


class Request(NamedTuple):
    """What a visit, a link or a button asks for."""

    fresh: Save | None = None  # the game that is named, as it would begin
    rules: str = ""  # with no game named, those of the game to go on with
    embed: str = ""  # the id of the embed that asks
    is_address: bool = True  # so a reload asks again, as it does not for a button
    is_daily: bool = False  # it names today's deal or puzzle

    def leads_to(self, save: Save) -> bool:
        """Whether a reload of this address keeps that game on the table."""
        fresh = self.fresh
        if not fresh:
            return self.rules in ("", save.rules)
        if fresh.kind != "deal":
            return save.start == fresh.start
        if self.embed:  # where the reader may have gone on to other games
            return not fresh.moves or save.goes_on_from(fresh)
        if fresh.moves:
            return save.came_from == fresh.came_from and save.goes_on_from(fresh)
        return save.counts and save.start == fresh.start


class Choice(NamedTuple):
    save: Save | None  # None to begin afresh
    was_on_table: bool = False  # then opening it does not make it the newest game


def choose(
    request: Request, in_this_tab: Save | None, saves: Sequence[Save], todays_win: Outcome | None
) -> Choice:
    """The first case that fits decides. `saves` are newest first.

    `todays_win` is the win of the game named that has counted for today.
    """
    fresh = request.fresh
    here = [save for save in saves if save.embed == request.embed]

    # A reload keeps this tab's game, and an embed keeps its own in any tab.
    kept = [in_this_tab] if in_this_tab else []
    if request.embed and fresh:
        kept += here
    if request.is_address and (save := _first(kept, request.leads_to)):
        is_won = fresh and save.start == fresh.start and save.status == "won"
        was_won_before_its_day = request.is_daily and is_won and not todays_win
        if not was_won_before_its_day:
            return Choice(save, was_on_table=not request.rules)

    # A visit goes on with the last game.
    if not fresh:
        own = [save for save in here if save.is_players_own and request.leads_to(save)]
        return Choice(_last_game(own, request), was_on_table=not request.rules)

    # An embed's deal is its own, whatever was played of it elsewhere.
    if request.embed and request.is_address and fresh.kind == "deal":
        return Choice(None)

    copies = [save for save in saves if save.start == fresh.start and not save.is_guide]

    # Today's game opens at the win that counted, so that it can be shared.
    if request.is_daily and todays_win:
        won = (todays_win.id, "won", todays_win.moves)
        if save := _first(copies, lambda save: (save.play, save.status, len(save.moves)) == won):
            return Choice(save)

    # A link to a puzzle opens its latest play, solved or not.
    if request.is_address and fresh.kind != "deal" and not request.is_daily:
        return Choice(_first(copies, lambda save: save.touched) or _first(copies))

    # A link to a position opens the play that is at it, or has gone on from it.
    if fresh.moves:
        save = _first(
            copies,
            lambda save: save.game == fresh.game or (not save.embed and request.leads_to(save)),
        )
        return Choice(save if save and save.status == "playing" else None)

    # Anything else goes on with the latest play, unless that is over. A puzzle may be tried again.
    save = _first(copies, lambda save: save.counts and (save.touched or save in here))
    is_over = save and (save.status == "won" or (save.kind, save.status) == ("deal", "lost"))
    return Choice(None if is_over else save)


def previous_of(opened: Save, left: Iterable[Save]) -> str:
    """The id of the game to go back to. `left` is the game that was left, and those behind it."""
    for save in left:
        if save.id == opened.id or save.is_guide:
            continue
        if opened.is_guide:
            return save.id
        # From one deal it is worth going back to another only if a move was made in that.
        if save.kind == "deal" and (save.touched or opened.kind != "deal"):
            return save.id
    return ""


def _last_game(own: Sequence[Save], request: Request) -> Save | None:
    """A solved puzzle gives way to the player's deal, but not where a poster has announced it."""
    last = _first(own)
    if last and last.kind != "deal" and last.status == "won" and not request.embed:
        return _first(own, lambda save: save.kind == "deal") or last
    return last


def _first(saves: Iterable[Save], fits: Callable[[Save], object] = bool) -> Save | None:
    return next(filter(fits, saves), None)
