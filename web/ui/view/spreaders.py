"""The buttons under tight piles, which spread them out."""

from american_toad.piles import TABLEAU, pile_noun
from american_toad.wording import names, play

from .. import dom
from .geometry import SPREADER, Rect
from .table import Table, cover


class Spreaders:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._shown: dict[str, tuple[Rect, str]] = {}
        self._buttons = {
            pile: dom.make("button", data_do="spread", data_arg=pile, hidden="") for pile in TABLEAU
        }
        dom.by_id("spreaders").append(*self._buttons.values())

    def forget(self) -> None:
        """So that the next drawing words them afresh."""
        self._shown = dict.fromkeys(self._shown, (Rect(0, 0, 0, 0), ""))

    def draw(self) -> None:
        wanted = self._wanted()
        for pile in wanted.keys() | self._shown.keys():
            button = self._buttons[pile]
            if pile not in wanted:
                dom.rearranging()
            button.hidden = pile not in wanted
            if pile in wanted and wanted[pile] != self._shown.get(pile):
                area, button.textContent = wanted[pile]
                cover(button, area)
                size, spread = self._table.sizes[pile], self._table.layout.spread
                label = play.SPREAD(size=names.CARD_COUNT(count=size), pile=pile_noun(pile))
                button.ariaLabel = dom.say(play.CLOSE if spread else label)
                button.className = "" if spread else "tight"
        self._shown = wanted

    def _wanted(self) -> dict[str, tuple[Rect, str]]:
        layout, sizes = self._table.layout, self._table.sizes
        if layout.spread:
            field = layout.open_field
            close = Rect(field.middle[0] - 40, field.bottom - SPREADER, 80, SPREADER - 4)
            return {layout.spread: (close, dom.say(play.CLOSE))}
        wanted = {}
        for pile in TABLEAU:
            if layout.tight(pile, sizes[pile]):
                top = layout.extent(pile, sizes[pile], 1)
                wanted[pile] = (
                    Rect(top.x, top.bottom + 3, top.width, SPREADER - 4),
                    str(sizes[pile]),
                )
        return wanted
