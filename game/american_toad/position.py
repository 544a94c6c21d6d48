"""Where every card lies, and which moves the rules allow from there."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from .cards import Card, Pile, a_rank, above, below, rank_name
from .errors import IllegalMoveError, NotationError, quoted
from .moves import DRAW, REDEAL, Move
from .piles import ANY_FOUNDATION, FOUNDATIONS, PILES, RESERVE, STOCK, TABLEAU, WASTE
from .rules import Rules

_INDEX = {name: index for index, name in enumerate(PILES)}


@dataclass(frozen=True, slots=True)
class Position:
    """An immutable layout. `piles` is in the order of `PILES`, each pile bottom to top."""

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
        """Lay out piles by name. Those not given are empty."""
        empty = [()] * 8
        piles = [stock, waste, reserve, *[*foundations, *empty][:8], *[*tableau, *empty][:8]]
        return cls(rules, base, tuple(map(tuple, piles)), redealt)

    def pile(self, name: str) -> Pile:
        """The cards of `s`, `w`, `r`, `f1`..`f8` or `t1`..`t8`, bottom to top."""
        try:
            return self.piles[_INDEX[name if name in _INDEX else name.strip().lower()]]
        except KeyError:
            raise NotationError(
                f"{quoted(name)} is not a pile. Piles are s, w, r, f1 to f8 and t1 to t8"
            ) from None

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
        if not cards or self.lift_refusal(source, 1):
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
                    if fits and not self.lift_refusal(source, count):
                        yield Move(source, target, count)

    def lift_refusal(self, source: str, count: int) -> str | None:
        """Why the top `count` cards of a pile cannot be picked up, if they cannot."""
        size = len(self.pile(source))
        if source == STOCK:
            return "A stock card is played by drawing it to the waste"
        if not size:
            return "That pile is empty"
        if source in FOUNDATIONS and not self.rules.takeback:
            return "Under these rules, cards stay on the foundations"
        if count == 1:
            return None
        if source not in TABLEAU:
            return "Only the top card of that pile can be played"
        if not 0 < count <= size:
            return f"That pile has only {size} card{'s' * (size > 1)}"
        if count < size and not self.rules.runs:
            return "Move the top card or the whole pile, not part of it"
        return None

    def refusal(self, move: Move) -> str | None:
        """Why a move is illegal, in a player's words, or None if it is legal."""
        if self.won:
            return "The game is already won"
        if move in (DRAW, REDEAL):
            return self._stock_refusal(move)
        if reason := self.lift_refusal(move.source, move.count):
            return reason
        if move.source == move.target:
            return "The card is already on that pile"
        card = self.pile(move.source)[-move.count]
        if move.target == ANY_FOUNDATION or move.target in FOUNDATIONS:
            return self._foundation_refusal(move, card)
        if move.target in TABLEAU:
            return self._tableau_refusal(move, card)
        return "Cards cannot be put on the stock, the waste or the reserve"

    def checked(self, move: Move | str) -> Move:
        """The legal move meant, with a bare `f` resolved. Raises if there is none."""
        if not isinstance(move, Move):
            move = Move.parse(str(move))
        if reason := self.refusal(move):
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

    def _stock_refusal(self, move: Move) -> str | None:
        if move == self.stock_move:
            return None
        if self.stock:
            return "The waste is redealt only when the stock is empty"
        if self.redealt:
            return "The stock is used up, and there is only one redeal"
        if self.waste:
            return "The stock is empty, but the waste can be redealt"
        return "The stock and the waste are both empty"

    def _foundation_refusal(self, move: Move, card: Card) -> str | None:
        if move.source in FOUNDATIONS:
            return "Cards never move from one foundation to another"
        if move.count > 1:
            return "A foundation takes one card at a time"
        accepting = self.foundations_for(card)
        if move.target == ANY_FOUNDATION:
            return None if accepting else f"No foundation takes the {card.name} yet"
        if move.target in accepting:
            return None
        pile = self.pile(move.target)
        if not pile:
            return f"A foundation starts with {a_rank(self.base)}, the base rank"
        if len(pile) == 13:
            return "That foundation is complete"
        return f"That foundation needs the {Card(above(pile[-1].rank), pile[-1].suit).name}"

    def _tableau_refusal(self, move: Move, card: Card) -> str | None:
        pile = self.pile(move.target)
        if not pile:
            return None if move.source == WASTE else "A space takes only the top card of the waste"
        top = pile[-1]
        if self.rules.builds(card, top):
            return None
        wanted = Card(below(top.rank), top.suit)
        if self.rules.colors:
            color = "black" if top.red else "red"
            return f"The {top.name} takes only a {color} {rank_name(wanted.rank)}"
        return f"The {top.name} takes only the {wanted.name}"
