"""Draws a position. Cards are told where they belong, and CSS glides them there."""

import itertools
from collections.abc import Callable, Iterable

from pyscript import document, window

from american_toad import Card, Position
from american_toad.cards import Pile
from american_toad.controller.effects import Stagger
from american_toad.piles import PILES, STOCK, TABLEAU

from .. import dom
from .geometry import Layout, Rect, cards_kept
from .sprite import Sprite


class Table:
    """`laid_out` is called whenever cards have taken new places."""

    position: Position
    layout: Layout

    def __init__(self, laid_out: Callable[[], None]) -> None:
        self.element = dom.by_id("table")
        self.slots = {name: document.querySelector(f"[data-slot={name}]") for name in PILES}
        self.celebrating = False
        self._laid_out = laid_out
        self._cards = dom.by_id("cards")
        self._deck: list[Sprite] = []
        self._sprites: dict[int, Sprite] = {}  # by the card's key
        self._piles: dict[str, Pile] = {}
        self._layers = itertools.count(1)
        self._cursor: tuple[str, int] | None = None
        self._adopt(self._measure())
        observer = window.ResizeObserver.new(dom.proxy(lambda *_: self.measure()))
        for name in ("table", "tableau", "panels"):
            observer.observe(dom.by_id(name))

    @property
    def sizes(self) -> dict[str, int]:
        return {name: len(pile) for name, pile in self._piles.items()}

    def top(self, pile: str, count: int = 1) -> list[Sprite]:
        return [self._sprites[card.key] for card in self._piles[pile][-count:]]

    def deal(self, position: Position, *, still: bool = False) -> None:
        """Give the cards to the elements, in an order that says nothing of their faces."""
        self.spread(None)
        self._deck = self._deck or [Sprite(element) for element in self._blank_cards()]
        keys = (card.key for pile in position.piles for card in pile)
        self._sprites = dict(zip(keys, self._deck, strict=True))
        self._piles = {}
        if still:  # the preview has put each element where it belongs
            self.draw(position, Stagger([], 0))
            return
        self._cards.classList.add("still")
        for sprite in self._deck:
            sprite.show(STOCK, None)
            sprite.put(self.layout.slots[STOCK], self.layout.card)
        self._move_again()
        dealt = [card for pile in (*position.tableau, *position.foundations) for card in pile]
        self.draw(position, Stagger(dealt, 300 // len(dealt)))

    def draw(self, position: Position, stagger: Stagger, *, celebrating: bool = False) -> None:
        self.spread(None)
        if celebrating != self.celebrating:
            for element in (self._cards, dom.by_id("piles")):
                element.classList.toggle("celebration", celebrating)
            self._piles = self._piles if celebrating else {}
        self.position, self.celebrating = position, celebrating
        waits = stagger.waits
        for name, pile in zip(PILES, position.piles, strict=True):
            if pile is not (was := self._piles.get(name)):
                self._piles[name] = pile
                kept = cards_kept(was or (), pile)
                self._raise(pile[kept:])
                # A fan closes up as it grows; in a stack, only the top cards may change.
                self._lay(name, 0 if name in TABLEAU else max(kept - 3, 0), waits)
        if celebrating:
            self._celebrate()
        self._tell()

    def put_cursor(self, cursor: tuple[str, int] | None) -> None:
        """Frame the top cards of a pile, for the keyboard."""
        self._cursor = cursor
        is_seen = cursor and self.slots[cursor[0]].matches(":focus-visible")
        dom.set_attribute("cursor", "class", "shown" if is_seen else "")
        if cursor and self._piles:
            pile, cards = cursor
            cover(dom.by_id("cursor"), self.layout.extent(pile, self.sizes[pile], cards))

    def toggle_spread(self, pile: str) -> None:
        self.spread(None if self.layout.spread or not self._piles[pile] else pile)

    def lift(self, pile: str, count: int) -> list[Sprite]:
        """Bring cards to the front."""
        self._raise(self._piles[pile][-count:])
        self.settle(pile)
        return self.top(pile, count)

    def settle(self, pile: str, count: int = 104) -> None:
        """Put a pile's top cards where they belong."""
        self._lay(pile, max(len(self._piles[pile]) - count, 0), {})

    def spread(self, pile: str | None) -> None:
        """Lay one pile out over the whole tableau, or with None gather it again."""
        if pile == self.layout.spread:
            return
        before, self.layout = self.layout.spread, self.layout._replace(spread=pile)
        dom.by_id("veil").hidden = pile is None
        if pile:
            dom.by_id("veil").style.zIndex = next(self._layers)
            self._raise(self._piles[pile])
        for name in filter(None, (before, pile)):
            self.settle(name)
        self._tell()

    def _blank_cards(self) -> Iterable[dom.Element]:
        """Those that were painted before Python started, which saves laying out new ones."""
        for card in self._cards.querySelectorAll("[data-card]"):
            card.removeAttribute("data-card")
        painted = list(self._cards.querySelectorAll(".card"))
        more = [dom.make("div", class_="card") for _ in range(104 - len(painted))]
        self._cards.append(*more)
        return painted + more

    def _celebrate(self) -> None:
        """Fan the whole deck out in a ring."""
        cards = [card for pile in self._piles.values() for card in pile]
        self._raise(cards)
        for index, card in enumerate(cards):
            place, angle = self.layout.ring(index, len(cards))
            self._sprites[card.key].put(place, self.layout.card, wait=8 * index, angle=angle)

    def measure(self) -> None:
        """Follow the slots, after the window, a panel or the settings have moved them."""
        layout = self._measure()._replace(spread=self.layout.spread)
        if layout == self.layout:
            return
        before = self.layout
        resized = layout.card != before.card or layout.table != before.table
        if resized:
            self._cards.classList.add("still")
        self._adopt(layout)
        if self.celebrating:
            self._celebrate()
        else:
            for name in self._piles:
                if resized or name in TABLEAU or layout.slots[name] != before.slots[name]:
                    self.settle(name)
        if resized:
            self._move_again()
        if self._piles:
            self._tell()

    def _measure(self) -> Layout:
        origin = self.element.getBoundingClientRect()

        def rect(element: dom.Element) -> Rect:
            box = element.getBoundingClientRect()
            return Rect(box.x - origin.x, box.y - origin.y, box.width, box.height)

        slots = {name: rect(slot) for name, slot in self.slots.items()}
        areas = (rect(dom.by_id(name)) for name in ("tableau", "panels"))
        return Layout(rect(self.element), slots, next(areas), next(areas))

    def _adopt(self, layout: Layout) -> None:
        self.layout = layout
        self._cards.style.setProperty("--card-width", f"{layout.card.width}px")
        self._cards.classList.toggle("large", layout.large)
        cover(dom.by_id("veil"), layout.open_field)

    def _move_again(self) -> None:
        self._cards.getBoundingClientRect()  # settles the styles while nothing may glide
        self._cards.classList.remove("still")

    def _raise(self, cards: Iterable[Card]) -> None:
        for card in cards:
            self._sprites[card.key].layer = next(self._layers)

    def _lay(self, name: str, start: int, waits: dict[int, int]) -> None:
        pile, layout = self._piles[name], self.layout
        face_down = self.position.face_down(name)
        for index, card in enumerate(pile[start:], start):
            sprite = self._sprites[card.key]
            sprite.show(name, card if index >= face_down else None)
            place = layout.place(name, index, len(pile))
            wait = waits.get(card.key, 0)
            sprite.put(place, layout.card, wait=wait, is_covered=index < face_down - 2)

    def _tell(self) -> None:
        self.put_cursor(self._cursor)
        self._laid_out()


def cover(element: dom.Element, area: Rect) -> None:
    """Put an overlay on an area of the table."""
    style = element.style
    style.translate = f"{area.x:.1f}px {area.y:.1f}px"
    style.width, style.height = f"{area.width:.1f}px", f"{area.height:.1f}px"
