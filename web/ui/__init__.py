"""The PyScript layer: events in, engine call, DOM out. It holds no rules."""

import gc


def started() -> None:
    """Collect garbage from now on, without ever looking at what the start has made."""
    gc.freeze()
    gc.enable()
