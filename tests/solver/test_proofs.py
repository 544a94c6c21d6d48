"""Whatever may say "lost" or skip a move, against a search that prunes nothing."""

from collections import Counter
from itertools import islice
from random import Random

import pytest

from american_toad import Rules
from american_toad.solver.model.move_generator import after, move_generator
from american_toad.solver.model.packed import HOME, is_won, pack, shape
from american_toad.solver.proofs import locks, relaxation
from american_toad.solver.proofs.deadlines import Deadlines
from american_toad.solver.safety import is_safe
from american_toad.solver.search import best_first, depth_first, relaxed, tallies
from american_toad.tasks import run
from tests import games
from tests.solver.losses import fallible
from tests.solver.small import (
    GAMES,
    MIXES,
    buried_base,
    exhaustive,
    samples,
    small_games,
    small_layout,
)

every_mix = pytest.mark.parametrize("rules", MIXES, ids=str)


def wins(packed, line, rules):
    for step in line:
        assert step in rules.legal(packed)
        packed = after(packed, step)
    return is_won(packed)


def children(position):
    return [child for _, child in relaxation.relaxed_moves(position)]


@every_mix
def test_the_samples_hold_hard_cases(rules):
    sorts = Counter(label[1:] for label in samples(rules))
    assert sorts.total() > 400
    assert min(sorts[True, True], sorts[False, False]) > 40


@every_mix
def test_the_full_search_is_exact(rules):
    for packed, winnable, _ in samples(rules):
        line = run(depth_first.depth_first(packed, move_generator(rules)))
        assert wins(packed, line, move_generator(rules)) if winnable else line is False


@every_mix
def test_the_relaxation_proves_most_losses_and_no_false_one(rules):
    proven = []
    for packed, winnable, _ in samples(rules):
        line = run(relaxed.relaxed_search(packed, move_generator(rules)))
        if isinstance(line, list):
            assert wins(packed, line, move_generator(rules))
        elif winnable:
            assert line is True, packed
        else:
            proven.append(line is False)
    assert sum(proven) > len(proven) / 2


@pytest.mark.parametrize("rules", [mix for mix in MIXES if mix.takeback], ids=str)
def test_the_tallies_are_exact_with_runs_and_prove_no_false_loss_without(rules):
    undecided = 0
    for packed, winnable, _ in samples(rules):
        line = run(tallies.tally_search(packed, move_generator(rules)))
        if isinstance(line, list):
            assert wins(packed, line, move_generator(rules))
        assert line is not False or not winnable, packed
        undecided += line is True
    assert not rules.runs or undecided <= (0 if rules.colors else GAMES // 6)


@pytest.mark.parametrize(
    ("module", "searching", "deal", "rules"),
    [
        (tallies, tallies.tally_search, 500034, "alternating"),
        (best_first, best_first.best_first, 500020, "classic+colors+takeback"),
    ],
    ids=["tallies", "best_first"],
)
def test_a_search_out_of_memory_proves_nothing(module, searching, deal, rules, monkeypatch):
    game = fallible(deal, rules)
    start, moves = pack(game.position), move_generator(game.rules)
    assert run(searching(start, moves)) is False
    monkeypatch.setattr(module, "MOST_POSITIONS", 40)
    assert run(searching(start, moves)) is True


@pytest.mark.parametrize("deal", [500102, 600282])
def test_the_tallies_win_round_the_corner_with_real_cards(deal):
    """It takes cards back until one pile has every kind of card in it."""
    game = fallible(deal, "alternating")
    start, moves = pack(game.position), move_generator(game.rules)
    assert wins(start, run(tallies.tally_search(start, moves)), moves)


@pytest.mark.parametrize("rules", [mix for mix in MIXES if mix.takeback], ids=str)
def test_best_first_is_exact(rules):
    for packed, winnable, _ in islice(samples(rules), 0, None, 2):
        tried = list(best_first._moves(packed, move_generator(rules)))
        assert all([step] in tried for step in move_generator(rules).legal(packed))
        line = run(best_first.best_first(packed, move_generator(rules)))
        assert wins(packed, line, move_generator(rules)) if winnable else line is False


@pytest.mark.parametrize("rules", [Rules(), Rules(takeback=True)], ids=str)  # runs have no say
def test_a_forced_move_gives_nothing_up(rules, monkeypatch):
    rng, forced = Random(1), 0
    for _ in range(6 * GAMES):
        start = relaxation.relax(small_layout(rules, rng), rules)
        with monkeypatch.context() as unpruned:
            for rule in ("_is_never_missed", "_is_alone"):
                unpruned.setattr(relaxation, rule, lambda *_: False)
            game = exhaustive(start, children, relaxation.is_cleared) or {}
        for position, _, delicate in game.values():
            if delicate and len(left := children(position)) == 1:
                assert game[left[0]].winnable
                forced += 1
    assert forced > 200


@pytest.mark.parametrize(
    ("piles", "reserve", "waste", "stock", "redealt"),
    [
        (["KS", "QS"], "QS 9S TS", "JS KS 8S 8S TS JS", "9S", True),
        (["KD"], "", "QD KD 9D TD TD QD 8D JD 8D JD 9D", "", False),
        (["KS"], "", "QS TS KS 8S 9S 8S JS TS", "QS 9S JS", False),
        ([""], "QH KH", "JH", "", True),
    ],
    ids=["reserve left", "twin to come", "first pass", "space beside the reserve"],
)
def test_no_move_is_forced_where_the_only_win_waits(piles, reserve, waste, stock, redealt):
    """Each is just outside a rule, and the win is replayed. All the other cards are home."""
    named = {f"t{number}": pile for number, pile in enumerate(piles, 1)}
    tableau, _, *rest = pack(games.layout(r=reserve, w=waste, s=stock, redealt=redealt, **named))
    out = b"".join([*tableau, *rest[:3]])
    wanted = [
        next(card for card in range(suit, 56, 4) if card >= 52 or out.count(card) > twin)
        for suit in range(4)
        for twin in range(2)
    ]
    start, rules = (tableau[: len(piles)], bytes(wanted), *rest), move_generator(Rules())
    assert wins(start, run(depth_first.depth_first(start, rules)), rules)
    assert run(relaxed.relaxed_search(start, rules)) is not False


@every_mix
def test_a_missed_deadline_is_a_loss(rules):
    missed, moves, rng = 0, move_generator(rules), Random(0)
    for game in small_games(rules):
        last_pass = [label for label in game.values() if label.packed[5]]
        starts = [label for label in last_pass if label.delicate][:10] + last_pass[:1] * 5
        for packed, *_ in starts:
            deadlines = Deadlines(relaxation.relax(packed, rules))
            for _ in range(15):
                if deadlines.missed(packed[3], packed[4]):
                    assert not game[shape(packed)].winnable, packed
                    missed += 1
                if steps := list(moves.legal(packed)):
                    packed = after(packed, rng.choice(steps))
    assert missed > 100


@every_mix
def test_findings_from_one_position_hold_for_the_others(rules, monkeypatch):
    monkeypatch.setattr(relaxed, "_DRAWS_A_DEADLINE", 1)
    moves, rng, kept = move_generator(rules), Random(0), 0
    for game in small_games(rules):
        findings = relaxed.Findings()
        for packed, winnable, _ in rng.sample(list(game.values()), min(len(game), 12)):
            assert (
                run(relaxed.relaxed_search(packed, moves, findings))
                or is_won(packed)
                or not winnable
            )
        kept += len(findings.lost)
    assert kept > GAMES / 10


def test_a_relaxed_win_that_is_given_up_leaves_no_finding(monkeypatch):
    start = next(label.packed for label in samples(Rules()) if label.delicate)
    moves, findings = move_generator(Rules()), relaxed.Findings()

    def giving_up(*_):
        yield
        return 0

    with monkeypatch.context() as impatient:
        impatient.setattr(relaxed, "refining", giving_up)
        assert run(relaxed.relaxed_search(start, moves, findings)) is True
    assert wins(start, run(relaxed.relaxed_search(start, moves, findings)), moves)


@pytest.mark.parametrize("rules", [mix for mix in MIXES if not mix.colors], ids=str)
def test_a_lock_or_a_bar_spoils_no_win(rules):
    moves, rng, met = move_generator(rules), Random(0), Counter()

    def following(packed):
        return [after(packed, step) for step in moves.legal(packed)]

    for _ in range(GAMES):
        game = exhaustive(buried_base(rng), following, is_won, shape) or {}
        for packed, winnable, delicate in game.values():
            table = relaxation.relax(packed, rules)[0]
            pinned, piled = table[0].is_locked(), locks.is_locked(packed, rules)
            assert not (winnable and (pinned or piled)), packed
            if delicate and not is_won(packed):
                assert run(relaxed.relaxed_search(packed, moves)), packed
            met.update(pinned=pinned, piled=piled, barred=winnable and bool(table[0].bar))
    assert rules != Rules() or min(met.values()) > 50


@pytest.mark.parametrize("rules", [mix for mix in MIXES if not mix.takeback], ids=str)
def test_a_safe_card_never_spoils_a_win(rules):
    moves, safe = move_generator(rules), 0
    for game in small_games(rules):
        for packed, winnable, _ in game.values():
            for step in moves.gains(packed) if winnable else ():
                if step[1] == HOME and is_safe(step[3], packed[1], moves):
                    assert game[shape(after(packed, step))].winnable, packed
                    safe += 1
    assert safe > 1000


@pytest.mark.parametrize("rules", ["classic", "classic+takeback"])
def test_a_pile_that_wraps_is_freed_from_the_top(rules):
    hearts = "AH 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH".split()  # noqa: SIM905
    pile = " ".join([*hearts[::-1], *hearts[:7:-1]])
    start = pack(games.layout(rules, t1=pile, f1=" ".join(hearts[:8]), redealt=True))
    finished = bytes([52, 52, 53, 53, 55, 55])
    start = (start[0], start[1] + finished, *start[2:])
    assert run(relaxed.relaxed_search(start, move_generator(Rules.parse(rules)))) is not False
