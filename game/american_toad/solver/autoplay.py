"""Autoplay: the cards that can go up without the player's say."""

from collections.abc import Container

from ..cards import Card
from ..moves import Move
from ..position import Position
from ..tasks import run
from .model.move_generator import MoveGenerator, after, move_generator
from .model.packed import HOME, WASTE, Packed, Step, pack, unpack
from .model.policy import wins
from .safety import is_safe, is_spare


def safe_move(position: Position, keep: Container[Card] = ()) -> Move | None:
    """A foundation move that provably loses no winnable game, whatever the face-down cards are.

    Only base cards and spare cards are looked at, as a player would expect. Cards in `keep` are
    left alone.
    """
    packed, movegen = pack(position), move_generator(position.rules)
    for step in movegen.gains(packed):
        if step[1] == HOME and (step[3] < 4 or is_spare(step[3], packed[1], movegen)):
            move = unpack(step, position)
            if position.pile(move.source)[-1] not in keep and _is_harmless(step, packed, movegen):
                return move
    return None


def _is_harmless(step: Step, packed: Packed, movegen: MoveGenerator) -> bool:
    source, _, _, card = step
    piles, wanted, reserve, _, stock, _ = packed
    # The rule is for a real deal, which has no space while the reserve lasts.
    if is_safe(card, wanted, movegen) and not (reserve and b"" in piles):
        return True
    # A card that can come straight back to where it lay gives nothing up.
    below = piles[source][-2:-1] if source < WASTE else b""
    if movegen.rules.takeback and below and movegen.kind[below[0]] == movegen.parent[card]:
        return True
    # No rule covers the rest, since the last rank builds on a base card. The proof is then a
    # win that does without the card, and that has to wait until no card is face down.
    return not stock and len(reserve) <= 1 and run(wins(after(packed, step), movegen))
