"""How to play, under the rules and the base rank that are on the table."""

from ...cards import RANKS, Card, Suit, rank_noun
from ...controller import State
from ...rules import SWITCHES
from ...wording import dialogs
from ..view import Page, node, text


def view(state: State) -> Page:
    position = state.shown.position
    ranks = [*RANKS[position.base - 1 :], *RANKS[: position.base - 1]]
    cards = [node("i", data_face=str(Card(rank, Suit.HEARTS))) for rank in ranks]
    return {
        "help": {f"data-{switch}": getattr(position.rules, switch) for switch in SWITCHES},
        "help-rules": text(dialogs.RULES_TITLE(rules=position.rules.noun)),
        "help-base": text(dialogs.BASE_RANK(rank=rank_noun(position.base))),
        "help-up": {"children": [*cards[:3], "…", *cards[-2:]]},
    }
