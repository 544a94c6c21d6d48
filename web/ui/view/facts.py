"""The words and figures around the table, by the id of the element that shows each. No DOM here."""

from american_toad import Card, Game, Position, Suit
from american_toad.cards import RANK_LETTERS, rank_noun
from american_toad.controller import narration
from american_toad.moves import DRAW
from american_toad.piles import RESERVE, STOCK, WASTE
from american_toad.wording import Message, dialogs, names
from american_toad.wording.messages import FACTS

Texts = dict[str, Message | str]


def of_table(game: Game, label: Message | None = None, which: Message | None = None) -> Texts:
    position, turn = game.position, game.position.stock_move
    return {
        "rules": title(game, label),
        "deal": which or names.DEAL(deal=str(game.deal)),
        "base": base_letter(position),
        "home": str(position.home),
        "moves": str(game.move_count - game.floor),
        "pass": narration.this_pass(position),
        "stock-offer": "" if turn == DRAW else narration.STOCK_OFFERS[turn],
        **{f"count-{name}": str(len(position.pile(name))) for name in (STOCK, WASTE, RESERVE)},
    }


def title(game: Game, label: Message | None) -> Message:
    return FACTS.join([game.rules.noun, label])


def of_help(position: Position) -> Texts:
    rules = dialogs.RULES_TITLE(rules=position.rules.noun)
    return {"help-rules": rules, "help-base": dialogs.BASE_RANK(rank=rank_noun(position.base))}


def foundation_example(position: Position) -> list[Card]:
    """The first three cards of a foundation, and its last two."""
    return [Card((position.base - 1 + up) % 13 + 1, Suit.HEARTS) for up in (0, 1, 2, 11, 12)]


def base_letter(position: Position) -> str:
    return RANK_LETTERS[position.base - 1].replace("T", "10")
