"""Break each proof and guard in turn, and see the tests fail: `python3 tests/solver/mutants.py`.

Words after the command choose the mutants whose file or text has one of them.
"""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).parents[2]

# The solver's file, the tests that must notice, and then pairs of text and what replaces it.
MUTANTS = [
    (
        "proofs/relaxation.py",
        "test_proofs.py -k forced",
        ("rank < 12 and not suit.loose[rank] and", "rank < 12 and"),
        (" and suit.loose[rank + 1] + suit.bottoms[rank + 1] > 0", ""),
        ("not reserve and _is_alone", "_is_alone"),
        ("redealt and card in waste[:-1] and", "redealt and"),
        ("redealt and card in waste[:-1] and", "card in waste[:-1] and"),
        ("suit.bottoms[rank + 1] == 2", "suit.bottoms[rank + 1] >= 1"),
        ('rank] == b"\\2"', 'rank] >= b"\\1"'),
        ("in_suit and not (spaces and reserve)", "in_suit"),
    ),
    (
        "proofs/census.py",
        "test_proofs.py -k relaxation",
        ("most = out[kind] - loose[child] + home[child]", "most = out[kind] - loose[child]"),
        ('b"" if rules.takeback else min_home', "min_home"),
        ("if home[kind] > most[kind]", "if home[kind] >= most[kind] > 0"),
    ),
    (
        "proofs/census.py",
        "test_proofs.py -k lock",
        ("self.colors :]) == 2", "self.colors :]) >= 1"),
        ("out[self.bar[0] + 2] < 2", "out[self.bar[0] + 2] < 3"),
    ),
    (
        "proofs/locks.py",
        "test_proofs.py -k lock",
        ("wanted > min(top + 4, 51)", "wanted >= min(top + 4, 51)"),
        ("wanted == top + 4 < 52", "wanted <= top + 4 < 52"),
        (" or rules.runs", ""),
        (" or rules.takeback", ""),
    ),
    (
        "search/relaxed.py",
        "test_proofs.py -k finding",
        ("(doubtful or lost).add", "lost.add"),
        ("bool(doubtful or stack)", "bool(stack)"),
    ),
    (
        "proofs/deadlines.py",
        "test_proofs.py -k deadline",
        ("most + 1):", "most):"),
        ("self._tables[1:]", "self._tables[2:]"),
    ),
    (
        "proofs/deadlines.py",
        "test_proofs.py -k finding",
        ("self._earlier.get(waste, below)[0]", "self._earlier.get(waste, (-1,))[0] + 1"),
    ),
    (
        "proofs/capacity.py",
        "test_proofs.py -k deadline",
        ("return needed <= piles", "return needed < piles"),
        ('"little")) <= piles', '"little")) < piles'),
        ("cards += (OUT + LEADS) *", "cards += OUT *"),
        ("needed + more) > piles", "needed + more) >= piles"),
        ("range(cap, -1, -1)", "[cap]"),
        ("incoming[color] and home >= min(home_below, home_limit[color])", "incoming[color]"),
        ("(card >> 2 & 3) + bool(card & SPACE)", "card >> 2 & 3"),
        (" + LEADS * bool(card & SPACE)", ""),
        ("[(1, 0), (0, 1)] if rank & SPACE else [(1, 0)]", "[(1, 0)]"),
    ),
    (
        "search/tallies.py",
        "test_proofs.py -k tallies",
        ("card >= 4 and counts", "card >= 8 and counts"),
        ("if SPACE in bottoms:", "if SPACE in bottoms and not stock:"),
        ("return bool(queue)", "return False"),
    ),
    (
        "search/best_first.py",
        "test_proofs.py -k best_first",
        ("    yield from ([step] for step in movegen.splits(packed))\n", ""),
        ("return bool(queue)", "return False"),
    ),
    (
        "safety.py",
        "test_autoplay.py -k spare",
        ("other < card and", "other < card - 4 and"),
        ("other <= child and", "other < child and"),
    ),
    (
        "autoplay.py",
        "test_autoplay.py",
        ("run(wins(after(packed, step), movegen))", "True"),
        ("not stock and len", "len"),
        ("len(reserve) <= 1 and ", ""),
        (' and not (reserve and b"" in piles)', ""),
        ("movegen.rules.takeback and below", "below"),
    ),
    (
        "reviews.py",
        "test_reviews.py",
        ("elif result.verdict is Verdict.LOST:", "elif result.verdict is not Verdict.WINNABLE:"),
        ("if lost > won + 1:", "if lost == len(history):"),
        ("if won < game.floor:", "if won < -1:"),
        ("won=game.floor - 1", "won=-1"),
    ),
    (
        "hints.py",
        "test_advice.py -k hint",
        ("if not memory.recall(history):", "if False:"),
        ("if ahead.keys().isdisjoint(history[since:]):", "if True:"),
        ("    if position.stock_move:\n", "    if True:\n"),
        ("memory or _kept_by(game)", "memory or Memory()"),
    ),
]


def survives(name, old, new, tests):
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(ROOT / "game", folder, dirs_exist_ok=True)
        path = Path(folder, "american_toad", "solver", name)
        text = path.read_text("utf-8")
        assert text.count(old) == 1, f"{name} no longer has one of {old!r}"
        path.write_text(text.replace(old, new), "utf-8")
        options = "-x", "-o", f"pythonpath={folder} web .", *f"tests/solver/{tests}".split()
        done = subprocess.run(
            [sys.executable, "-m", "pytest", *options], cwd=ROOT, capture_output=True
        )
    return done.returncode != 1


def main(words):
    survivors = 0
    for name, tests, *changes in MUTANTS:
        for old, new in changes:
            if not words or any(word in name + old for word in words):
                survivors += (alive := survives(name, old, new, tests))
                print(
                    f"{'SURVIVED' if alive else 'caught':<9}{name}: {old!r} -> {new!r}", flush=True
                )
    return survivors > 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
