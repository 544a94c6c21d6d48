"""`american-toad survey`."""

import json
import os
from argparse import ArgumentParser, Namespace
from contextlib import suppress

from ..rules import Rules
from ..solver import Verdict
from . import options
from .progress import with_progress
from .winnability import interval, survey


def set_up(command: ArgumentParser) -> None:
    command.add_argument("first", help="the first deal or its link, or a range such as 1-1000")
    command.add_argument("last", nargs="?", help="the last deal or its link")
    command.add_argument("--jobs", type=int, metavar="N", help="processes (default: one a core)")
    options.add_common(command)
    options.add_budget(command)
    command.set_defaults(run=_survey)


def _survey(args: Namespace) -> None:
    deals, rules = _wanted(args.first, args.last, args.rules)
    if args.jobs is not None and args.jobs < 1:
        raise ValueError(f"--jobs must be at least 1, not {args.jobs}")
    total = deals.stop - deals.start  # len() overflows on the widest ranges
    jobs = min(args.jobs or _cores(), total)
    found: dict[Verdict, list[int]] = {verdict: [] for verdict in Verdict}
    verdicts = survey(deals, rules, seconds=args.seconds, nodes=args.nodes, jobs=jobs)
    for number, verdict in with_progress(verdicts, total):
        found[verdict].append(number)
    _report(deals, rules, found, as_json=args.json)


def _wanted(first: str, last: str | None, rules_name: str | None) -> tuple[range, Rules]:
    if last is None and "-" in first[1:] and not options.is_link(first):
        first, last = first.split("-", 1)
    start = options.read_game(first, rules_name)
    end = start if last is None else options.read_game(last, rules_name)
    if last and options.is_link(last) and end.rules != start.rules:
        raise ValueError(f"The first deal is for {start.rules}, but the last is for {end.rules}")
    if end.deal < start.deal:
        raise ValueError(f"The last deal, {end.deal}, comes before the first, {start.deal}")
    return range(start.deal, end.deal + 1), start.rules


def _cores() -> int:
    with suppress(AttributeError):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _report(deals: range, rules: Rules, found: dict[Verdict, list[int]], *, as_json: bool) -> None:
    counts = {verdict: len(numbers) for verdict, numbers in found.items()}
    low, high = interval(counts[Verdict.WINNABLE], counts[Verdict.UNKNOWN], len(deals))
    others = {v: [str(n) for n in sorted(found[v])] for v in (Verdict.LOST, Verdict.UNKNOWN)}
    if as_json:
        heading = {"first": str(deals[0]), "last": str(deals[-1]), "rules": str(rules)}
        lists = {f"{verdict}_deals": numbers for verdict, numbers in others.items()}
        print(json.dumps({**heading, **counts, "interval": [low, high], **lists}))
        return
    print(f"Deals {deals[0]} to {deals[-1]}, {rules}")
    for verdict, count in counts.items():
        numbers = " ".join(others.get(verdict, []))
        print(f"{verdict:<9}{count:>7,} {count / len(deals):>8.2%}  {numbers}".rstrip())
    print(f"Between {low:.2%} and {high:.2%} of all deals can be won (95% confidence)")
