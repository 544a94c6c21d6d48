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
from american_toad.player.records.outcome import MOST_MISSED
from american_toad.solver import Grade, judging, reviews
from american_toad.solver.content.daily import weekly_deals
from american_toad.solver.content.listed_deals import known_grade
from american_toad.solver.grades import LEVELS, OVERLOOKS
from american_toad.solver.misses import missing
from american_toad.solver.model.move_generator import move_generator
from american_toad.solver.model.packed import pack, unpack
from american_toad.solver.model.policy import in_any_order, playing, wins
from american_toad.solver.obvious import obvious_move, obvious_play_wins
from american_toad.tasks import run
from tests.benchmarks import looking_ahead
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
            yield _third_star(pool, rules)
            yield from _grades(pool, rules)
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


def _misses(number, rules, overlooks):
    """None for a game that is lost. This player draws whenever it overlooks the obvious move."""
    game, movegen = Game(number, rules), move_generator(rules)

    def first_choice(packed):
        return islice(movegen.obvious(packed), 1)

    for step, _ in playing(pack(game.position), movegen, overlooks, Random(number), first_choice):
        game.play(unpack(step, game.position))
    return len(run(missing(game))) if game.position.won else None


def _third_star(pool, rules):
    shares = []
    for overlooks in (0.01, 0.05):
        counts = pool.starmap(_misses, [(number, rules, overlooks) for number in range(1, 301)])
        shares.append(statistics.mean(n <= MOST_MISSED for n in counts if n is not None))
    figure = "{:.0%} overlooking 1%, and {:.0%} overlooking 5%".format(*shares)
    is_met = 0.75 <= shares[0] <= 0.9 and shares[1] <= 0.1
    return f"Wins with the third star, {rules}", figure, "75% to 90%, and at most 10%", is_met


def _three_players(number, rules):
    start, movegen, rng = pack(deal(number, rules)), move_generator(rules), Random(FIRST_DEAL)
    return (
        run(wins(start, movegen, OVERLOOKS, rng)),
        run(wins(start, movegen, 0.01, rng, in_any_order(movegen, rng))),
        looking_ahead.wins(start, movegen, FIRST_DEAL),
    )


def _grades(pool, rules):
    for grade in LEVELS:
        deals = [number for number in weekly_deals(rules) if known_grade(number, rules) is grade]
        games = pool.starmap(_three_players, [(number, rules) for number in deals[:40]])
        careless, careful, thinking = map(statistics.mean, zip(*games, strict=True))
        figure = f"careless {careless:.0%}, careful {careful:.0%}, looking ahead {thinking:.0%}"
        budget = "looking ahead adds 30 points" if grade is Grade.HARD else None
        yield f"Won, {grade}, {rules}", figure, budget, not budget or thinking >= careful + 0.3
