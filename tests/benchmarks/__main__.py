"""Measure the project against its budgets: `python3 build.py bench [part ...]`."""

import argparse
import sys
from pathlib import Path

from bundler.project import BuildError
from tests.benchmarks import page, solver, start

parser = argparse.ArgumentParser(prog="build.py bench", description=__doc__)
parser.add_argument("parts", nargs="*", help="start, page or solver (default: all)")
parser.add_argument("--positions", type=Path, help="a JSON file of positions for the solver")
parser.add_argument("--against", metavar="COMMIT", help="measure that build too, by turns")
options = parser.parse_args()
parts = {
    "start": lambda: start.measure(options.against),
    "page": lambda: page.measure(options.against),
    "solver": lambda: solver.measure(options.positions),
}
if unknown := set(options.parts) - set(parts):
    parser.error(f"no such part: {', '.join(unknown)}")

missed = 0
try:
    for part in options.parts or parts:
        for what, figure, budget, met in parts[part]():
            verdict = "ok  " if met else "MISS"
            print(f"{verdict} {what}: {figure} ({budget or 'no budget'})", flush=True)
            missed += not met
except BuildError as error:
    sys.exit(str(error))
sys.exit(1 if missed else 0)
