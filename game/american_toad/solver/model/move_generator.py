"""The rules again, for packed positions, with the moves sorted as a player would think of them."""

from collections.abc import Iterator
from functools import cache

from ...rules import Rules
from .packed import BYTE, HOME, RESERVE, STOCK, WASTE, Packed, Step

SPACE = 255
_CARDS = bytes(range(52))


class MoveGenerator:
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

    def gains(self, packed: Packed) -> Iterator[Step]:
        """The moves that plainly gain something, best first. They depend on no hidden card."""
        piles, wanted, reserve, waste, _, _ = packed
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

    def obvious(self, packed: Packed) -> Iterator[Step]:
        """What people find unprompted. Where any run may move, that includes freeing a card."""
        return self.promising(packed) if self.rules.runs else self.gains(packed)

    def first(self, packed: Packed) -> Step | None:
        """The move of a player who overlooks nothing and never looks ahead."""
        return next(self.obvious(packed), None) or self.turn(packed)

    def is_twist(self, packed: Packed, step: Step) -> bool:
        """Whether a move is a split, a take-back or a draw that obvious play would not make."""
        return step != self.first(packed) and step not in self.obvious(packed)

    def promising(self, packed: Packed) -> Iterator[Step]:
        """The plain gains, then the splits that uncover a wanted card without covering one."""
        yield from self.gains(packed)
        piles, wanted = packed[:2]
        for step in self.splits(packed, wanted):
            if piles[step[1]][-1] not in wanted:
                yield step

    def turn(self, packed: Packed) -> Step | None:
        """The draw or the redeal, while one is left."""
        _, _, _, waste, stock, redealt = packed
        if stock:
            return STOCK, WASTE, 1, stock[-1]
        return (WASTE, STOCK, 1, 0) if waste and not redealt else None

    def splits(self, packed: Packed, uncovering: bytes = _CARDS) -> Iterator[Step]:
        """The moves of part of a pile, or only those that uncover one of some cards."""
        piles, parent, runs, tops = packed[0], self.parent, self.rules.runs, b""
        for source, pile in enumerate(piles):
            for count in range(1, len(pile) if runs or len(pile) < 2 else 2):
                if pile[~count] in uncovering:
                    tops = tops or self._tops(piles)
                    if parent[pile[-count]] in tops:
                        yield from self._onto(tops, source, count, pile[-count])

    def uncoverings(self, packed: Packed) -> Iterator[list[Step]]:
        """Each split that uncovers a wanted card, with that card's going home."""
        for step in self.splits(packed, packed[1]):
            yield [step, (step[0], HOME, 1, packed[0][step[0]][~step[2]])]

    def takebacks(self, packed: Packed) -> Iterator[Step]:
        if self.rules.takeback:
            parent, tops = self.parent, self._tops(packed[0])
            for card in dict.fromkeys(packed[1]):
                if card >= 4 and parent[card - 4] in tops:
                    yield from self._onto(tops, HOME, 1, card - 4)

    def legal(self, packed: Packed) -> Iterator[Step]:
        """Every move, but for the choice between like foundations or between spaces."""
        yield from self.gains(packed)
        if turn := self.turn(packed):
            yield turn
        yield from self.splits(packed)
        yield from self.takebacks(packed)

    def _tops(self, piles: tuple[bytes, ...]) -> bytes:
        return _top_cards(piles).translate(self.kind)

    def _onto(self, tops: bytes, source: int, count: int, card: int) -> Iterator[Step]:
        parent, target = self.parent[card], -1
        while (target := tops.find(parent, target + 1)) >= 0:
            if target != source:
                yield source, target, count, card


move_generator = cache(MoveGenerator)


def _top_cards(piles: tuple[bytes, ...]) -> bytes:
    return bytes([pile[-1] if pile else SPACE for pile in piles])


def after(packed: Packed, step: Step) -> Packed:
    piles, wanted, reserve, waste, stock, redealt = packed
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
