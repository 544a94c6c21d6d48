"""The cards that lie under others, laid out in rows."""

from american_toad import Position
from american_toad.controller import State, narration
from american_toad.wording import names

from .. import dom
from . import facts


def draw(state: State) -> None:
    position, piles = state.shown.position, state.open_piles
    dom.show("peek", piles)
    for name in ("peek-s", "peek-w"):
        dom.set_attribute(name, "aria-expanded", "true" if piles else "false")
    if dom.changed("peek", [(name, position.pile(name)) for name in piles]):
        dom.by_id("peek-rows").replaceChildren(*(_row(position, name) for name in piles))
    dom.set_attribute("board", "data-puzzle", "yes" if state.shown_puzzle else "")
    laid_out = facts.laid_out(position) if state.shown_puzzle else ()
    for name in names.IN_ORDER:
        if dom.changed(f"under-{name}", name in laid_out and position.pile(name)):
            cards = _cards(position, name) if name in laid_out else ()
            dom.by_id(f"under-{name}").replaceChildren(*cards)


def _row(position: Position, name: str) -> dom.Element:
    label = narration.all_of(position, name)
    return dom.make("div", *_cards(position, name), class_="under", role="img", aria_label=label)


def _cards(position: Position, name: str) -> list[dom.Element]:
    heading, cards = facts.row_under(position, name)
    return [dom.make("b", heading), *(dom.make("i", data_face=card) for card in cards)]
