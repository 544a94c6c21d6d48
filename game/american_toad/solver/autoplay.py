"""Autoplay: the cards that can go up without the player's say."""

from collections.abc import Container

from ..cards import Card
from ..moves import Move
from ..position import Position
from ..tasks import run
from .layout import HOME, WASTE, Layout, Step, pack, unpack
from .player import wins
from .safety import is_safe, is_spare
from .steps import Stepper, after, stepper


def safe_move(position: Position, keep: Container[Card] = ()) -> Move | None:
    """A foundation move that provably loses no winnable game, whatever the face-down cards are.

    Only base cards and spare cards are looked at, as a player would expect. Cards in `keep` are
    left alone.
    """
    layout, rules = pack(position), stepper(position.rules)
    for step in rules.obvious(layout):
        if step[1] == HOME and (step[3] < 4 or is_spare(step[3], layout[1], rules)):
            move = unpack(step, position)
            if position.pile(move.source)[-1] not in keep and _is_harmless(step, layout, rules):
                return move
    return None


def _is_harmless(step: Step, layout: Layout, rules: Stepper) -> bool:
    source, _, _, card = step
    piles, wanted, reserve, _, stock, _ = layout
    # The rule is for a real deal, which has no space while the reserve lasts.
    if is_safe(card, wanted, rules) and not (reserve and b"" in piles):
        return True
    # A card that can come straight back to where it lay gives nothing up.
    below = piles[source][-2:-1] if source < WASTE else b""
    if rules.rules.takeback and below and rules.kind[below[0]] == rules.parent[card]:
        return True
    # No rule covers the rest, since the last rank builds on a base card. The proof is then a
    # win that does without the card, and that has to wait until no card is face down.
    return not stock and len(reserve) <= 1 and run(wins(after(layout, step), rules))
