"""What differs in an embed's menu."""

from ...controller import State
from ...controller.commands import handoff
from ..view import Page, shown
from .share import address


def view(state: State) -> Page:
    page = {
        "menu-new": shown(state.is_embed and state.offers_new_game),
        "fullscreen": shown(state.site.can_fill_screen),
    }
    if state.is_embed:
        page["own-tab"] = {"href": address(state, handoff.pack(state))}
    return page
