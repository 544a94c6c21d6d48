"""The solver in CPython: what it decides in two seconds, how quickly, and how well it grades."""

import json
import statistics
import time
from collections import Counter
from multiprocessing import Pool
from random import Random

from american_toad import Game, Rules, dead_ends, solve
from american_toad.deals import deal
from american_toad.solver import Grade, finding_deal, reviewing
from american_toad.solver.grades import OVERLOOKS
from american_toad.solver.layout import pack
from american_toad.solver.player import wins
from american_toad.solver.steps import stepper
from american_toad.tasks import run
from tests.solver.losses import lost_games, stages

from .rig import at_most

RULE_SETS = [Rules.parse("classic"), Rules.parse("alternating")]
FIRST_DEAL = 500_000  # the first of the deals whose lost games are measured


def measure(positions=None):
    with Pool() as pool:
        if positions:
            yield _from_file(pool, positions)
        yield from _deals(pool)
        for rules in RULE_SETS:
            yield from _lost_games(pool, rules)
            yield _grades(pool, rules)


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
    games = lost_games(rules, FIRST_DEAL, 100)
    unknown, note = _tally(_verdicts(pool, [at for game in games[:50] for at in stages(game)]))
    yield at_most(f"Undecided among 200 from lost games, {rules}", unknown, 6, "", note)

    # A dead end is the last position of such a game, unless a win is found from it.
    verdicts = _verdicts(pool, [game.position for game in games])
    ends = [pair for pair in zip(games, verdicts, strict=True) if pair[1] != "winnable"]
    by_engine = [game.status == "lost" for game, _ in ends]
    by_either = [game.status == "lost" or verdict == "lost" for game, verdict in ends]
    warned = [
        called or run(dead_ends.stuck(game.position))
        for (game, _), called in zip(ends, by_either, strict=True)
    ]
    figure = (
        f"of {len(ends)}, the engine calls {sum(by_engine)} lost, with the solver {sum(by_either)},"
        f" and with 'no useful move' {sum(warned)} are announced"
    )
    yield f"Dead ends, {rules}", figure, None, True

    found = sum(pool.map(_finds_the_blunder, [game for game, _ in ends[:20]], chunksize=1))
    yield f"Reviews that name the losing move, {rules}", f"{found} of {len(ends[:20])}", None, True


def _finds_the_blunder(game):
    return run(reviewing(game)).blunder is not None


def _win_rate(rules, grade, seed):
    start, luck = (
        pack(deal(run(finding_deal(rules, grade, seed)), rules)),
        Random(FIRST_DEAL + seed),
    )
    return statistics.mean(run(wins(start, stepper(rules), OVERLOOKS, luck)) for _ in range(50))


def _grades(pool, rules):
    rates = [
        statistics.mean(pool.starmap(_win_rate, [(rules, grade, seed) for seed in range(40)]))
        for grade in Grade
    ]
    figure = ", ".join(f"{grade} {rate:.0%}" for grade, rate in zip(Grade, rates, strict=True))
    return f"Won on fresh seeds, {rules}", figure, "falling", rates == sorted(rates, reverse=True)
