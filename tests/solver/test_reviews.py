"""The review, and its reasons."""

import json

import pytest

from american_toad import Card, Game, Move, puzzle, review, solve
from american_toad.solver import Memory, Review, SearchResult, Slip, Verdict
from american_toad.solver.mistakes import mistake
from tests.games import layout, played, solution
from tests.solver.losses import fallible


class Scripted(Memory):
    """Knows the positions up to `won` and from `lost` on, and spends its budget on the others."""

    def __init__(self, won, lost):
        self.won, self.lost, self.asked, self.spent = won, lost, [], 0

    def deciding(self, history, nodes, findings):
        yield
        self.asked.append(index := len(history) - 1)
        if index <= self.won:
            return SearchResult(Verdict.WINNABLE, solve(history[-1], nodes=5000).moves)
        if index >= self.lost:
            return SearchResult(Verdict.LOST)
        self.spent += nodes
        return SearchResult(Verdict.UNKNOWN, nodes=nodes)


def drawn(times):
    return played(1, "classic", ["draw"] * times)


@pytest.mark.parametrize(("won", "lost"), [(3, 5), (0, 10), (3, 11), (-1, 4), (-1, 11), (-1, 0)])
def test_no_move_is_blamed_without_a_proof_on_each_side_of_it(won, lost):
    memory = Scripted(won, lost)
    found = review(drawn(10), nodes=1000, memory=memory)
    assert found.verdicts == [
        "winnable" if index <= won else "lost" if index >= lost else "unknown"
        for index in range(11)
    ]
    assert (found.blunder, found.mistake) == (None, None)
    assert found.last_winnable == (won if won >= 0 else None)
    assert memory.spent <= 1000


@pytest.mark.parametrize("won", [1, 4, 9])
def test_the_move_between_two_proofs_is_blamed(won):
    assert review(drawn(10), memory=Scripted(won, won + 1)).blunder == won


def test_a_review_stays_above_the_floor():
    game, memory = drawn(10), Scripted(3, 4)
    game.floor = 6
    found = review(game, memory=memory)
    assert (min(memory.asked), found.last_winnable, found.blunder) == (6, None, None)
    assert found.verdicts == ["unknown"] * 6 + ["lost"] * 5


@pytest.mark.parametrize(
    ("deal", "rules"), [(16, "classic"), (500022, "alternating"), (500034, "alternating")]
)
def test_a_review_finds_the_move_that_lost(deal, rules):
    game = fallible(deal, rules)
    found = review(game)
    last = found.last_winnable
    assert found.blunder == last
    assert found.verdicts == ["winnable"] * (last + 1) + ["lost"] * (game.move_count - last)
    assert solve(game.positions[last + 1], nodes=300_000).verdict == "lost"
    assert Review.from_json(json.loads(json.dumps(found.as_json()))) == found
    reason = found.mistake
    assert game.positions[last + 1].pile(reason.pile)[reason.index] == reason.card
    game.seek(last)
    game.play_all(reason.rescue)
    assert reason.rescue[0] == found.instead
    assert solve(game.position, nodes=300_000).verdict == "winnable"


@pytest.mark.parametrize("nodes", [1, 30, 300, 3000])
def test_a_small_budget_calls_no_winnable_position_lost(nodes):
    moves = solution(20, "alternating")
    game = played(20, "alternating", moves[:-40])
    assert "lost" not in review(game, nodes=nodes).verdicts


def test_a_review_of_a_sound_game_blames_nothing():
    found = review(played(1, "classic", solution(1, "classic")[:30]))
    assert found == Review(["winnable"] * 31, 30, None, None)
    assert review(puzzle(1)).last_winnable == puzzle(1).floor
    assert review(Game(1)).verdicts == ["winnable"]


@pytest.mark.parametrize(
    ("piles", "move", "win", "reason"),
    [
        ({"s": "2H", "w": "AH"}, "draw", "w-f1 draw w-f1", (Slip.BURIED, "AH", "w", 0, 1, None)),
        ({"w": "2H AH"}, "redeal", "w-f1 w-f1", (Slip.BURIED, "AH", "s", 0, 1, None)),
        (
            {"f1": "AH", "t1": "2H", "w": "AH", "s": "2H"},
            "t1-f1",
            "w-t1 draw w-f1",
            (Slip.SENT_HOME, "2H", "f1", 1, 1, "AH"),
        ),
        (
            {"f1": "AH", "t1": "2H", "w": "2H", "s": "9C"},
            "t1-f1",
            "draw w-t2 w-f1 t1-f2",
            (Slip.SENT_HOME, "2H", "f1", 1, 3, "2H"),
        ),
        (
            {"t1": "9H", "t2": "8H", "w": "8H"},
            "t2-t1",
            "w-t1",
            (Slip.COVERED, "9H", "t1", 0, 1, "8H"),
        ),
        (
            {"t1": "AH", "w": "KH"},
            "w-t1",
            "w-t2 t1-f1",
            (Slip.COVERED, "AH", "t1", 0, 2, None),
        ),
        (
            {"w": "5C", "s": "9D"},
            "w-t1",
            "draw w-t4 w-t1",
            (Slip.FILLED_SPACE, "5C", "t1", 0, 2, "9D"),
        ),
    ],
)
def test_a_reason_follows_the_card_through_the_win(piles, move, win, reason):
    slip, card, pile, index, length, other = reason
    win = tuple(map(Move.parse, win.split()))
    found = mistake(layout(**piles), Move.parse(move), win)
    assert (found.slip, found.card, found.pile, found.index) == (
        slip,
        Card.parse(card),
        pile,
        index,
    )
    assert (found.rescue, found.other) == (win[:length], other and Card.parse(other))
