"""Small two-deck positions, and a plain search that labels everything they can lead to."""

import os
from collections import defaultdict, namedtuple
from functools import cache
from itertools import product
from random import Random

from american_toad import Move, Rules
from american_toad.piles import TABLEAU
from american_toad.solver.layout import is_won, shape
from american_toad.solver.player import playing
from american_toad.solver.steps import after, stepper

MIXES = [Rules(*switches) for switches in product((False, True), repeat=3)]
LARGEST = 500  # layouts in a game that is still called small
GAMES = int(os.environ.get("SMALL_GAMES", "120"))  # for each mix of rules

Label = namedtuple("Label", "layout winnable delicate")


def small_layout(rules, luck):
    """Most cards are home, and the rest have only a few piles, so that room is scarce."""
    heights = [13] * 8
    for index in luck.sample(range(4), luck.randint(1, 3)):
        heights[index] = luck.choice([0, 1, luck.randint(2, 12), *[luck.randint(6, 10)] * 4])
        if luck.random() < 0.8:  # twins
            heights[index ^ 4] = min(heights[index] + luck.choice([0, 0, 1, 3]), 13)
    wanted = [4 * height + index % 4 for index, height in enumerate(heights)]
    out = [card for want in wanted for card in range(want, 52, 4)]
    # Roughly in the order they are wanted, or few games could be won at all.
    disorder = luck.choice([32, 64, 1000])
    out.sort(key=lambda card: disorder * luck.random() - card)
    children = stepper(rules).children
    piles = [[out.pop(luck.randrange(len(out)))] for _ in range(min(luck.randint(1, 4), len(out)))]
    for pile in piles:
        while luck.random() < 0.6 and (fit := [c for c in out if c in children[pile[-1]]]):
            pile.append(out.pop(out.index(fit[0])))
    shares = luck.choice([0, 0, 0.5]), luck.choice([0.3, 1, 3]), luck.choice([0, 1, 1])
    places = luck.choices(range(3), shares, k=len(out))
    reserve, waste, stock = (
        bytes(card for card, at in zip(out, places, strict=True) if at == place)
        for place in range(3)
    )
    return tuple(map(bytes, piles)), bytes(wanted), reserve, waste, stock, luck.random() < 0.75


def buried_base(luck):
    """One suit is left, and a pile holds a base card of it under the last ranks."""
    top, height = luck.randint(9, 12), luck.randint(8, 13)
    pile = [*range(luck.randint(0, 7), -1, -1), *range(12, top - 1, -1)]
    out = [rank for rank in range(13) if rank not in pile] + list(range(height, 13))
    out.sort(key=lambda rank: 12 * luck.random() - rank)
    piles = [
        pile,
        *([out.pop()] if out and luck.random() < 0.5 else [] for _ in range(luck.randint(1, 2))),
    ]
    cut = luck.randint(0, len(out))
    waste, stock, *tableau = (
        bytes(4 * rank for rank in at) for at in (out[:cut], out[cut:], *piles)
    )
    wanted = bytes([0, 4 * height, 53, 53, 54, 54, 55, 55])
    return tuple(tableau), wanted, b"", waste, stock, luck.random() < 0.75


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
    luck, moves, games = Random(str(rules)), stepper(rules), []

    def children(layout):
        return [after(layout, step) for step in moves.legal(layout)]

    while len(games) < GAMES:
        start = small_layout(rules, luck)
        line = [start, *(layout for _, layout in playing(start, moves, 0.3, luck))]
        game = None
        for layout in line[::-4]:
            if not (larger := exhaustive(layout, children, is_won, shape)):
                break
            game = larger
        if game and len(game) > 5:
            games.append(game)
    return games


def samples(rules):
    """From each game a few layouts on the edge of a loss, a few other wins and a few losses."""
    luck = Random(0)
    for game in small_games(rules):
        for sort, most in (((True, True), 20), ((True, False), 3), ((False, False), 3)):
            labels = [label for label in game.values() if label[1:] == sort]
            yield from luck.sample(labels, min(most, len(labels)))
