"""Embed in a blog: the choices, their poster, and the code to paste."""

from ...controller import State
from ...errors import RefusalError
from ...wording import embedding
from ...wording.messages import SENTENCE
from ..view import Page, node, shown, text
from . import snippets
from .parts import notice, rules_list


def view(state: State) -> Page:
    game = state.form["game"]
    page = {
        "embed-choices": {"fields": dict(state.form)},
        "embed-rules": rules_list(state),
        "embed-rules-row": shown(game != "position"),
        "embed-deal-row": shown(game == "deal"),
        "embed-puzzle-row": shown(game == "puzzle"),
        "embed-said": notice(state),
    }
    try:
        code = snippets.Snippets(
            state.site.folder, state.form["name"], _attributes(state) | _look(state)
        )
    except RefusalError as error:
        return page | {
            "embed-fault": text(SENTENCE(text=error.message)),
            "embed-code": shown(False),
        }
    # A new frame each time, since navigating one would add to the player's history.
    frame = node("iframe", src=code.poster, name=code.name, title=embedding.FRAME_TITLE)
    return page | {
        "embed-fault": text(None),
        "embed-code": shown(True),
        "embed-preview": {"children": [frame]},
        "script-code": {"value": code.element()},
        "iframe-code": {"value": code.frame()},
    }


def _attributes(state: State) -> dict[str, str]:
    game, puzzle = state.form["game"], state.shown_puzzle
    if game == "position":  # a puzzle's moves would give its solution away
        return snippets.position(puzzle.link if puzzle else str(state.shown))
    return snippets.choices(game, state.form.get(game, ""), state.listed_rules)


def _look(state: State) -> dict[str, str]:
    chosen = {name: state.form[f"embed-{name}"] for name in ("theme", "felt")}
    return {name: value for name, value in chosen.items() if value}
