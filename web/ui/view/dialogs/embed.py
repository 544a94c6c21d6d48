"""Embed in a blog: the choices, their poster, and the code to paste."""

from american_toad import Rules
from american_toad.controller import State
from american_toad.errors import RefusalError
from american_toad.player.puzzle import puzzle_rules
from american_toad.player.records.save import new_id
from american_toad.wording import embedding
from american_toad.wording.messages import SENTENCE

from ... import dom
from ...platform.page import url
from .. import snippets


def draw(state: State) -> None:
    puzzle = state.shown_puzzle
    dom.by_id("embed-game").value = "daily-puzzle"
    dom.by_id("embed-rules").value = str(puzzle_rules(state.shown.rules))
    dom.by_id("embed-deal").value = str(state.shown.deal or 1)
    dom.by_id("embed-puzzle").value = str(puzzle.number if puzzle and puzzle.grade else 1)
    follow(state)


def follow(state: State) -> None:
    game, rules = dom.by_id("embed-game").value, Rules.parse(dom.by_id("embed-rules").value)
    dom.show("embed-rules-row", game != "position")
    dom.show("embed-deal-row", game == "deal")
    dom.show("embed-puzzle-row", game == "puzzle")
    number = dom.by_id("embed-puzzle" if game == "puzzle" else "embed-deal").value
    try:
        if game == "position":  # a puzzle's moves would give its solution away
            link = state.shown_puzzle.link if state.shown_puzzle else str(state.shown)
            choices = snippets.position(link)
        else:
            choices = snippets.choices(game, number, rules)
    except RefusalError as error:
        dom.set_text("embed-fault", SENTENCE(text=error.message))
        dom.show("embed-code", False)
    else:
        dom.set_text("embed-fault", None)
        dom.show("embed-code", True)
        _draw_code(snippets.Snippets(url("."), f"american-toad-{new_id()}", choices))


def _draw_code(code: snippets.Snippets) -> None:
    link, title = dom.say(embedding.PLAIN_LINK), dom.say(embedding.FRAME_TITLE)
    dom.by_id("script-code").value = code.element(link)
    dom.by_id("iframe-code").value = code.frame(link, title)
    if dom.changed("embed-preview", code.poster):
        # A new frame, since navigating one would add to the player's history.
        frame = dom.make("iframe", src=code.poster, name=code.name, title=title)
        dom.by_id("embed-preview").replaceChildren(frame)
