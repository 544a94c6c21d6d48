"""Links to the game that is shown, and the code that embeds it."""

from american_toad.controller import State
from american_toad.links import MOST_MOVES
from american_toad.player.saves import new_id
from american_toad.wording import records

from ... import dom
from ...platform.page import url


def draw_own_tab(state: State) -> None:
    puzzle = state.shown_puzzle
    link = puzzle.link if puzzle and puzzle.number else state.shown
    dom.by_id("own-tab").href = url(f"index.html#{link}")


def result_text(state: State) -> str:
    win = state.outlook.win if state.outlook and not state.replay else None
    return f"{dom.say(win.to_share)}\n{url(f'index.html#{win.link}')}" if win else ""


def draw_links(state: State) -> None:
    dom.by_id("result-text").value = result = result_text(state)
    dom.show("result", result)
    game, puzzle, field = state.shown, state.shown_puzzle, dom.by_id("position-link")
    start = puzzle.link if puzzle and puzzle.number else game.record._replace(moves=[])
    dom.by_id("deal-link").value = url(f"index.html#{start}")
    field.value = url(f"index.html#{game}") if game.move_count <= MOST_MOVES else ""
    field.placeholder = dom.say(records.LINK_TOO_LONG(most=MOST_MOVES))


def draw_code(state: State) -> None:
    game = state.shown
    fields = {"deal": game.deal} if dom.by_id("embed-deal").checked else {}
    named = {**fields, "rules": game.rules}.items()
    attributes = " ".join(f'{name}="{value}"' for name, value in named)
    fragment = "&amp;".join(f"{name}={value}" for name, value in named)
    dom.by_id(
        "script-code"
    ).value = (
        f'<script src="{url("embed.js")}"></script>\n<american-toad {attributes}></american-toad>'
    )
    dom.by_id("iframe-code").value = (
        f'<iframe src="{url("embed.html")}#{fragment}" name="american-toad-{new_id()}" '
        'title="American Toad solitaire" width="100%" height="560" style="border:0" '
        'loading="lazy" allow="fullscreen; clipboard-write"></iframe>'
    )
