from random import Random

import pytest

from american_toad import Game, Move, solve
from american_toad.solver import verdicts
from american_toad.solver.model.move_generator import after, move_generator
from american_toad.solver.model.packed import pack, shape, unpack
from american_toad.solver.search import depth_first, relaxed, tallies
from american_toad.solver.search.lines import replaying, tidying
from american_toad.tasks import run
from tests.games import careless, layout, played, solution
from tests.solver.losses import fallible, lost_games, stages
from tests.solver.small import MIXES

every_mix = pytest.mark.parametrize("rules", MIXES, ids=str)


@every_mix
def test_the_solver_has_the_same_moves_as_the_engine(rules):
    rng, moves = Random(1), move_generator(rules)
    for deal in (1, 2):
        positions = (
            played(deal, rules, solution(deal, rules)).positions + careless(deal, rules).positions
        )
        for position in rng.sample(positions, 80):
            for _ in range(4):
                start = pack(position)
                steps = list(moves.legal(start))
                ours = [shape(after(start, step)) for step in steps]
                assert ours == [shape(pack(position.play(unpack(s, position)))) for s in steps]
                legal = position.legal_moves()
                assert position.won or set(ours) == {shape(pack(position.after(m))) for m in legal}
                position = position.after(rng.choice(legal)) if legal else position


@every_mix
def test_a_win_comes_with_moves_that_win(rules):
    for deal in range(1, 9):
        game = Game(deal, rules)
        game.play_all(solve(game.position, nodes=100_000).moves)
        assert game.status == "won"


@pytest.mark.parametrize(
    ("deal", "rules"), [(616, "classic"), (682, "classic"), (717, "classic"), (20, "alternating")]
)
def test_rare_wins_are_found_and_nothing_on_the_way_is_called_lost(deal, rules):
    game = played(deal, rules, solution(deal, rules))
    assert game.status == "won"
    for position in game.positions[::4]:
        assert solve(position, nodes=1500).verdict != "lost"


@every_mix
def test_nothing_before_a_win_is_called_lost(rules):
    seen = set()
    for game in lost_games(rules, 1, 4):
        found = [solve(position, nodes=3000).verdict for position in stages(game)]
        assert "winnable" not in found[found.index("lost") if "lost" in found else 4 :]
        seen.update(found)
    assert "winnable" in seen


def test_a_loss_is_proven_while_the_stock_lasts():
    position = stages(fallible(23, "classic"))[2]
    assert len(position.stock) > 20
    assert solve(position, nodes=5000).verdict == "lost"


def test_a_win_that_takes_cards_back():
    moves = solve(fallible(24, "alternating").position, nodes=30_000).moves
    assert any(move.source.startswith("f") for move in moves)


def test_a_won_game_needs_no_moves():
    result = solve(played(1, "classic", solution(1, "classic")).position, nodes=1000)
    assert (result.verdict, result.moves) == ("winnable", ())


def test_a_node_budget_ignores_the_clock(monkeypatch):
    position = Game(682).position
    first = solve(position, nodes=100_000)
    ticks = iter(range(0, 10**9, 1000))
    monkeypatch.setattr(verdicts, "monotonic", lambda: next(ticks))
    assert solve(position, nodes=100_000) == first
    assert solve(position, nodes=first.nodes - 1) == verdicts.SearchResult(
        "unknown", (), first.nodes - 1
    )
    assert solve(position, seconds=2).verdict == "unknown"


def test_time_spent_paused_does_not_count(monkeypatch):
    now = 0
    monkeypatch.setattr(verdicts, "monotonic", lambda: now)

    def with_long_pauses(task):
        nonlocal now
        while True:
            now += 60
            try:
                yield next(task)
            except StopIteration as end:
                return end.value

    task = verdicts.solving(Game(19).position, seconds=2)
    assert run(with_long_pauses(task)).verdict == "winnable"


@pytest.mark.parametrize(("deal", "rules", "stage"), [(69, "classic", 2), (60, "alternating", 3)])
def test_a_search_that_runs_out_of_memory_proves_nothing(deal, rules, stage, monkeypatch):
    position = stages(fallible(deal, rules))[stage]
    assert solve(position, nodes=20_000).verdict == "lost"
    monkeypatch.setattr(depth_first, "MOST_POSITIONS", 2)
    monkeypatch.setattr(relaxed, "MOST_POSITIONS", 2)
    monkeypatch.setattr(tallies, "MOST_POSITIONS", 2)
    assert solve(position, nodes=20_000).verdict == "unknown"


@pytest.mark.parametrize(
    "budget",
    [{"seconds": 0}, {"seconds": float("nan")}, {"seconds": "2"}, {"nodes": 0}, {"nodes": 1.5}],
)
def test_a_bad_budget_is_named(budget):
    with pytest.raises(ValueError, match=f"{next(iter(budget))} must be"):
        solve(Game(1).position, **budget)


def test_pointless_moves_are_removed():
    game = Game(1)
    while Move.parse("w-t8") not in game.position.legal_moves():
        game.play("draw")
    game.play("w-t8")
    start, rules = pack(game.position), move_generator(game.rules)
    there = next(rules.splits(start))
    back = next(rules.splits(after(start, there)))
    line = run(tidying(start, run(depth_first.depth_first(start, rules)), rules))
    assert run(tidying(start, [there, back, *line], rules)) == line


def test_a_line_that_does_not_win_is_never_reported():
    position = layout(s="AH", t1="2H")
    with pytest.raises(RuntimeError, match="does not win"):
        run(replaying(position, [move_generator(position.rules).turn(pack(position))]))


@every_mix
def test_a_pile_laid_by_hand_may_be_longer_than_two_decks(rules):
    position = layout(str(rules), t1="5H " * 110)  # no card builds on another, or is a base card
    assert solve(position, nodes=2000).verdict == "lost"
