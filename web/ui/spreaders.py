"""The buttons under tight piles, which spread them out."""

from american_toad.piles import TABLEAU, pile_name

from . import dom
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
        dom.commands({"spread": self.toggle})
        table.on_layout.append(self._draw)

    def toggle(self, pile: str) -> None:
        table = self._table
        table.spread(None if table.layout.spread or not table.sizes[pile] else pile)

    def _draw(self) -> None:
        wanted = self._wanted()
        for pile in wanted.keys() | self._shown.keys():
            button = self._buttons[pile]
            button.hidden = pile not in wanted
            if pile in wanted and wanted[pile] != self._shown.get(pile):
                area, button.textContent = wanted[pile]
                cover(button, area)
                label = f"{wanted[pile][1]} cards: spread out {pile_name(pile)}"
                button.ariaLabel = "Close" if self._table.layout.spread else label
        self._shown = wanted

    def _wanted(self) -> dict[str, tuple[Rect, str]]:
        layout, sizes = self._table.layout, self._table.sizes
        if layout.spread:
            field = layout.open_field
            close = Rect(field.middle[0] - 40, field.bottom - SPREADER, 80, SPREADER - 4)
            return {layout.spread: (close, "Close")}
        wanted = {}
        for pile in TABLEAU:
            if layout.tight(pile, sizes[pile]):
                top = layout.extent(pile, sizes[pile], 1)
                wanted[pile] = (
                    Rect(top.x, top.bottom + 3, top.width, SPREADER - 4),
                    str(sizes[pile]),
                )
        return wanted
