"""The solver in CPython: what it decides in two seconds, how quickly, and how well it grades."""

import json
import statistics
import time
from collections import Counter
from functools import partial
from itertools import count, islice
from multiprocessing import Pool
from random import Random

from american_toad import Game, Rules, review, solve
from american_toad.controller.commands import moving
from american_toad.deals import deal
from american_toad.piles import FOUNDATIONS
from american_toad.solver import Grade, finding_deal, judging, reviews
from american_toad.solver.grades import OVERLOOKS
from american_toad.solver.model.move_generator import move_generator
from american_toad.solver.model.packed import pack
from american_toad.solver.model.policy import wins
from american_toad.solver.obvious import obvious_move, obvious_play_wins
from american_toad.tasks import run
from tests.benchmarks import strategy
from tests.benchmarks.harness import at_most
from tests.controller.fakes import Browser
from tests.solver.losses import fallible, lost_games, stages

RULE_SETS = [Rules.parse("classic"), Rules.parse("alternating")]
FIRST_DEAL = 500_000  # the first of the deals whose lost games are measured
FRESH_DEAL = 600_000  # and of those that the searches were never tuned on
DEAD_ENDS = 40
WEAKEST_MIX = Rules.parse("classic+colors+takeback")


def measure(positions=None):
    with Pool() as pool:
        if positions:
            yield _from_file(pool, positions)
        yield from _deals(pool)
        for rules in RULE_SETS:
            yield from _lost_games(pool, rules)
            yield from _dead_ends(pool, rules)
            yield _taps(pool, rules)
            yield _overlooking(rules)
            yield strategy.win_rates(rules)
            yield _grades(pool, rules)
        yield _weakest_mix(pool)


def _timed(position):
    start = time.process_time()
    return solve(position, seconds=2).verdict, time.process_time() - start


def _verdicts(pool, positions):
    return [verdict for verdict, _ in pool.map(_timed, positions, chunksize=1)]


def _tally(verdicts):
    counts = Counter(verdicts)
    return counts["unknown"], f" ({counts['winnable']} winnable, {counts['lost']} lost)"


def _from_file(pool, path):
    games = []
    for entry in json.loads(path.read_text()):
        games.append(Game(entry["deal"], entry["rules"]))
        games[-1].play_all(entry["moves"].split())
    unknown, note = _tally(_verdicts(pool, [game.position for game in games]))
    return at_most(f"Undecided among the {len(games)} given", unknown, 0.03 * len(games), "", note)


def _deals(pool):
    verdicts = []
    for rules in RULE_SETS:
        results = pool.map(_timed, [deal(number, rules) for number in range(1, 1001)], chunksize=1)
        verdicts += [verdict for verdict, _ in results]
        median = 1000 * statistics.median(seconds for _, seconds in results)
        yield at_most(f"Median time to solve a deal, {rules}", median, 10, " ms")
    unknown, note = _tally(verdicts)
    yield at_most("Undecided among deals 1 to 1000, both rule sets", unknown, 3, "", note)


def _lost_games(pool, rules):
    games = lost_games(rules, FIRST_DEAL, 50)
    unknown, note = _tally(_verdicts(pool, [at for game in games for at in stages(game)]))
    yield at_most(f"Undecided among 200 from lost games, {rules}", unknown, 6, "", note)


def _dead_ends(pool, rules):
    """A dead end is the last position of a lost game, unless a win is found from it."""
    games = (fallible(number, rules) for number in count(FRESH_DEAL))
    judged = ((game, run(judging(game)).verdict) for game in games if not game.position.won)
    ends = list(islice((end for end in judged if end[1] != "winnable"), DEAD_ENDS))
    silent = sum(verdict != "lost" and game.status != "lost" for game, verdict in ends)
    yield at_most(f"Of {DEAD_ENDS} dead ends, not called lost, {rules}", silent, 0, "")

    missed = [game for game, _ in ends]
    for place, nodes in (("the page", reviews.NODES), ("Python", reviews.NATIVE_NODES)):
        found = pool.map(partial(review, nodes=nodes), missed, chunksize=1)
        missed = [game for game, each in zip(missed, found, strict=True) if each.blunder is None]
        name = f"Of their reviews in {place}, naming no move, {rules}"
        yield at_most(name, len(missed), DEAD_ENDS // (5 if rules.takeback else 20), "")


def _weakest_mix(pool):
    games = lost_games(WEAKEST_MIX, FRESH_DEAL, 15)
    unknown, note = _tally(_verdicts(pool, [at for game in games for at in stages(game)]))
    return at_most(f"Undecided among 60 from lost games, {WEAKEST_MIX}", unknown, 12, "", note)


def _taps(pool, rules):
    counts = list(filter(None, pool.starmap(_taps_to_win, [(n, rules) for n in range(1, 101)])))
    return at_most(f"Taps in a win by obvious play, {rules}", statistics.mean(counts), 175, "")


def _taps_to_win(number, rules):
    """Through the controller, with default settings. A move that no tap makes is one drag."""
    if not obvious_play_wins(deal(number, rules)):
        return None
    tab = Browser().tab(Game(number, rules))
    for made in count():
        if (position := tab.state.game.position).won:
            return made
        if tab.state.analysis.finishing:
            tab.do(moving.finish)
        elif (move := obvious_move(position)).target in FOUNDATIONS:
            tab.do(moving.collect)
        else:
            tab.play(move)
    raise AssertionError


def _overlooking(rules):
    starts = [pack(deal(number, rules)) for number in range(1, 2001)]
    rates = []
    for overlooks in (0, 0.1, 0.2, 0.3):
        rng = Random(0)
        rate = statistics.mean(
            run(wins(at, move_generator(rules), overlooks, rng)) for at in starts
        )
        rates.append(f"{overlooks:.0%}: {rate:.0%}")
    return f"Won by the share of moves overlooked, {rules}", ", ".join(rates), None, True


def _win_rate(rules, grade, seed):
    start, rng = (
        pack(deal(run(finding_deal(rules, grade, seed)), rules)),
        Random(FIRST_DEAL + seed),
    )
    return statistics.mean(
        run(wins(start, move_generator(rules), OVERLOOKS, rng)) for _ in range(50)
    )


def _grades(pool, rules):
    rates = [
        statistics.mean(pool.starmap(_win_rate, [(rules, grade, seed) for seed in range(40)]))
        for grade in Grade
    ]
    figure = ", ".join(f"{grade} {rate:.0%}" for grade, rate in zip(Grade, rates, strict=True))
    return f"Won on fresh seeds, {rules}", figure, "falling", rates == sorted(rates, reverse=True)
