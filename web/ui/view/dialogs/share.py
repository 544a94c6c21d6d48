"""Links to the game that is shown."""

from american_toad.controller import State
from american_toad.controller.commands import handoff
from american_toad.link_parts import MOST_MOVES
from american_toad.links import Link
from american_toad.wording import Message, dialogs, names
from american_toad.wording.messages import FACTS

from ... import dom
from ...platform.page import can_be_linked_to, url


def draw_own_tab(state: State) -> None:
    dom.by_id("own-tab").href = url(f"index.html#{handoff.pack(state)}")


def result_text(state: State) -> str:
    win = state.analysis.win if state.analysis and not state.replay else None
    if not win:
        return ""
    where = url(f"index.html#{win.link}") if can_be_linked_to() else dom.say(_number(state))
    return f"{dom.say(win.to_share)}\n{where}"


def _number(state: State) -> Message:
    """What a friend needs to find the game with no link."""
    game, puzzle = state.shown, state.shown_puzzle
    which = puzzle.title if puzzle and puzzle.number else names.DEAL(deal=str(game.deal))
    return FACTS.join([which, game.rules.noun])


def draw_links(state: State) -> None:
    dom.by_id("result-text").value = result = result_text(state)
    dom.show("result", result)
    dom.show("links", can_be_linked_to())
    dom.show("number", not can_be_linked_to())
    dom.show("to-embed", can_be_linked_to())
    dom.by_id("game-number").value = dom.say(_number(state))
    game, puzzle, field = state.shown, state.shown_puzzle, dom.by_id("position-link")
    start = puzzle.link if puzzle else Link(game.deal, game.rules)
    dom.show("position", not puzzle)  # it would give the solution away, and be no puzzle
    dom.by_id("deal-link").value = url(f"index.html#{start}")
    field.value = url(f"index.html#{game}") if game.move_count <= MOST_MOVES else ""
    field.placeholder = dom.say(dialogs.LINK_TOO_LONG(most=MOST_MOVES))
