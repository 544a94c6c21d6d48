"""Which moves a tap, a drop or Collect means. Each raises if there are none."""

from ...errors import IllegalMoveError
from ...moves import DRAW, Move
from ...piles import ANY_FOUNDATION, FOUNDATIONS, RESERVE, STOCK, TABLEAU, WASTE
from ...position import Position
from ...wording import refusals


def targets(position: Position, source: str, count: int) -> tuple[str, ...]:
    """The piles that the top `count` cards of a pile may be put on."""
    by_cards = every_target(position).get(source, [])
    return tuple(by_cards[count - 1]) if 0 < count <= len(by_cards) else ()


def every_target(position: Position) -> dict[str, list[list[str]]]:
    """For each pile that can play, the targets of its top card, of its top two, and so on."""
    found: dict[str, list[list[str]]] = {}

    def add(source: str, count: int, target: str) -> None:
        by_cards = found.setdefault(source, [])
        by_cards += [[] for _ in range(count - len(by_cards))]
        by_cards[count - 1].append(target)

    moves = [move for move in position.legal_moves() if move != position.stock_move]
    for source in dict.fromkeys(move.source for move in moves if move.target in FOUNDATIONS):
        count = 2
        while run := _run_up(position, source, count):
            add(source, count, run[0].target)
            count += 1
    for move in moves:
        add(move.source, move.count, move.target)
    return found


def can_pick_up(position: Position, source: str, count: int) -> bool:
    return not position.lift_objection(source, count) or bool(_run_up(position, source, count))


def best(position: Position, source: str, count: int = 1) -> list[Move]:
    """To the foundations, else to a pile to build on, else to a space."""
    if source == STOCK:
        return [position.checked(position.stock_move or DRAW)]
    if moves := _run_up(position, source, count):
        return moves
    if moves := _moves_of(position, source, count):
        return [min(moves, key=lambda move: _preference(position, move))]
    reason = position.lift_objection(source, count)
    raise IllegalMoveError(reason or refusals.NOWHERE(card=position.pile(source)[-count].noun))


def put(position: Position, source: str, count: int, target: str) -> list[Move]:
    """Held cards are put on `target`. Holding the top card offers any run under it."""
    if count == 1 and position.objection(Move(source, target)):
        count = next((m.count for m in position.moves_from(source) if m.target == target), 1)
    return drop(position, source, count, target)


def drop(position: Position, source: str, count: int, target: str) -> list[Move]:
    if target == STOCK:  # or the waste's card put there would be taken as a redeal
        raise IllegalMoveError(refusals.ONTO_STOCK)
    goes_up = count > 1 and target in (*FOUNDATIONS, ANY_FOUNDATION)
    if goes_up and (moves := _run_up(position, source, count)):
        return moves
    return [position.checked(Move(source, target, count))]


def collect(position: Position) -> list[Move]:
    """Every card that can go to a foundation, and every card that then can."""
    moves = []
    while ups := [up for pile in (RESERVE, *TABLEAU, WASTE) for up in _run_up(position, pile, 1)]:
        moves.append(ups[0])
        position = position.after(ups[0])
    if not moves:
        raise IllegalMoveError(refusals.ALREADY_WON if position.won else refusals.NONE_GOES_UP)
    return moves


def _run_up(position: Position, source: str, count: int) -> list[Move]:
    """The top `count` cards to the foundations in turn, or no move unless all of them can go."""
    size = len(position.pile(source))
    if source in (STOCK, *FOUNDATIONS) or count > (size if source in TABLEAU else min(size, 1)):
        return []
    moves: list[Move] = []
    for card in position.pile(source)[: -count - 1 : -1]:
        position = position.after(moves[-1]) if moves else position
        if not (accepting := position.foundations_for(card)):
            return []
        moves.append(Move(source, accepting[0]))
    return moves


def _moves_of(position: Position, source: str, count: int) -> list[Move]:
    moves = [] if position.won else position.moves_from(source)
    return [move for move in moves if move.count == count]


def _preference(position: Position, move: Move) -> tuple[bool, int]:
    # Counting on from the source lets repeated taps visit every pile that takes the card.
    start = TABLEAU.index(move.source) if move.source in TABLEAU else 0
    return not position.pile(move.target), (TABLEAU.index(move.target) - start) % 8
