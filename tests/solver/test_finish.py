import random

import pytest

from american_toad import Card, Position, Rules, Suit
from american_toad.piles import FOUNDATIONS, TABLEAU, WASTE
from american_toad.solver import finishing_moves
from american_toad.tasks import run
from tests.games import layout


def test_all_face_up_is_not_yet_won():
    buried = layout(base=5, f1="5H", t1="6H 5H 4H")
    assert run(finishing_moves(buried)) is None


def test_the_finish_chooses_the_right_twin():
    # Only the 2 in pile 2 uncovers the Ace that the other 2 needs.
    position = layout(f1="AH", t1="2H", t2="AH 2H")
    assert list(map(str, run(finishing_moves(position)))) == ["t2-f1", "t2-f2", "t1-f2"]


@pytest.mark.parametrize(
    ("piles", "is_offered"),
    [
        ({"s": "3H 2H"}, False),
        ({"s": "3H 2H", "redealt": True}, True),
        ({"r": "3H 2H"}, False),
        ({"r": "3H", "w": "2H"}, True),
    ],
)
def test_the_finish_rests_on_no_unseen_card(piles, is_offered):
    assert bool(run(finishing_moves(layout(f1="AH", **piles)))) == is_offered


def test_the_finish_agrees_with_trying_every_order():
    def is_allowed(position, move):
        fills = move.source == WASTE and move.target in TABLEAU and not position.pile(move.target)
        return move.target in FOUNDATIONS or fills or move == position.stock_move

    def wins(position, lost):
        if position.won or position in lost:
            return position.won
        lost.add(position)
        moves = [move for move in position.legal_moves() if is_allowed(position, move)]
        first_of_each = {(move.source, move.target[0]): move for move in reversed(moves)}
        return any(wins(position.after(move), lost) for move in first_of_each.values())

    chance, outcomes = random.Random(1), []
    for _ in range(300):
        deck = [Card(rank, Suit.HEARTS) for rank in range(1, 7) for _ in range(2)]
        deck.sort(key=lambda card: -card.rank + chance.uniform(0, 5))
        stock, waste, *piles = ([] for _ in range(5))
        for card in deck:
            chance.choice([stock, waste, *piles]).append(card)
        # These piles can go only at the end, which leaves few spaces.
        piles += [[Card(rank, Suit.HEARTS)] for rank in (7, 7, 8, 8, 9)]
        position = Position.of(
            Rules(), 1, stock=stock, waste=waste, tableau=piles, redealt=bool(stock)
        )
        moves = run(finishing_moves(position))
        assert (moves is not None) == wins(position, set())
        for move in moves or ():
            assert is_allowed(position, move)
            position = position.play(move)
        outcomes.append(position.won)
    assert 30 < sum(outcomes) < 270
