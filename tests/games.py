"""Games in particular states, found by playing, for tests of every kind."""

import random
from functools import cache

from american_toad import Card, Game, Position, Rules, puzzle, solve
from american_toad.controller.commands.taps import collect
from american_toad.piles import FOUNDATIONS, TABLEAU
from american_toad.rules import CLASSIC
from american_toad.solver import Grade, finishing_moves
from american_toad.solver.content.listed_deals import listed_deals
from american_toad.solver.obvious import obvious_move
from american_toad.tasks import run


def cards(text):
    return tuple(map(Card.parse, text.split()))


def layout(rules="classic", base=1, *, redealt=False, **piles):
    """`layout(t1="8H 7H", w="6H")`: a position from a few cards."""
    return Position.of(
        Rules.parse(rules),
        base,
        stock=cards(piles.get("s", "")),
        waste=cards(piles.get("w", "")),
        reserve=cards(piles.get("r", "")),
        foundations=[cards(piles.get(name, "")) for name in FOUNDATIONS],
        tableau=[cards(piles.get(name, "")) for name in TABLEAU],
        redealt=redealt,
    )


@cache
def solution(deal, rules):
    result = solve(Game(deal, rules).position, nodes=200_000)
    assert result.verdict == "winnable"
    return tuple(result.moves)


def played(deal, rules, moves):
    game = Game(deal, rules)
    game.play_all(moves.split() if isinstance(moves, str) else moves)
    return game


def on_the_way_to_a_win(deal, rules, reached):
    """The game at the first position of its solution where `reached` holds."""
    game = Game(deal, rules)
    for move in solution(deal, rules):
        if reached(game.position):
            return game
        game.play(move)
    raise AssertionError("the solution never gets there")


def cleared(position):
    return not (position.stock or position.waste or position.reserve)


def goes_up(position):
    """How many cards Collect would play."""
    can = any(move.target in FOUNDATIONS for move in position.legal_moves())
    return len(collect(position)) if can else 0


def about_to_finish(deal=1, rules="classic"):
    """A game, and the one move after which it finishes itself."""
    game = on_the_way_to_a_win(deal, rules, lambda at: cleared(at) and run(finishing_moves(at)))
    game.undo()
    return game, game.next_move


def careless(deal, rules=CLASSIC, overlooked=0.5):
    """Played to its end by someone who overlooks moves and never rearranges the tableau."""
    game, chance = Game(deal, rules), random.Random(deal)
    while True:
        position = game.position
        useful = [
            move
            for move in position.legal_moves()
            if move != position.stock_move
            and move.source not in FOUNDATIONS
            and (move.source not in TABLEAU or move.target in FOUNDATIONS)
        ]
        if useful and (not position.stock_move or chance.random() > overlooked):
            game.play(useful[0])
        elif position.stock_move:
            game.play(position.stock_move)
        else:
            return game


@cache
def _doomed(stock_gone):
    for deal in range(1, 200):
        game = careless(deal, overlooked=0.4)
        while game.position.stock_move is None:
            game.undo()
        if stock_gone:
            game.redo()
        if game.status == "playing" and solve(game.position, nodes=2000).verdict == "lost":
            return game
    raise AssertionError


def doomed(stock_gone=True):
    """A game that the solver proves lost, although the engine sees moves left in it."""
    return _doomed(stock_gone).copy()


def thrown_away():
    """A game on its way to a win, until the player drew all the rest of the stock."""
    for deal in range(2, 60):
        game = on_the_way_to_a_win(
            deal, "classic", lambda at: at.home > 70 or (at.redealt and len(at.stock) < 25)
        )
        while game.position.stock_move:
            game.play(game.position.stock_move)
        if solve(game.position, nodes=500).verdict == "lost":
            return game
    raise AssertionError


def stuck():
    """Only taking a card back helps, and that wins, so the solver never calls this game lost."""
    ending = puzzle(9, "alternating")
    return played(ending.deal, "alternating", ending.moves)


def two_targets():
    """A game in which the waste's card fits both pile 3 and pile 8."""
    game = Game(1)
    while [move.target for move in game.position.moves_from("w")] != ["t3", "t8"]:
        game.play("draw")
    return game


def with_long_pile(size):
    """An alternating game, and the name of its pile of exactly `size` cards."""
    for deal in range(1, 500):
        game = Game(deal, "alternating")
        while move := _building_move(game.position):
            game.play(move)
            for name in TABLEAU:
                if len(game.position.pile(name)) == size:
                    return game, name
    raise AssertionError(f"no pile of {size} was found")


def _building_move(position):
    for move in position.legal_moves():
        whole = move.count == len(position.pile(move.source)) and move.source in TABLEAU
        if move.target in TABLEAU and (whole or move.source in "wr"):
            return move
    return position.stock_move


def before_each_kind_of_move(deal, rules):
    """Games on the way to a win, each with its next move. The last move of all wins."""
    game, seen = Game(deal, rules), set()
    end, last = about_to_finish(deal, rules)
    for move in end.moves:
        kind = move.source[0], move.target[0], move.count > 1, not game.position.pile(move.target)
        if kind not in seen:
            seen.add(kind)
            yield game.copy(), move
        game.play(move)
    assert len(seen) >= 10
    yield end, last


def at_a_fair_redeal():
    game = Game(listed_deals(CLASSIC, Grade.HARD)[0])
    while not game.position.redealt:
        game.play(obvious_move(game.position))
    return game
