"""The dialogs. Only the open one is in the view, so each is filled in afresh as it opens."""

from collections.abc import Callable

from ...controller import State
from ...wording import Language
from ..view import Page
from . import embed, how_to_play, menu, puzzles, recent, settings, share, statistics, today

_VIEWS: dict[str | None, Callable[[State], Page]] = {
    "embed": embed.view,
    "help": how_to_play.view,
    "menu": menu.view,
    "puzzles": puzzles.view,
    "recent": recent.view,
    "settings": settings.view,
    "share": share.view,
    "stats": statistics.view,
}


def view(state: State, language: Language) -> Page:
    if state.dialog == "today":
        return today.view(state, language.first_weekday())
    return _VIEWS[state.dialog](state) if state.dialog in _VIEWS else {}
