"""The cards that lie under others, laid out in rows."""

from american_toad import Position
from american_toad.controller import State, narration
from american_toad.wording import names

from .. import dom


def draw(state: State) -> None:
    position, piles = state.shown.position, state.open_piles
    dom.show("peek", piles)
    for name in ("peek-s", "peek-w"):
        dom.set_attribute(name, "aria-expanded", "true" if piles else "false")
    if dom.changed("peek", [(name, position.pile(name)) for name in piles]):
        dom.by_id("peek-rows").replaceChildren(*(_row(position, name) for name in piles))


def _row(position: Position, name: str) -> dom.Element:
    cards = (dom.make("i", data_face=card) for card in position.pile(name)[::-1])
    title = dom.make("b", names.PILE_TITLES[name])
    return dom.make("div", title, *cards, role="img", aria_label=narration.all_of(position, name))
