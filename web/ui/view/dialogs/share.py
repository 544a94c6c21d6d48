"""Links to the game that is shown."""

from american_toad.controller import State
from american_toad.controller.commands import handoff
from american_toad.link_parts import MOST_MOVES
from american_toad.links import Link
from american_toad.wording import dialogs

from ... import dom
from ...platform.page import url


def draw_own_tab(state: State) -> None:
    dom.by_id("own-tab").href = url(f"index.html#{handoff.pack(state)}")


def result_text(state: State) -> str:
    win = state.analysis.win if state.analysis and not state.replay else None
    return f"{dom.say(win.to_share)}\n{url(f'index.html#{win.link}')}" if win else ""


def draw_links(state: State) -> None:
    dom.by_id("result-text").value = result = result_text(state)
    dom.show("result", result)
    game, puzzle, field = state.shown, state.shown_puzzle, dom.by_id("position-link")
    start = puzzle.link if puzzle else Link(game.deal, game.rules)
    dom.show("position", not puzzle)  # it would give the solution away, and be no puzzle
    dom.by_id("deal-link").value = url(f"index.html#{start}")
    field.value = url(f"index.html#{game}") if game.move_count <= MOST_MOVES else ""
    field.placeholder = dom.say(dialogs.LINK_TOO_LONG(most=MOST_MOVES))
