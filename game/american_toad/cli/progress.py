"""A progress bar, where there is a terminal to show it."""

import sys
from collections.abc import Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")
_WIDTH = 30


def with_progress(items: Iterable[T], total: int) -> Iterator[T]:
    try:
        for done, item in enumerate(items, 1):
            _show(f"[{'#' * (_WIDTH * done // total):.<{_WIDTH}}] {done:,} of {total:,}")
            yield item
    finally:
        _show("")


def _show(text: str) -> None:
    if sys.stderr and sys.stderr.isatty():
        print(f"\r\x1b[K{text}", end="", file=sys.stderr, flush=True)
