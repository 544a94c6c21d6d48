"""Links to the game that is shown. Where the site cannot be linked to, its number stands in."""

from ...controller import State
from ...link_parts import MOST_MOVES
from ...links import Link
from ...wording import Message, dialogs, names
from ...wording.messages import FACTS, LINES, verbatim
from ..view import Page, shown
from .parts import notice


def view(state: State) -> Page:
    game, puzzle, can_link = state.shown, state.shown_puzzle, state.site.can_be_linked_to
    start = puzzle.link if puzzle else Link(game.deal, game.rules)
    return {
        "result": shown(result(state)),
        "result-text": {"value": result(state) or ""},
        "number": shown(not can_link),
        "game-number": {"value": _number(state)},
        "start": shown(can_link),
        "deal-link": {"value": address(state, start)},
        "position": shown(can_link and not puzzle),  # which would give the solution away
        "position-link": {
            "value": address(state, game) if game.move_count <= MOST_MOVES else "",
            "placeholder": dialogs.LINK_TOO_LONG(most=MOST_MOVES),
        },
        "to-embed": shown(can_link),
        "share-said": notice(state),
    }


def result(state: State) -> Message | None:
    """Of the win that is on the table."""
    win = state.analysis.win if state.analysis and not state.replay else None
    if not win:
        return None
    where = verbatim(address(state, win.link)) if state.site.can_be_linked_to else _number(state)
    return LINES.join([win.to_share, where])


def address(state: State, link: object) -> str:
    return f"{state.site.folder}index.html#{link}"


def _number(state: State) -> Message:
    game, puzzle = state.shown, state.shown_puzzle
    which = puzzle.title if puzzle and puzzle.number else names.DEAL(deal=str(game.deal))
    return FACTS.join([which, game.rules.noun])
