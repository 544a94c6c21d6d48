"""Which of the listed deals to offer next."""

from random import Random

from ..rules import Rules
from ..solver import Grade
from ..solver.content.listed_deals import listed_deals
from .player import Player
from .records.last_dealt import LastDealt


def deal_next(player: Player, rules: Rules, grade: Grade, rng: Random) -> int:
    """They come in turn, from any first one. Those with a result wait until all have one."""
    deals = listed_deals(rules, grade)
    last = player.store.find(LastDealt, rules=rules, grade=grade)
    start = deals.index(last.deal) + 1 if last and last.deal in deals else rng.randrange(len(deals))
    plays = (play for play in player.outcomes.every() if play.kind == "deal")
    played = {play.number for play in plays if play.rules == str(rules)}
    in_turn = deals[start:] + deals[:start]
    deal = next((number for number in in_turn if str(number) not in played), in_turn[0])
    player.store.put(LastDealt(str(rules), str(grade), deal))
    return deal
