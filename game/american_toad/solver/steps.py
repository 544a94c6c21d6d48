"""The rules again, for packed layouts, with the moves sorted as a player would think of them."""

from collections.abc import Iterator
from functools import cache

from ..rules import Rules
from .layout import BYTE, HOME, RESERVE, STOCK, WASTE, Layout, Step

SPACE = 255
_CARDS = bytes(range(52))


class Stepper:
    """Lists and plays the moves of one mix of rules."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        # Cards of one `kind` are interchangeable in the tableau: twins, or all four of a rank
        # and color. A card lies on one of its `parent` kind.
        self.kind = bytes(card & ~1 if rules.colors else card for card in range(256))
        self.parent = bytes(
            (kind + 4) % 52 ^ 2 * rules.colors if kind < 52 else 254 for kind in self.kind
        )
        self.children = [
            bytes(child for child in range(52) if self.parent[child] == self.kind[card])
            for card in range(52)
        ]

    def obvious(self, layout: Layout) -> Iterator[Step]:
        """The moves that plainly gain something, best first. They depend on no hidden card."""
        piles, wanted, reserve, waste, _, _ = layout
        parent = self.parent
        if reserve and reserve[-1] in wanted:
            yield RESERVE, HOME, 1, reserve[-1]
        cards = _top_cards(piles)
        for source, card in enumerate(cards):
            if card in wanted:
                yield source, HOME, 1, card
        if waste and waste[-1] in wanted:
            yield WASTE, HOME, 1, waste[-1]
        tops = cards.translate(self.kind)
        if reserve and parent[reserve[-1]] in tops:
            yield from self._onto(tops, RESERVE, 1, reserve[-1])
        for source, pile in enumerate(piles):
            if pile and parent[pile[0]] in tops:
                yield from self._onto(tops, source, len(pile), pile[0])
        if waste:
            if parent[waste[-1]] in tops:
                yield from self._onto(tops, WASTE, 1, waste[-1])
            if SPACE in cards:
                yield WASTE, cards.index(SPACE), 1, waste[-1]

    def first(self, layout: Layout) -> Step | None:
        """The move of a player who overlooks nothing and never looks ahead."""
        return next(self.obvious(layout), None) or self.turn(layout)

    def promising(self, layout: Layout) -> Iterator[Step]:
        """The obvious moves, then the splits that uncover a wanted card without covering one."""
        yield from self.obvious(layout)
        piles, wanted = layout[:2]
        for step in self.splits(layout, wanted):
            if piles[step[1]][-1] not in wanted:
                yield step

    def turn(self, layout: Layout) -> Step | None:
        """The draw or the redeal, while one is left."""
        _, _, _, waste, stock, redealt = layout
        if stock:
            return STOCK, WASTE, 1, stock[-1]
        return (WASTE, STOCK, 1, 0) if waste and not redealt else None

    def splits(self, layout: Layout, uncovering: bytes = _CARDS) -> Iterator[Step]:
        """The moves of part of a pile, or only those that uncover one of some cards."""
        piles, parent, runs, tops = layout[0], self.parent, self.rules.runs, b""
        for source, pile in enumerate(piles):
            for count in range(1, len(pile) if runs or len(pile) < 2 else 2):
                if pile[~count] in uncovering:
                    tops = tops or self._tops(piles)
                    if parent[pile[-count]] in tops:
                        yield from self._onto(tops, source, count, pile[-count])

    def uncoverings(self, layout: Layout) -> Iterator[list[Step]]:
        """Each split that uncovers a wanted card, with that card's going home."""
        for step in self.splits(layout, layout[1]):
            yield [step, (step[0], HOME, 1, layout[0][step[0]][~step[2]])]

    def takebacks(self, layout: Layout) -> Iterator[Step]:
        if self.rules.takeback:
            parent, tops = self.parent, self._tops(layout[0])
            for card in dict.fromkeys(layout[1]):
                if card >= 4 and parent[card - 4] in tops:
                    yield from self._onto(tops, HOME, 1, card - 4)

    def legal(self, layout: Layout) -> Iterator[Step]:
        """Every move, but for the choice between like foundations or between spaces."""
        yield from self.obvious(layout)
        if turn := self.turn(layout):
            yield turn
        yield from self.splits(layout)
        yield from self.takebacks(layout)

    def _tops(self, piles: tuple[bytes, ...]) -> bytes:
        return _top_cards(piles).translate(self.kind)

    def _onto(self, tops: bytes, source: int, count: int, card: int) -> Iterator[Step]:
        parent, target = self.parent[card], -1
        while (target := tops.find(parent, target + 1)) >= 0:
            if target != source:
                yield source, target, count, card


stepper = cache(Stepper)


def _top_cards(piles: tuple[bytes, ...]) -> bytes:
    return bytes([pile[-1] if pile else SPACE for pile in piles])


def after(layout: Layout, step: Step) -> Layout:
    piles, wanted, reserve, waste, stock, redealt = layout
    source, target, count, card = step
    if source == STOCK:
        return piles, wanted, reserve, waste + BYTE[card], stock[:-1], redealt
    if target == STOCK:
        return piles, wanted, reserve, b"", waste[::-1], True
    tableau, cards = list(piles), BYTE[card]
    if source == WASTE:
        waste = waste[:-1]
    elif source == RESERVE:
        reserve = reserve[:-1]
    elif source == HOME:
        wanted = wanted.replace(BYTE[card + 4], cards, 1)
    else:
        tableau[source], cards = piles[source][:-count], piles[source][-count:]
        if not tableau[source]:
            tableau[source], reserve = reserve[-1:], reserve[:-1]
    if target == HOME:
        wanted = wanted.replace(cards, BYTE[card + 4], 1)
    else:
        tableau[target] += cards
    return tuple(tableau), wanted, reserve, waste, stock, redealt
