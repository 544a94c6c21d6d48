"""Small two-deck positions, and a plain search that labels everything they can lead to."""

import os
from collections import defaultdict, namedtuple
from functools import cache
from itertools import product
from random import Random

from american_toad import Move, Rules
from american_toad.piles import TABLEAU
from american_toad.solver.model.move_generator import after, move_generator
from american_toad.solver.model.packed import is_won, shape
from american_toad.solver.model.policy import playing

MIXES = [Rules(*switches) for switches in product((False, True), repeat=3)]
LARGEST = 500  # positions in a game that is still called small
GAMES = int(os.environ.get("SMALL_GAMES", "120"))  # for each mix of rules

Label = namedtuple("Label", "packed winnable delicate")


def small_layout(rules, rng):
    """Most cards are home, and the rest have only a few piles, so that room is scarce."""
    heights = [13] * 8
    for index in rng.sample(range(4), rng.randint(1, 3)):
        heights[index] = rng.choice([0, 1, rng.randint(2, 12), *[rng.randint(6, 10)] * 4])
        if rng.random() < 0.8:  # twins
            heights[index ^ 4] = min(heights[index] + rng.choice([0, 0, 1, 3]), 13)
    wanted = [4 * height + index % 4 for index, height in enumerate(heights)]
    out = [card for want in wanted for card in range(want, 52, 4)]
    # Roughly in the order they are wanted, or few games could be won at all.
    disorder = rng.choice([32, 64, 1000])
    out.sort(key=lambda card: disorder * rng.random() - card)
    children = move_generator(rules).children
    piles = [[out.pop(rng.randrange(len(out)))] for _ in range(min(rng.randint(1, 4), len(out)))]
    for pile in piles:
        while rng.random() < 0.6 and (fit := [c for c in out if c in children[pile[-1]]]):
            pile.append(out.pop(out.index(fit[0])))
    shares = rng.choice([0, 0, 0.5]), rng.choice([0.3, 1, 3]), rng.choice([0, 1, 1])
    places = rng.choices(range(3), shares, k=len(out))
    reserve, waste, stock = (
        bytes(card for card, at in zip(out, places, strict=True) if at == place)
        for place in range(3)
    )
    return tuple(map(bytes, piles)), bytes(wanted), reserve, waste, stock, rng.random() < 0.75


def buried_base(rng):
    """One suit is left, and a pile holds a base card of it under the last ranks."""
    top, height = rng.randint(9, 12), rng.randint(8, 13)
    pile = [*range(rng.randint(0, 7), -1, -1), *range(12, top - 1, -1)]
    out = [rank for rank in range(13) if rank not in pile] + list(range(height, 13))
    out.sort(key=lambda rank: 12 * rng.random() - rank)
    piles = [
        pile,
        *([out.pop()] if out and rng.random() < 0.5 else [] for _ in range(rng.randint(1, 2))),
    ]
    cut = rng.randint(0, len(out))
    waste, stock, *tableau = (
        bytes(4 * rank for rank in at) for at in (out[:cut], out[cut:], *piles)
    )
    wanted = bytes([0, 4 * height, 53, 53, 54, 54, 55, 55])
    return tuple(tableau), wanted, b"", waste, stock, rng.random() < 0.75


def exhaustive(start, children, won, key=lambda position: position):
    """Every position that can follow: whether it can be won, and whether a move throws that away.

    Nothing is pruned. None if there are too many.
    """
    found, parents, todo = {key(start): start}, defaultdict(list), [start]
    while todo:
        here = key(position := todo.pop())
        for child in children(position):
            parents[there := key(child)].append(here)
            if there not in found:
                found[there] = child
                todo.append(child)
        if len(found) > LARGEST:
            return None
    todo = [at for at, position in found.items() if won(position)]
    winnable = set(todo)
    while todo:
        fresh = set(parents[todo.pop()]) - winnable
        winnable |= fresh
        todo += fresh
    delicate = {parent for at in found.keys() - winnable for parent in parents[at]} & winnable
    return {at: Label(position, at in winnable, at in delicate) for at, position in found.items()}


def can_be_won(position):
    """By the engine alone, trying every move that it accepts."""

    def key(at):
        return at.piles[:3], at.redealt, *sorted(at.tableau)

    seen, todo = {key(position)}, [position]
    while todo:
        if (position := todo.pop()).won:
            return True
        # The engine lists the moves of runs alone, but accepts those of any pile by its first card.
        lifts = [
            Move(source, target, count)
            for source in TABLEAU
            for count in range(2, len(position.pile(source)) + 1)
            for target in TABLEAU
        ]
        for move in position.legal_moves() + [
            lift for lift in lifts if not position.objection(lift)
        ]:
            if key(child := position.after(move)) not in seen:
                seen.add(key(child))
                todo.append(child)
    return False


@cache
def small_games(rules):
    """Games labelled in full. Each is the longest end of a careless game that is small enough."""
    rng, moves, games = Random(str(rules)), move_generator(rules), []

    def children(packed):
        return [after(packed, step) for step in moves.legal(packed)]

    while len(games) < GAMES:
        start = small_layout(rules, rng)
        line = [start, *(packed for _, packed in playing(start, moves, 0.3, rng, moves.gains))]
        game = None
        for packed in line[::-4]:
            if not (larger := exhaustive(packed, children, is_won, shape)):
                break
            game = larger
        if game and len(game) > 5:
            games.append(game)
    return games


def samples(rules):
    """From each game a few positions on the edge of a loss, a few other wins and a few losses."""
    rng = Random(0)
    for game in small_games(rules):
        for sort, most in (((True, True), 20), ((True, False), 3), ((False, False), 3)):
            labels = [label for label in game.values() if label[1:] == sort]
            yield from rng.sample(labels, min(most, len(labels)))
