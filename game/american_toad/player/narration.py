"""The table and its moves in words, for a screen reader."""

from collections.abc import Iterable

from ..cards import a_rank, below, rank_name
from ..moves import DRAW, REDEAL, Move
from ..piles import FOUNDATIONS, RESERVE, STOCK, TABLEAU, WASTE, pile_name
from ..position import Position
from ..rules import Rules

OUTCOMES = {
    "unaided": "won unaided",
    "won": "won",
    "retry": "won on retry",
    "lost": "not won",
    "unfinished": "unfinished",
}


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def clock_time(seconds: int) -> str:
    hours, rest = divmod(seconds, 3600)
    return f"{hours}:{rest // 60:02}:{rest % 60:02}" if hours else f"{rest // 60}:{rest % 60:02}"


def rules_title(rules: Rules | str) -> str:
    return str(rules).capitalize().replace("+", " + ")


def pass_text(position: Position) -> str:
    return f"pass {1 + position.redealt} of 2"


def pile_label(position: Position, name: str) -> str:
    """A pile's spoken name, with its top card and its count."""
    cards, title = position.pile(name), pile_name(name).removeprefix("the ").capitalize()
    size = counted(len(cards), "card") if cards else "empty"
    if name == STOCK:
        offer = {DRAW: "Draw", REDEAL: "Redeal", None: "No redeal"}[position.stock_move]
        return f"{title}, {size}, {pass_text(position)}. {offer}"
    if not cards:
        start = f", starts with {a_rank(position.base)}" * (name in FOUNDATIONS)
        return f"{title}, empty{start}"
    run = f", from the {cards[0].name}" * (name in TABLEAU and len(cards) > 1)
    return f"{title}, {cards[-1].name}, {size}{run}"


def held_text(position: Position, source: str, count: int) -> str:
    card = position.pile(source)[-count].name
    return card if count == 1 else f"{count} cards from the {card}"


def move_text(position: Position, move: Move) -> str:
    """A move that is yet to be played."""
    if move in (DRAW, REDEAL):
        return str(move).capitalize()
    target = pile_name(move.target)
    if move.target in TABLEAU and (pile := position.pile(move.target)):
        target = f"the {pile[-1].name}, {target}"
    return f"{held_text(position, move.source, move.count)}, {pile_name(move.source)}, to {target}"


def doing_text(position: Position, move: Move) -> str:
    """A move as part of a sentence: "moving the 7 of hearts onto the 8 of hearts"."""
    if move in (DRAW, REDEAL):
        return f"{move}ing"
    card = position.pile(move.source)[-move.count]
    cards = f"the {card.name}" + " and the cards on it" * (move.count > 1)
    if move.target in FOUNDATIONS:
        return f"playing {cards} to a foundation"
    pile = position.pile(move.target)
    return f"moving {cards} " + (f"onto the {pile[-1].name}" if pile else "into a space")


def played_text(position: Position, moves: Iterable[Move]) -> str:
    """Moves played from `position`, each with its effects."""
    sentences = []
    for move in moves:
        after = position.after(move)
        sentences += _effects(position, move, after)
        position = after
    return " ".join(f"{sentence}." for sentence in sentences)


def basics_text(position: Position) -> str:
    first, last = rank_name(position.base), rank_name(below(position.base))
    return (
        f"The base rank is {first}: foundations run from {first} round to {last}. "
        f"{position.home} of 104 cards are home."
    )


def table_text(position: Position) -> str:
    started = [name for name in FOUNDATIONS if position.pile(name)]
    piles = (pile_label(position, name) for name in (STOCK, WASTE, RESERVE, *TABLEAU, *started))
    return f"{'. '.join(piles)}. {basics_text(position)}"


def legal_moves_text(position: Position) -> str:
    """Empty piles are all alike, so only the first of them is offered for each card."""
    distinct: dict[object, Move] = {}
    for move in position.legal_moves():
        alike = move.target if position.pile(move.target) else move.target[0]
        distinct.setdefault((move.source, move.count, alike), move)
    if not distinct:
        return "There is no legal move."
    listed = ". ".join(move_text(position, move) for move in distinct.values())
    return f"{counted(len(distinct), 'move')}. {listed}."


def _effects(before: Position, move: Move, after: Position) -> list[str]:
    if move == DRAW:
        drew = [f"Drew the {after.waste[-1].name}"]
        if after.stock:
            return drew
        return [
            *drew,
            "The stock is used up" if after.redealt else "The stock is empty: redeal next",
        ]
    if move == REDEAL:
        return [f"Redealt {counted(len(after.stock), 'card')}, {pass_text(after)}"]
    effects = [f"{held_text(before, move.source, move.count)} to {pile_name(move.target)}"]
    source, left = pile_name(move.source).capitalize(), after.pile(move.source)
    reserve_moved = len(after.reserve) < len(before.reserve)
    if move.source != RESERVE:
        if reserve_moved:
            effects.append(f"{source} is refilled from the reserve with the {left[-1].name}")
        else:
            effects.append(f"{source} shows the {left[-1].name}" if left else f"{source} is empty")
    if reserve_moved:
        turned = after.reserve and f"The reserve turns up the {after.reserve[-1].name}"
        effects.append(turned or "The reserve is empty")
    return effects
