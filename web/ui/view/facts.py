"""The words and figures around the table, by the id of the element that shows each. No DOM here."""

from collections.abc import Callable

from american_toad import Game, Position, Suit
from american_toad.cards import RANK_LETTERS, Pile
from american_toad.controller import narration
from american_toad.controller.guide import Step
from american_toad.moves import DRAW
from american_toad.piles import FOUNDATIONS, RESERVE, STOCK, WASTE
from american_toad.wording import Message, guide, names
from american_toad.wording.messages import FACTS

Texts = dict[str, Message | str]
SUIT_ORDER = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)


def of_table(game: Game, label: Message | None = None, which: Message | None = None) -> Texts:
    position, turn = game.position, game.position.stock_move
    return {
        "rules": title(game, label),
        "deal": which or names.DEAL(deal=str(game.deal)),
        "base": base_letter(position),
        "moves": str(game.move_count - game.floor),
        "pass": narration.this_pass(position),
        "stock-offer": "" if turn == DRAW else narration.STOCK_OFFERS[turn],
        **{f"count-{name}": str(len(position.pile(name))) for name in (STOCK, WASTE, RESERVE)},
    }


def attributes(position: Position) -> dict[tuple[str, str], str | None]:
    """What the styles go by, for each id and attribute. None leaves the attribute out."""
    found = {
        ("reserve-toad", "data-count"): str(len(position.reserve)),
        ("pass", "class"): "last" if position.redealt else "",
        ("peek-s", "inert"): None if position.redealt else "",
        ("slot-s", "class"): "" if position.stock_move else "spent",
        ("stock-icon", "href"): "#i-restart" if position.stock_move else "#i-close",
    }
    for name, pile, place in zip(FOUNDATIONS, position.foundations, places(position), strict=True):
        found[f"slot-{name}", "data-base"] = base_letter(position)
        found[f"slot-{name}", "data-place"] = str(place)
        found[f"slot-{name}", "data-count"] = str(len(pile))
    return found


def places(position: Position) -> list[int]:
    """Where each foundation lies on screen. Each suit has two places, the same in every game."""
    free, taken = list(range(8)), {}
    for index, pile in enumerate(position.foundations):
        if pile:
            first = 2 * SUIT_ORDER.index(pile[0].suit)
            taken[index] = free.pop(free.index(first if first in free else first + 1))
    return [taken[index] if index in taken else free.pop(0) for index in range(8)]


def title(game: Game, label: Message | None) -> Message:
    return FACTS.join([game.rules.noun, label])


def title_class(game: Game, label: Message | None, say: Callable[[Message], str]) -> str:
    return "long" if len(say(title(game, label))) > 17 or game.deal > 10**12 else ""


def of_guide(step: Step, *, is_borrowed: bool = False) -> Texts:
    last_word = guide.BACK if is_borrowed else guide.PLAY_ON
    return {
        "guide-title": step.title or "",
        "guide-text": step.text or "",
        "guide-done": last_word if step.stage == "end" else guide.SKIP,
    }


def goal_class(step: Step | None) -> str:
    """The foundations are outlined while the guide speaks of them."""
    return "goal" if step and step.title == guide.GOAL else ""


def row_under(position: Position, name: str) -> tuple[Message, Pile]:
    """A heading, and a pile's cards from the top down."""
    cards = position.pile(name)[::-1]
    return (names.IN_ORDER if cards else names.PILE_TITLES)[name], cards


def laid_out(position: Position) -> tuple[str, ...]:
    """The piles that a puzzle shows beside their places. A lone reserve card shows anyway."""
    return (STOCK, WASTE, RESERVE) if len(position.reserve) > 1 else (STOCK, WASTE)


def base_letter(position: Position) -> str:
    return RANK_LETTERS[position.base - 1].replace("T", "10")
