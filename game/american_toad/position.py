"""Where every card lies, and which moves the rules allow from there."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from .cards import Card, Pile, a_rank, above, below, keyed, rank_noun
from .errors import IllegalMoveError, NotationError, quoted
from .moves import DRAW, REDEAL, Move
from .piles import ANY_FOUNDATION, FOUNDATIONS, PILES, RESERVE, STOCK, TABLEAU, WASTE
from .rules import Rules
from .validity import check_layout, eight
from .wording import Message, notation, refusals

_INDEX = {name: index for index, name in enumerate(PILES)}


@dataclass(frozen=True, slots=True)
class Position:
    """Immutable. `piles` is in the order of `PILES`, each pile bottom to top."""

    rules: Rules
    base: int
    piles: tuple[Pile, ...]
    redealt: bool = False

    @classmethod
    def of(
        cls,
        rules: Rules,
        base: int,
        *,
        stock: Iterable[Card] = (),
        waste: Iterable[Card] = (),
        reserve: Iterable[Card] = (),
        foundations: Sequence[Iterable[Card]] = (),
        tableau: Sequence[Iterable[Card]] = (),
        redealt: bool = False,
    ) -> "Position":
        """Lay out piles by name. Those not given are empty, and the cards need not be two decks.

        Raises `ValueError` for what the rules have no meaning for, such as a ninth pile.
        """
        piles = [
            stock,
            waste,
            reserve,
            *eight("foundations", foundations),
            *eight("piles", tableau),
        ]
        laid = [tuple(pile) for pile in piles]
        check_layout(rules, base, laid)
        return cls(rules, base, keyed(laid), redealt)

    def pile(self, name: str) -> Pile:
        """The cards of `s`, `w`, `r`, `f1`..`f8` or `t1`..`t8`, bottom to top."""
        try:
            return self.piles[_INDEX[name if name in _INDEX else name.strip().lower()]]
        except KeyError:
            raise NotationError(notation.NOT_A_PILE(text=quoted(name))) from None

    @property
    def stock(self) -> Pile:
        return self.piles[0]

    @property
    def waste(self) -> Pile:
        return self.piles[1]

    @property
    def reserve(self) -> Pile:
        return self.piles[2]

    @property
    def foundations(self) -> tuple[Pile, ...]:
        return self.piles[3:11]

    @property
    def tableau(self) -> tuple[Pile, ...]:
        return self.piles[11:]

    @property
    def home(self) -> int:
        """How many cards are on the foundations."""
        return sum(map(len, self.foundations))

    @property
    def won(self) -> bool:
        return not (any(self.tableau) or self.stock or self.waste or self.reserve)

    @property
    def stock_move(self) -> Move | None:
        """The draw or the redeal, while one is left."""
        if self.stock:
            return DRAW
        return REDEAL if self.waste and not self.redealt else None

    @property
    def unseen(self) -> Pile:
        """The cards that have never been face up."""
        return (() if self.redealt else self.stock) + self.reserve[:-1]

    def lifted(self, move: Move) -> Card:
        """The card that a move picks up, with any that lie on it."""
        return self.pile(move.source)[-move.count]

    def find(self, card: Card) -> tuple[str, int]:
        """The pile that holds this very card and not its twin, and its place from the top."""
        return next(
            (name, depth)
            for name, pile in zip(PILES, self.piles, strict=True)
            for depth, other in enumerate(reversed(pile), 1)
            if other.key == card.key
        )

    def face_down(self, name: str) -> int:
        """How many cards at the bottom of a pile lie face down."""
        if name == STOCK:
            return len(self.stock)
        return max(len(self.reserve) - 1, 0) if name == RESERVE else 0

    def foundations_for(self, card: Card) -> list[str]:
        """The foundations that accept a card, left to right."""
        height = (card.rank - self.base) % 13
        return [
            name
            for name, pile in zip(FOUNDATIONS, self.foundations, strict=True)
            if len(pile) == height and (not pile or pile[0].suit == card.suit)
        ]

    def legal_moves(self) -> list[Move]:
        if self.won:
            return []
        moves = [move] if (move := self.stock_move) else []
        for source in PILES[1:]:
            moves += self.moves_from(source)
        return moves

    def moves_from(self, source: str) -> Iterator[Move]:
        """The legal moves of one pile's cards to a foundation or the tableau."""
        cards = self.pile(source)
        if not cards or self.lift_objection(source, 1):
            return
        if source not in FOUNDATIONS:
            yield from (Move(source, target) for target in self.foundations_for(cards[-1]))
        deepest = len(cards) if source in TABLEAU else 1
        for target, pile in zip(TABLEAU, self.tableau, strict=True):
            if not pile:
                if source == WASTE:
                    yield Move(source, target)
            elif target != source:
                # A tableau pile is one run, so only every 13th card has the right rank.
                first = (pile[-1].rank - cards[-1].rank - 1) % 13 + 1
                for count in range(first, deepest + 1, 13):
                    fits = self.rules.builds(cards[-count], pile[-1])
                    if fits and not self.lift_objection(source, count):
                        yield Move(source, target, count)

    def lift_objection(self, source: str, count: int) -> Message | None:
        """Why the top `count` cards of a pile cannot be picked up, if they cannot."""
        size = len(self.pile(source))
        if source == STOCK:
            return refusals.FROM_STOCK
        if not size:
            return refusals.EMPTY_PILE
        if source in FOUNDATIONS and not self.rules.takeback:
            return refusals.NO_TAKEBACK
        if count == 1:
            return None
        if source not in TABLEAU:
            return refusals.TOP_CARD_ONLY
        if not 0 < count <= size:
            return refusals.TOO_FEW(count=size)
        if count < size and not self.rules.runs:
            return refusals.NO_RUNS
        return None

    def objection(self, move: Move) -> Message | None:
        """Why a move is illegal, or None if it is legal."""
        if self.won:
            return refusals.ALREADY_WON
        if move in (DRAW, REDEAL):
            return self._stock_objection(move)
        if reason := self.lift_objection(move.source, move.count):
            return reason
        if move.source == move.target:
            return refusals.SAME_PILE
        card = self.pile(move.source)[-move.count]
        if move.target == ANY_FOUNDATION or move.target in FOUNDATIONS:
            return self._foundation_objection(move, card)
        if move.target in TABLEAU:
            return self._tableau_objection(move, card)
        return refusals.NO_TARGET

    def checked(self, move: Move | str) -> Move:
        """The legal move meant, with a bare `f` resolved. Raises if there is none."""
        if not isinstance(move, Move):
            move = Move.parse(str(move))
        _check_form(move)
        if reason := self.objection(move):
            raise IllegalMoveError(reason)
        if move.target == ANY_FOUNDATION:
            return Move(move.source, self.foundations_for(self.pile(move.source)[-1])[0])
        return move

    def play(self, move: Move | str) -> "Position":
        """The position after a move. Raises if the move is malformed or illegal."""
        return self.after(self.checked(move))

    def after(self, move: Move) -> "Position":
        """The position after a move that is known to be legal."""
        if move.target == STOCK:
            return Position(self.rules, self.base, (self.waste[::-1], (), *self.piles[2:]), True)
        piles = list(self.piles)
        source, target = _INDEX[move.source], _INDEX[move.target]
        piles[target] += piles[source][-move.count :]
        piles[source] = piles[source][: -move.count]
        if not piles[source] and move.source in TABLEAU:
            piles[source], piles[_INDEX[RESERVE]] = self.reserve[-1:], self.reserve[:-1]
        return Position(self.rules, self.base, tuple(piles), self.redealt)

    def _stock_objection(self, move: Move) -> Message | None:
        if move == self.stock_move:
            return None
        if self.stock:
            return refusals.STOCK_NOT_EMPTY
        if self.redealt:
            return refusals.NO_REDEAL
        if self.waste:
            return refusals.REDEAL_FIRST
        return refusals.NOTHING_TO_DRAW

    def _foundation_objection(self, move: Move, card: Card) -> Message | None:
        if move.source in FOUNDATIONS:
            return refusals.BETWEEN_FOUNDATIONS
        if move.count > 1:
            return refusals.ONE_AT_A_TIME
        accepting = self.foundations_for(card)
        if move.target == ANY_FOUNDATION:
            return None if accepting else refusals.NO_FOUNDATION(card=card.noun)
        if move.target in accepting:
            return None
        pile = self.pile(move.target)
        if not pile:
            return refusals.NEEDS_BASE(a_rank=a_rank(self.base))
        if len(pile) == 13:
            return refusals.COMPLETE
        return refusals.NEEDS_CARD(card=Card(above(pile[-1].rank), pile[-1].suit).noun)

    def _tableau_objection(self, move: Move, card: Card) -> Message | None:
        pile = self.pile(move.target)
        if not pile:
            return None if move.source == WASTE else refusals.SPACE
        top = pile[-1]
        if self.rules.builds(card, top):
            return None
        wanted = Card(below(top.rank), top.suit)
        if self.rules.colors:
            takes = refusals.TAKES_BLACK if top.red else refusals.TAKES_RED
            return takes(top=top.noun, rank=rank_noun(wanted.rank))
        return refusals.TAKES_CARD(top=top.noun, card=wanted.noun)


def _check_form(move: Move) -> None:
    """A move made by hand has not been through the notation."""
    if move.source not in _INDEX:
        raise NotationError(notation.NOT_A_PILE(text=quoted(move.source)))
    if move.target not in _INDEX and move.target != ANY_FOUNDATION:
        raise NotationError(notation.NOT_A_PILE(text=quoted(move.target)))
    if type(move.count) is not int:
        raise NotationError(notation.NOT_A_MOVE(text=quoted(f"x{move.count!r}")))
