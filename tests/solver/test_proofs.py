"""Whatever may say "lost" or skip a move, against a search that prunes nothing."""

from collections import Counter
from itertools import islice
from random import Random

import pytest

from american_toad import Rules
from american_toad.solver import digging, locks, outlines, search, tallies
from american_toad.solver.deadlines import Deadlines
from american_toad.solver.layout import HOME, is_won, pack, shape
from american_toad.solver.safety import is_safe
from american_toad.solver.steps import after, stepper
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


def wins(layout, line, rules):
    for step in line:
        assert step in rules.legal(layout)
        layout = after(layout, step)
    return is_won(layout)


def children(position):
    return [child for _, child in outlines.strokes(position)]


@every_mix
def test_the_samples_hold_hard_cases(rules):
    sorts = Counter(label[1:] for label in samples(rules))
    assert sorts.total() > 400
    assert min(sorts[True, True], sorts[False, False]) > 40


@every_mix
def test_the_full_search_is_exact(rules):
    for layout, winnable, _ in samples(rules):
        line = run(search.in_full(layout, stepper(rules)))
        assert wins(layout, line, stepper(rules)) if winnable else line is False


@every_mix
def test_the_outline_proves_most_losses_and_no_false_one(rules):
    proven = []
    for layout, winnable, _ in samples(rules):
        line = run(search.in_outline(layout, stepper(rules)))
        if isinstance(line, list):
            assert wins(layout, line, stepper(rules))
        elif winnable:
            assert line is True, layout
        else:
            proven.append(line is False)
    assert sum(proven) > len(proven) / 2


@pytest.mark.parametrize("rules", [mix for mix in MIXES if mix.takeback], ids=str)
def test_the_tallies_are_exact_with_runs_and_prove_no_false_loss_without(rules):
    undecided = 0
    for layout, winnable, _ in samples(rules):
        line = run(tallies.in_tallies(layout, stepper(rules)))
        if isinstance(line, list):
            assert wins(layout, line, stepper(rules))
        assert line is not False or not winnable, layout
        undecided += line is True
    assert not rules.runs or undecided <= (0 if rules.colors else GAMES // 6)


@pytest.mark.parametrize(
    ("module", "searching", "deal", "rules"),
    [
        (tallies, tallies.in_tallies, 500034, "alternating"),
        (digging, digging.digging, 500020, "classic+colors+takeback"),
    ],
    ids=["tallies", "digging"],
)
def test_a_search_out_of_room_proves_nothing(module, searching, deal, rules, monkeypatch):
    game = fallible(deal, rules)
    start, moves = pack(game.position), stepper(game.rules)
    assert run(searching(start, moves)) is False
    monkeypatch.setattr(module, "MOST_POSITIONS", 40)
    assert run(searching(start, moves)) is True


@pytest.mark.parametrize("deal", [500102, 600282])
def test_the_tallies_win_round_the_corner_with_real_cards(deal):
    """It takes cards back until one pile has every kind of card in it."""
    game = fallible(deal, "alternating")
    start, moves = pack(game.position), stepper(game.rules)
    assert wins(start, run(tallies.in_tallies(start, moves)), moves)


@pytest.mark.parametrize("rules", [mix for mix in MIXES if mix.takeback], ids=str)
def test_digging_is_exact(rules):
    for layout, winnable, _ in islice(samples(rules), 0, None, 2):
        tried = list(digging._moves(layout, stepper(rules)))
        assert all([step] in tried for step in stepper(rules).legal(layout))
        line = run(digging.digging(layout, stepper(rules)))
        assert wins(layout, line, stepper(rules)) if winnable else line is False


@pytest.mark.parametrize("rules", [Rules(), Rules(takeback=True)], ids=str)  # runs have no say
def test_a_forced_stroke_gives_nothing_up(rules, monkeypatch):
    luck, forced = Random(1), 0
    for _ in range(6 * GAMES):
        start = outlines.outline(small_layout(rules, luck), rules)
        with monkeypatch.context() as unpruned:
            for rule in ("_is_never_missed", "_is_alone"):
                unpruned.setattr(outlines, rule, lambda *_: False)
            game = exhaustive(start, children, outlines.is_cleared) or {}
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
def test_no_stroke_is_forced_where_the_only_win_waits(piles, reserve, waste, stock, redealt):
    """Each is just outside a rule, and the win is replayed. All the other cards are home."""
    named = {f"t{number}": pile for number, pile in enumerate(piles, 1)}
    tableau, _, *rest = pack(games.layout(r=reserve, w=waste, s=stock, redealt=redealt, **named))
    out = b"".join([*tableau, *rest[:3]])
    wanted = [
        next(card for card in range(suit, 56, 4) if card >= 52 or out.count(card) > twin)
        for suit in range(4)
        for twin in range(2)
    ]
    start, rules = (tableau[: len(piles)], bytes(wanted), *rest), stepper(Rules())
    assert wins(start, run(search.in_full(start, rules)), rules)
    assert run(search.in_outline(start, rules)) is not False


@every_mix
def test_a_missed_deadline_is_a_loss(rules):
    missed, moves, luck = 0, stepper(rules), Random(0)
    for game in small_games(rules):
        last_pass = [label for label in game.values() if label.layout[5]]
        starts = [label for label in last_pass if label.delicate][:10] + last_pass[:1] * 5
        for layout, *_ in starts:
            deadlines = Deadlines(outlines.outline(layout, rules))
            for _ in range(15):
                if deadlines.missed(layout[3], layout[4]):
                    assert not game[shape(layout)].winnable, layout
                    missed += 1
                if steps := list(moves.legal(layout)):
                    layout = after(layout, luck.choice(steps))
    assert missed > 100


@every_mix
def test_findings_from_one_position_hold_for_the_others(rules, monkeypatch):
    monkeypatch.setattr(search, "_DRAWS_A_DEADLINE", 1)
    moves, luck, kept = stepper(rules), Random(0), 0
    for game in small_games(rules):
        findings = search.Findings()
        for layout, winnable, _ in luck.sample(list(game.values()), min(len(game), 12)):
            assert run(search.in_outline(layout, moves, findings)) or is_won(layout) or not winnable
        kept += len(findings.lost)
    assert kept > GAMES / 10


def test_a_win_in_outline_that_is_given_up_leaves_no_finding(monkeypatch):
    start = next(label.layout for label in samples(Rules()) if label.delicate)
    moves, findings = stepper(Rules()), search.Findings()

    def giving_up(*_):
        yield
        return 0

    with monkeypatch.context() as impatient:
        impatient.setattr(search, "filling_in", giving_up)
        assert run(search.in_outline(start, moves, findings)) is True
    assert wins(start, run(search.in_outline(start, moves, findings)), moves)


@pytest.mark.parametrize("rules", [mix for mix in MIXES if not mix.colors], ids=str)
def test_a_lock_or_a_bar_spoils_no_win(rules):
    moves, luck, met = stepper(rules), Random(0), Counter()

    def following(layout):
        return [after(layout, step) for step in moves.legal(layout)]

    for _ in range(GAMES):
        game = exhaustive(buried_base(luck), following, is_won, shape) or {}
        for layout, winnable, delicate in game.values():
            table = outlines.outline(layout, rules)[0]
            pinned, piled = table[0].is_locked(), locks.is_locked(layout, rules)
            assert not (winnable and (pinned or piled)), layout
            if delicate and not is_won(layout):
                assert run(search.in_outline(layout, moves)), layout
            met.update(pinned=pinned, piled=piled, barred=winnable and bool(table[0].bar))
    assert rules != Rules() or min(met.values()) > 50


@pytest.mark.parametrize("rules", [mix for mix in MIXES if not mix.takeback], ids=str)
def test_a_safe_card_never_spoils_a_win(rules):
    moves, safe = stepper(rules), 0
    for game in small_games(rules):
        for layout, winnable, _ in game.values():
            for step in moves.obvious(layout) if winnable else ():
                if step[1] == HOME and is_safe(step[3], layout[1], moves):
                    assert game[shape(after(layout, step))].winnable, layout
                    safe += 1
    assert safe > 1000


@pytest.mark.parametrize("rules", ["classic", "classic+takeback"])
def test_a_pile_that_wraps_is_freed_from_the_top(rules):
    hearts = "AH 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH".split()  # noqa: SIM905
    pile = " ".join([*hearts[::-1], *hearts[:7:-1]])
    start = pack(games.layout(rules, t1=pile, f1=" ".join(hearts[:8]), redealt=True))
    finished = bytes([52, 52, 53, 53, 55, 55])
    start = (start[0], start[1] + finished, *start[2:])
    assert run(search.in_outline(start, stepper(Rules.parse(rules)))) is not False
